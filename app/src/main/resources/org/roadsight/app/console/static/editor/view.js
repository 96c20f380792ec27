/** @import {Box, Point} from "./shapes.js" */
import { clamp } from "./shapes.js";

/** Screen pixels for one of the picture's. */
const CLOSEST = 40;

/** Which part of the picture an element shows. It sends "change". */
export class View extends EventTarget {
  /** In the picture's own pixels. */
  size = { width: 1, height: 1 };
  /** 1 fits the whole picture in. */
  zoom = 1;
  centre = { x: 0.5, y: 0.5 };
  #element;
  #room = { width: 1, height: 1 };

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.#element = element;
    new ResizeObserver(() => this.#look(this.centre, this.zoom)).observe(element);
  }

  /** The whole picture, in screen pixels. */
  get extent() {
    const scale = this.zoom * this.#fitting;
    return { width: scale * this.size.width, height: scale * this.size.height };
  }

  get #fitting() {
    return Math.min(this.#room.width / this.size.width, this.#room.height / this.size.height);
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const { width, height } = this.extent;
    return { x: this.#room.width / 2 + (x - this.centre.x) * width, y: this.#room.height / 2 + (y - this.centre.y) * height };
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const { left, top } = this.#element.getBoundingClientRect();
    const origin = this.toScreen({ x: 0, y: 0 });
    return { x: (event.clientX - left - origin.x) / this.extent.width, y: (event.clientY - top - origin.y) / this.extent.height };
  }

  fit() {
    this.#look(this.centre, 1);
  }

  /** @param {Point} by */
  pan(by) {
    this.#look({ x: this.centre.x + by.x, y: this.centre.y + by.y }, this.zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] stays where it is on the screen
   */
  magnify(factor, fixed = this.centre) {
    const shrink = this.zoom / this.#allowed(this.zoom * factor);
    this.#look({ x: fixed.x + (this.centre.x - fixed.x) * shrink, y: fixed.y + (this.centre.y - fixed.y) * shrink }, this.zoom / shrink);
  }

  /** @param {Box} box comes to fill a third of the view */
  closeUp({ x1, y1, x2, y2 }) {
    const { width, height } = this.extent;
    const share = Math.max(((x2 - x1) * width) / this.#room.width, ((y2 - y1) * height) / this.#room.height);
    this.#look({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 }, Math.max(1.5, this.zoom / share / 3));
  }

  /** @param {Point} point is brought to the middle if it is out of sight */
  reveal(point) {
    const { x, y } = this.toScreen(point);
    if (x < 0 || y < 0 || x > this.#room.width || y > this.#room.height) {
      this.#look(point, this.zoom);
    }
  }

  /** @param {number} zoom */
  #allowed(zoom) {
    return clamp(zoom, 1, Math.max(1, CLOSEST / this.#fitting));
  }

  /**
   * @param {Point} centre
   * @param {number} zoom
   */
  #look(centre, zoom) {
    this.#room = { width: this.#element.clientWidth || 1, height: this.#element.clientHeight || 1 };
    this.zoom = this.#allowed(zoom);
    const x = Math.min(0.5, this.#room.width / this.extent.width / 2);
    const y = Math.min(0.5, this.#room.height / this.extent.height / 2);
    this.centre = { x: clamp(centre.x, x, 1 - x), y: clamp(centre.y, y, 1 - y) };
    this.dispatchEvent(new Event("change"));
  }
}
