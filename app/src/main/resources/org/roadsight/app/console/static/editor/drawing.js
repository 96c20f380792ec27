/** @import {Shape} from "./shapes.js" */

/**
 * All that undo puts back. Only labels have ticks and tags.
 *
 * @typedef {{shapes: Shape[], complete: string[], tags: Record<string, string>}} Content
 */

/** What is being edited, what of it is selected, and the steps that led there. It sends "change". */
export class Drawing extends EventTarget {
  /** @type {Content} */
  content = { shapes: [], complete: [], tags: {} };
  /** @type {Shape | null} */
  selected = null;
  /** @type {number | null} the corner of the selection that moves; null for all of it */
  grip = null;
  /** @type {Content[]} */
  #earlier = [];
  /** @type {unknown} */
  #gesture = null;

  get shapes() {
    return this.content.shapes;
  }

  get changed() {
    return this.#earlier.length > 0;
  }

  /** @param {Partial<Content>} content */
  start(content) {
    this.content = { shapes: [], complete: [], tags: {}, ...content };
    this.#earlier = [];
    this.select(null);
  }

  /**
   * @param {() => void} edit
   * @param {unknown} [gesture] edits in a row with the same one are undone together
   */
  change(edit, gesture = Symbol()) {
    if (gesture !== this.#gesture) {
      this.#earlier.push(structuredClone(this.content));
    }
    edit();
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {boolean} whether there was a step to undo */
  undo() {
    const earlier = this.#earlier.pop();
    if (earlier) {
      const place = earlier.shapes.length === this.shapes.length && this.selected ? this.shapes.indexOf(this.selected) : -1;
      this.content = earlier;
      this.select(this.shapes[place] ?? null);
    }
    return earlier !== undefined;
  }

  /**
   * @param {Shape | null} shape
   * @param {number | null} [grip]
   */
  select(shape, grip = null) {
    this.selected = shape;
    this.grip = grip;
    this.#gesture = null;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Shape} shape
   * @param {unknown} [gesture]
   */
  add(shape, gesture = undefined) {
    this.change(() => {
      this.shapes.push(shape);
      this.select(shape);
    }, gesture);
  }

  /** Removes the corner that is gripped if its polygon can spare it, and else the selection. */
  remove() {
    const { selected, grip } = this;
    if (selected?.polygon && grip !== null && selected.corners.length > 3) {
      this.change(() => selected.corners.splice(grip, 1));
      this.select(selected);
    } else if (selected) {
      this.change(() => this.shapes.splice(this.shapes.indexOf(selected), 1));
      this.select(null);
    }
  }
}
