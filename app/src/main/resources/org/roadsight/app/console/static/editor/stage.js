/** @import {Content} from "./drawing.js" */
/** @import {Point, Shape} from "./shapes.js" */
import { Drawing } from "./drawing.js";
import { find } from "./page.js";
import { paint } from "./painting.js";
import { followPointer } from "./pointer.js";
import { bounds } from "./shapes.js";
import { addTools } from "./tools.js";
import { View } from "./view.js";

/**
 * What differs between labels, masks and zones.
 *
 * @typedef {object} Style
 * @property {() => Shape} blank the next shape to be drawn, still without corners
 * @property {(kind: string) => string} colour
 */

const HINT = "Drag draws, wheel zooms, right button pans.";

/** A picture on which shapes are drawn, moved, resized and deleted. */
export class Stage {
  element = find("#stage");
  view = new View(this.element);
  drawing = new Drawing();
  /** @type {Shape[]} outlined, but not edited */
  fixed = [];
  /** @type {Shape | null} */
  lastSelected = null;
  /** What undo does when the drawing has no step left. */
  undoFurther = () => {};

  /** @param {Style} style */
  constructor(style) {
    this.style = style;
    this.view.addEventListener("change", () => this.#paint());
    this.drawing.addEventListener("change", () => this.#paint());
    followPointer(this);
    addTools(this);
    // The keys go back to the picture after a click beside it, and after Escape.
    const side = find("#editor aside");
    side.addEventListener("click", (event) => {
      if (event.detail > 0 && /** @type {Element} */ (event.target).closest("button, summary, [type=checkbox]")) {
        this.element.focus();
      }
    });
    side.addEventListener("keydown", (event) => event.key === "Escape" && this.element.focus());
  }

  /**
   * @param {HTMLImageElement | null} picture
   * @param {{width: number, height: number}} size
   * @param {Partial<Content>} content
   */
  show(picture, { width, height }, content) {
    this.showPicture(picture);
    this.element.classList.remove("bare");
    this.lastSelected = null;
    this.view.size = { width, height };
    this.drawing.start(content);
    this.view.fit();
    this.element.focus();
  }

  /** @param {HTMLImageElement | null} picture */
  showPicture(picture) {
    find("#stage .picture").replaceChildren(picture ?? "There is no picture to show.");
  }

  /**
   * @param {number} side of the selected polygon
   * @param {Point} point
   */
  addCorner(side, point) {
    const { drawing } = this;
    drawing.change(() => drawing.selected?.corners.splice(side + 1, 0, point));
    drawing.select(drawing.selected, side + 1);
  }

  #paint() {
    const { x, y } = this.view.toScreen({ x: 0, y: 0 });
    const { width, height } = this.view.extent;
    Object.assign(find("#stage .picture").style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    find("#stage svg").replaceChildren(...paint(this));
    const { selected } = this.drawing;
    this.lastSelected = selected ?? this.lastSelected;
    find("#selection").textContent = selected ? this.#inWords(selected) : HINT;
  }

  /** @param {Shape} shape */
  #inWords(shape) {
    const { x1, y1, x2, y2 } = bounds(shape);
    const { width, height } = this.view.size;
    const [left, top, across, down] = [x1 * width, y1 * height, (x2 - x1) * width, (y2 - y1) * height].map(Math.round);
    return `${shape.name || shape.kind.toLowerCase()}: ${across} × ${down} pixels at ${left}, ${top}`;
  }
}
