/** Boxes and polygons, from 0 to 1 on both axes of the picture. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x1: number, y1: number, x2: number, y2: number}} Box */
/**
 * @typedef {object} Shape
 * @property {string} kind its class, or its kind of zone
 * @property {Point[]} corners in their order round it; a box has four
 * @property {boolean} [polygon] whether each corner moves by itself
 * @property {boolean} [proposed] by a detector, and not touched since
 * @property {string} [name] shown in the place of its kind
 */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least = 0, most = 1) => Math.min(most, Math.max(least, value));

/**
 * @param {Box} box
 * @returns {Point[]}
 */
export function cornersOf({ x1, y1, x2, y2 }) {
  return [{ x: x1, y: y1 }, { x: x2, y: y1 }, { x: x2, y: y2 }, { x: x1, y: y2 }].map(({ x, y }) => ({ x: clamp(x), y: clamp(y) }));
}

/**
 * @param {Shape} shape
 * @returns {Box}
 */
export function bounds({ corners }) {
  const xs = corners.map((it) => it.x);
  const ys = corners.map((it) => it.y);
  return { x1: Math.min(...xs), y1: Math.min(...ys), x2: Math.max(...xs), y2: Math.max(...ys) };
}

/** @param {Shape} shape */
export function area(shape) {
  const { x1, y1, x2, y2 } = bounds(shape);
  return (x2 - x1) * (y2 - y1);
}

/**
 * Moves a shape, or one corner of it, but not out of the picture.
 *
 * @param {Shape} shape
 * @param {number | null} corner
 * @param {Point} by
 */
export function move(shape, corner, by) {
  shape.proposed = false;
  if (corner === null) {
    const { x1, y1, x2, y2 } = bounds(shape);
    const dx = clamp(by.x, -x1, 1 - x2);
    const dy = clamp(by.y, -y1, 1 - y2);
    shape.corners = shape.corners.map(({ x, y }) => ({ x: clamp(x + dx), y: clamp(y + dy) }));
    return;
  }
  const { corners } = shape;
  const to = { x: clamp(corners[corner].x + by.x), y: clamp(corners[corner].y + by.y) };
  corners[corner] = to;
  if (!shape.polygon) {
    // A box's corners 0 and 3 share an x, as do 1 and 2. Its 0 and 1 share a y, as do 2 and 3.
    corners[3 - corner].x = to.x;
    corners[corner ^ 1].y = to.y;
  }
}

/**
 * @param {Shape} shape
 * @param {number} side from the corner of this number to the next
 * @returns {Point}
 */
export function middle({ corners }, side) {
  const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/**
 * By the even-odd rule.
 *
 * @param {Shape} shape
 * @param {Point} point
 */
export function contains({ corners }, { x, y }) {
  const crossed = corners.filter((to, i) => {
    const from = corners[(i + 1) % corners.length];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
  return crossed.length % 2 === 1;
}
