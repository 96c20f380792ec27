/**
 * The mouse on a stage. A drag moves the corner or the shape under it, and else draws; with Shift
 * it always draws, and with another button it pans. The wheel zooms.
 */

/** @import {Point, Shape} from "./shapes.js" */
/** @import {Stage} from "./stage.js" */
import { area, contains, cornersOf, middle, move } from "./shapes.js";

/** In screen pixels: how near a corner is on it, and how far a click may slip. */
const REACH = 7;
const SLIP = 4;

/** @param {Stage} stage */
export function followPointer(stage) {
  const { element, view, drawing } = stage;
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => drag(stage, event));
  element.addEventListener("pointermove", (event) => {
    const point = view.pointOf(event);
    element.style.cursor = event.shiftKey ? "" : cornerAt(stage, point) !== null ? "pointer" : shapeAt(stage, point) ? "move" : "";
  });
  element.addEventListener("dblclick", (event) => {
    const { selected } = drawing;
    if (selected?.polygon) {
      const point = view.pointOf(event);
      const side = nearest(stage, selected.corners.map((_, i) => middle(selected, i)), point);
      stage.addCorner(side, cornersOf({ x1: point.x, y1: point.y, x2: 1, y2: 1 })[0]);
    }
  });
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      view.magnify(Math.exp(-event.deltaY / 400), view.pointOf(event));
    },
    { passive: false },
  );
}

/**
 * @param {Stage} stage
 * @param {PointerEvent} down
 */
function drag(stage, down) {
  const { element, view } = stage;
  const from = view.pointOf(down);
  /** @type {(to: Point) => void} */
  const step = down.button === 0 ? grab(stage, from, down.shiftKey) : (to) => view.pan({ x: from.x - to.x, y: from.y - to.y });
  const dragging = new AbortController();
  let moved = false;
  element.setPointerCapture(down.pointerId);
  element.addEventListener(
    "pointermove",
    (event) => {
      moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP;
      if (moved) {
        step(view.pointOf(event));
      }
    },
    { signal: dragging.signal },
  );
  element.addEventListener(
    "lostpointercapture",
    () => {
      dragging.abort();
      if (!moved && down.button === 0 && stage.drawing.grip === null) {
        stage.drawing.select(shapeAt(stage, from));
      }
    },
    { once: true },
  );
}

/**
 * Takes hold of what is at a point. The selection comes first, though a click may then pick another.
 *
 * @param {Stage} stage
 * @param {Point} from
 * @param {boolean} mustDraw
 * @returns {(to: Point) => void} what a drag from there does
 */
function grab(stage, from, mustDraw) {
  const { drawing } = stage;
  const gesture = Symbol();
  const corner = mustDraw ? null : cornerAt(stage, from);
  const onSelected = corner !== null || (drawing.selected !== null && contains(drawing.selected, from));
  const held = mustDraw ? null : onSelected ? drawing.selected : shapeAt(stage, from);
  drawing.select(held, corner);
  if (held) {
    const start = structuredClone(held.corners);
    return (to) =>
      drawing.change(() => {
        held.corners = structuredClone(start);
        move(held, corner, { x: to.x - from.x, y: to.y - from.y });
      }, gesture);
  }
  const drawn = stage.style.blank();
  return (to) => {
    drawn.corners = cornersOf({ x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    if (drawing.selected === drawn) {
      drawing.change(() => {}, gesture);
    } else if (area(drawn) > 0) {
      drawing.add(drawn, gesture);
    }
  };
}

/**
 * @param {Stage} stage
 * @param {Point} point
 * @returns {Shape | null} the smallest one there, so that each can be reached
 */
function shapeAt({ drawing }, point) {
  return drawing.shapes.filter((it) => contains(it, point)).sort((a, b) => area(a) - area(b))[0] ?? null;
}

/**
 * @param {Stage} stage
 * @param {Point} point
 */
function cornerAt(stage, point) {
  const corners = stage.drawing.selected?.corners ?? [];
  const corner = nearest(stage, corners, point);
  return corner >= 0 && distance(stage, corners[corner], point) <= REACH ? corner : null;
}

/**
 * @param {Stage} stage
 * @param {Point[]} among
 * @param {Point} point
 */
function nearest(stage, among, point) {
  const distances = among.map((it) => distance(stage, it, point));
  return distances.indexOf(Math.min(...distances));
}

/**
 * @param {Stage} stage
 * @param {Point} a
 * @param {Point} b
 */
function distance({ view }, a, b) {
  return Math.hypot((a.x - b.x) * view.extent.width, (a.y - b.y) * view.extent.height);
}
