/** Shapes as SVG, in screen pixels, so that lines and handles keep their size at any zoom. */

/** @import {Shape} from "./shapes.js" */
/** @import {Stage} from "./stage.js" */
import { bounds } from "./shapes.js";

/** A narrower shape is named only while it is selected, or names would hide a far queue. */
const NAMED_FROM = 36;

/**
 * @param {Stage} stage
 * @returns {SVGElement[]}
 */
export function paint(stage) {
  const { shapes, selected } = stage.drawing;
  return [
    ...stage.fixed.map((it) => element("g", { class: "fixed" }, outline(stage, it))),
    ...shapes.filter((it) => it !== selected).map((it) => group(stage, it)),
    ...(selected ? [group(stage, selected)] : []),
  ];
}

/**
 * @param {Stage} stage
 * @param {Shape} shape
 */
function group(stage, shape) {
  const { view, drawing } = stage;
  const selected = shape === drawing.selected;
  const classes = Object.entries({ selected, proposed: shape.proposed, polygon: shape.polygon }).filter(([, is]) => is);
  const made = element("g", { class: classes.map(([name]) => name).join(" "), color: stage.style.colour(shape.kind) }, outline(stage, shape));
  const { x1, y1, x2 } = bounds(shape);
  if (selected || (x2 - x1) * view.extent.width >= NAMED_FROM) {
    const { x, y } = view.toScreen({ x: x1, y: y1 });
    made.append(element("text", { x, y: y < 20 ? y + 15 : y - (selected ? 8 : 4) }, shape.name || shape.kind.toLowerCase()));
  }
  for (const [i, corner] of selected ? shape.corners.entries() : []) {
    const { x, y } = view.toScreen(corner);
    made.append(element("circle", { cx: x, cy: y, r: i === drawing.grip ? 5 : 3.5, class: i === drawing.grip ? "gripped" : "" }));
  }
  return made;
}

/**
 * @param {Stage} stage
 * @param {Shape} shape
 */
function outline({ view }, { corners }) {
  return element("polygon", { points: corners.map((it) => view.toScreen(it)).map(({ x, y }) => `${x},${y}`).join(" ") });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}
