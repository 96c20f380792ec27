/** @import {Box} from "./shapes.js" */
import { call } from "../calls.js";
import { loadPicture } from "./page.js";

/**
 * A frame, as the server's record of the same name.
 *
 * @typedef {object} Sheet
 * @property {string} id
 * @property {string} revision
 * @property {string} title
 * @property {string} facts
 * @property {string} picture
 * @property {number} width
 * @property {number} height
 * @property {{name: string, box: Box, proposed: boolean}[]} boxes
 * @property {string[]} complete
 * @property {boolean} blank
 * @property {Record<string, string>} tags
 */

/** @typedef {{sheet: Sheet | null, note: string, soon?: boolean, failed?: boolean, picture?: HTMLImageElement | null}} Offer */

const AHEAD = 2;

/** @type {Offer} */
const FAILED = { sheet: null, note: "Load the page again to go on.", failed: true };

/**
 * @param {string} id
 * @returns {Promise<Sheet | null>}
 */
export async function fetchSheet(id) {
  return (await call(`/labels/${encodeURIComponent(id)}`))?.json() ?? null;
}

/** The frames to come. The next few are fetched and decoded while one is being reviewed. */
export class Deck {
  /** @type {Promise<Offer>[]} */
  #ahead = [];
  /** @type {Set<string>} those that were offered and are not accepted */
  #had = new Set();
  /** @type {string | null} */
  #last = null;

  /** @returns {Promise<Offer>} */
  async take() {
    const early = await this.#ahead.shift();
    // That there was nothing a while ago does not mean that there is nothing now.
    const offer = early?.sheet ? early : await (this.#ahead.length ? this.take() : this.#fetch());
    if (offer.sheet) {
      this.fill();
    }
    return offer;
  }

  /**
   * One frame as it is now.
   *
   * @param {string} id
   * @param {string} [note]
   */
  async open(id, note = "") {
    this.#had.add(id);
    this.#last ??= id;
    const sheet = await fetchSheet(id);
    return sheet ? this.#withPicture({ sheet, note }) : FAILED;
  }

  /** @param {Offer} offer comes next */
  putBack(offer) {
    this.#ahead.unshift(Promise.resolve(offer));
  }

  /** @param {string} id */
  settle(id) {
    this.#had.delete(id);
  }

  fill() {
    while (this.#ahead.length < AHEAD) {
      this.#ahead.push(Promise.resolve(this.#ahead.at(-1)).then(() => this.#fetch()));
    }
  }

  async #fetch() {
    /** @type {Offer} */
    const offer = (await (await call(`/labels/next${location.search}`, { but: [...this.#had], after: this.#last }))?.json()) ?? FAILED;
    if (offer.sheet) {
      this.#had.add(offer.sheet.id);
      this.#last = offer.sheet.id;
    }
    return this.#withPicture(offer);
  }

  /**
   * @param {Offer} offer
   * @returns {Promise<Offer>}
   */
  async #withPicture(offer) {
    return { ...offer, picture: offer.sheet && (await loadPicture(offer.sheet.picture)) };
  }
}
