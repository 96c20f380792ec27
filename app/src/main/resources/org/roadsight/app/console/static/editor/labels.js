/** Label review: shows one frame after another, stores what is accepted, and takes it back. */

/** @import {Offer, Sheet} from "./deck.js" */
/** @import {Content} from "./drawing.js" */
import { call } from "../calls.js";
import { toast } from "../toasts.js";
import { Deck, fetchSheet } from "./deck.js";
import { controls, find, guardLeaving } from "./page.js";
import { Palette } from "./palette.js";
import { bounds, cornersOf } from "./shapes.js";
import { Stage } from "./stage.js";

export function editLabels() {
  new Session().begin(new URLSearchParams(location.search).get("frame"));
}

class Session {
  #palette = new Palette();
  #stage = new Stage(this.#palette);
  #deck = new Deck();
  /** @type {Offer | null} */
  #offer = null;
  /** @type {{id: string, note: string, revision: string, content: Content, edit: number | null}[]} accepted or skipped */
  #trail = [];
  #busy = false;
  #warned = false;

  /** @param {string | null} id of the frame to begin with */
  begin(id) {
    this.#palette.follow(this.#stage.drawing);
    this.#stage.undoFurther = () => this.#alone(() => this.#back());
    find("#back").addEventListener("click", this.#stage.undoFurther);
    find("#accept").addEventListener("click", () => this.#alone(() => this.#accept()));
    find("#skip").addEventListener("click", () => this.#alone(() => this.#leave(null)));
    guardLeaving(() => this.#stage.drawing.changed);
    this.#alone(async () => {
      this.#show(await (id ? this.#deck.open(id) : this.#deck.take()));
      if (id) {
        this.#deck.fill();
      }
    });
  }

  /**
   * A key that is pressed while a step is under way would decide on a frame that nobody has seen.
   *
   * @param {() => Promise<void>} step
   */
  async #alone(step) {
    if (!this.#busy) {
      this.#busy = true;
      await step().finally(() => {
        this.#busy = false;
      });
    }
  }

  async #accept() {
    const sheet = this.#offer?.sheet;
    const { shapes, complete, tags } = this.#stage.drawing.content;
    if (!sheet || !this.#offer?.picture) {
      toast("This frame's picture could not be shown. Skip it.", "bad");
    } else if (complete.length === 0 && !this.#warned) {
      this.#warned = true;
      toast("No class is ticked, so nothing here would be counted or teach the detector. Tick those that are all boxed, or accept again.", "bad");
    } else {
      const boxes = shapes.map((it) => ({ name: it.kind, box: bounds(it) }));
      const stored = await call(`/labels/${sheet.id}`, { revision: sheet.revision, review: { boxes, complete, tags } });
      if (stored) {
        this.#deck.settle(sheet.id);
        await this.#leave(await stored.json());
      }
    }
  }

  /** @param {number | null} edit that stored the frame; null if it is skipped */
  async #leave(edit) {
    if (this.#offer?.sheet) {
      const { id, revision } = this.#offer.sheet;
      this.#trail.push({ id, revision, note: this.#offer.note, content: this.#stage.drawing.content, edit });
    }
    this.#show(await this.#deck.take());
  }

  /** Goes back to the last frame as it was left, with its acceptance undone. An undo that fails stays the next one. */
  async #back() {
    const last = this.#trail.at(-1);
    if (!last) {
      toast("There is nothing more to undo here. A frame's page has its whole history.");
    } else if (last.edit === null || (await call(`/frames/undo?edit=${last.edit}`, new URLSearchParams()))) {
      this.#trail.pop();
      if (this.#offer?.sheet) {
        this.#deck.putBack(this.#offer);
      }
      this.#show(await this.#deck.open(last.id, last.note));
      const { drawing } = this.#stage;
      if (this.#offer?.sheet?.revision === last.revision && JSON.stringify(drawing.content) !== JSON.stringify(last.content)) {
        drawing.change(() => Object.assign(drawing.content, last.content));
      }
      toast(last.edit === null ? "Back at the frame that you skipped." : "Undone. What you see here is not stored until you accept it again.");
    }
  }

  /** @param {Offer} offer */
  #show(offer) {
    const { sheet, note } = offer;
    this.#offer = offer;
    this.#warned = false;
    find("#work").hidden = !sheet;
    find("#rest").hidden = Boolean(sheet);
    const address = new URL(location.href);
    if (sheet) {
      address.searchParams.set("frame", sheet.id);
      Object.assign(find("#title"), { textContent: sheet.title, href: `/frames/${sheet.id}` });
      find("#reason").textContent = [sheet.facts, note].filter(Boolean).join(" · ");
      this.#stage.show(offer.picture ?? null, sheet, this.#contentOf(sheet));
      this.#recheck(offer, sheet);
    } else {
      if (!address.searchParams.has("from")) {
        address.searchParams.delete("frame");
      }
      this.#rest(offer);
    }
    history.replaceState(null, "", address);
  }

  /**
   * A frame that was fetched ahead may have been reviewed or masked since.
   *
   * @param {Offer} offer
   * @param {Sheet} sheet
   */
  async #recheck(offer, sheet) {
    const now = await fetchSheet(sheet.id);
    if (now && (now.revision !== sheet.revision || now.picture !== sheet.picture)) {
      const fresh = await this.#deck.open(sheet.id, offer.note);
      if (this.#offer === offer && !this.#stage.drawing.changed) {
        this.#show(fresh);
      } else if (this.#offer === offer) {
        this.#stage.showPicture(fresh.picture ?? null);
      }
    }
  }

  /** @param {Offer} offer */
  #rest({ note, soon, failed }) {
    this.#stage.show(null, { width: 1, height: 1 }, {});
    find("#rest h1").textContent = failed ? "That did not work" : soon ? "One moment" : "Nothing is left to review";
    find("#rest p").textContent = note;
    find("#rest div").hidden = Boolean(soon || failed);
    controls("#back")[0].disabled = this.#trail.length === 0;
    if (soon) {
      setTimeout(() => this.#offer?.soon && this.#alone(() => this.#leave(null)), 500);
    }
  }

  /**
   * @param {Sheet} sheet
   * @returns {Content}
   */
  #contentOf({ boxes, complete, blank, tags }) {
    return {
      shapes: boxes.map(({ name, box, proposed }) => ({ kind: name, corners: cornersOf(box), proposed })),
      complete: [...(blank ? (this.#trail.findLast((it) => it.edit !== null)?.content.complete ?? []) : complete)],
      tags: { ...tags },
    };
  }
}
