/** The buttons under a stage and its keys, which do all that the mouse does. */

/** @import {Stage} from "./stage.js" */
import { onKey } from "../keys.js";
import { controls } from "./page.js";
import { bounds, cornersOf, move } from "./shapes.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In screen pixels, so that they get finer with the zoom. */
const STRIDE = 24;
const NEW_SIDE = 64;

const LOWER_RIGHT = 2;

/** @param {Stage} stage */
export function addTools(stage) {
  const { drawing, view } = stage;
  /** @type {Record<string, () => void>} */
  const tools = {
    add: () => add(stage),
    next: () => select(stage, 1),
    grip: () => grip(stage),
    remove: () => drawing.remove(),
    focus: () => (view.zoom > 1 ? view.fit() : drawing.selected ? view.closeUp(bounds(drawing.selected)) : view.magnify(3)),
    hide: () => stage.element.classList.toggle("bare"),
    undo: () => drawing.undo() || stage.undoFurther(),
  };
  for (const button of controls("#tools button")) {
    button.addEventListener("click", () => {
      stage.element.focus();
      tools[button.dataset.tool ?? ""]();
    });
  }
  const arrows = (held = "") => Object.keys(ARROWS).map((it) => held + it).join("|");
  onKey("k", "Select the previous shape", () => select(stage, -1));
  onKey(arrows(), "Move by a pixel; with no selection, pan", (event) => nudge(stage, event));
  onKey(arrows("Shift+"), "Move in strides", (event) => nudge(stage, event));
  onKey(arrows("Ctrl+"), "Resize by a pixel", (event) => nudge(stage, event));
  onKey(arrows("Ctrl+Shift+"), "Resize in strides", (event) => nudge(stage, event));
  onKey("+|=", "Zoom in, as the wheel does", () => view.magnify(1.5, pivot(stage)));
  onKey("-", "Zoom out", () => view.magnify(1 / 1.5, pivot(stage)));
  stage.element.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && drawing.selected) {
      event.preventDefault();
      drawing.select(drawing.grip === null ? null : drawing.selected);
    }
  });
}

/** @param {Stage} stage */
function add({ drawing, view, style }) {
  const { x, y } = view.centre;
  const [across, down] = [NEW_SIDE / 2 / view.extent.width, NEW_SIDE / 2 / view.extent.height];
  drawing.add({ ...style.blank(), corners: cornersOf({ x1: x - across, y1: y - down, x2: x + across, y2: y + down }) });
}

/**
 * Goes through the shapes from left to right. A view that is zoomed in follows.
 *
 * @param {Stage} stage
 * @param {number} step
 */
function select(stage, step) {
  const { drawing, view } = stage;
  const ordered = drawing.shapes.toSorted((a, b) => bounds(a).x1 - bounds(b).x1);
  const left = stage.lastSelected ? bounds(stage.lastSelected).x1 : -1;
  // With no selection, as after a deletion, it goes on from where the last one was.
  const from = drawing.selected ? ordered.indexOf(drawing.selected) : ordered.filter((it) => bounds(it).x1 < left).length - Math.max(step, 0);
  const next = ordered.at((from + step) % ordered.length);
  drawing.select(next ?? null);
  if (next && view.zoom > 1) {
    view.closeUp(bounds(next));
  }
}

/** @param {Stage} stage */
function grip({ drawing }) {
  const { selected } = drawing;
  const next = drawing.grip === null ? 0 : drawing.grip + (selected?.polygon ? 1 : 2);
  drawing.select(selected, next < (selected?.corners.length ?? 0) ? next : null);
}

/**
 * @param {Stage} stage
 * @param {KeyboardEvent} event
 */
function nudge(stage, event) {
  const { drawing, view } = stage;
  const { selected } = drawing;
  const [x, y] = ARROWS[event.key];
  const [pixels, { width, height }] = event.shiftKey || !selected ? [STRIDE, view.extent] : [1, view.size];
  const by = { x: (x * pixels) / width, y: (y * pixels) / height };
  if (selected) {
    const corner = drawing.grip ?? (event.ctrlKey || event.metaKey ? LOWER_RIGHT : null);
    drawing.change(() => move(selected, corner, by), `nudge ${corner}`);
    view.reveal(corner === null ? pivot(stage) : selected.corners[corner]);
  } else {
    view.pan({ x: 2 * by.x, y: 2 * by.y });
  }
}

/** @param {Stage} stage */
function pivot({ drawing, view }) {
  if (!drawing.selected) {
    return view.centre;
  }
  const { x1, y1, x2, y2 } = bounds(drawing.selected);
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
}
