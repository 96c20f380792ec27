/** A camera's page: its zones as polygons, saved together with its facts. */

/** @import {Point, Shape} from "./shapes.js" */
import { call } from "../calls.js";
import { onKey } from "../keys.js";
import { toast } from "../toasts.js";
import { confirmMasking, controls, find, guardLeaving, loadPicture } from "./page.js";
import { middle } from "./shapes.js";
import { Stage } from "./stage.js";

/** @typedef {{kind: string, name: string, corners: Point[]}} Zone */
/** @typedef {{id: string, revision: string, picture: string | null, width: number, height: number, zones: Zone[]}} Sketch */

/** @type {Record<string, string>} */
const COLOURS = { DIRECTION: "#6cb2ff", IGNORE: "#f2cf4a", MASK: "#ff6b64", KEEP: "#4fe094" };

/** @param {Sketch} sketch */
export async function editZones(sketch) {
  let kind = "DIRECTION";
  let typed = false;
  const stage = new Stage({ blank: () => ({ kind, polygon: true, corners: [] }), colour: (it) => COLOURS[it] });
  const { drawing } = stage;
  const [direction] = controls("#direction");
  const form = /** @type {HTMLFormElement} */ (find("#facts"));
  const reload = guardLeaving(() => typed || drawing.changed);

  const showSelection = () => {
    const { selected } = drawing;
    direction.disabled = selected?.kind !== "DIRECTION";
    direction.value = selected?.name ?? "";
    for (const button of controls("#kinds button")) {
      button.ariaPressed = String(button.value === (selected?.kind ?? kind));
    }
  };
  drawing.addEventListener("change", showSelection);
  for (const button of controls("#kinds button")) {
    button.addEventListener("click", () => {
      kind = button.value;
      const { selected } = drawing;
      if (selected && selected.kind !== kind) {
        drawing.change(() => Object.assign(selected, { kind, name: "" }));
      }
      showSelection();
    });
  }
  direction.addEventListener("input", () => drawing.change(() => Object.assign(drawing.selected ?? {}, { name: direction.value }), direction));
  direction.addEventListener("keydown", (event) => event.key === "Enter" && stage.element.focus());
  onKey("v", "Add a corner", () => {
    if (drawing.selected) {
      stage.addCorner(drawing.grip ?? 0, middle(drawing.selected, drawing.grip ?? 0));
    }
  });
  form.addEventListener("input", () => {
    typed = true;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const nameless = drawing.shapes.find((it) => it.kind === "DIRECTION" && !it.name?.trim());
    if (nameless) {
      drawing.select(nameless);
      direction.focus();
      toast("Say where this direction leads, or give the zone another kind.", "bad");
    } else if (await save(sketch, form, drawing.shapes.map(zoneOf))) {
      reload();
    }
  });

  const picture = sketch.picture ? await loadPicture(sketch.picture) : null;
  stage.show(picture, sketch, { shapes: structuredClone(sketch.zones).map((it) => ({ ...it, polygon: true })) });
}

/**
 * @param {Shape} shape
 * @returns {Zone}
 */
function zoneOf({ kind, name = "", corners }) {
  return { kind, name: name.trim(), corners };
}

/**
 * @param {Sketch} sketch
 * @param {HTMLFormElement} form
 * @param {Zone[]} zones
 * @returns {Promise<boolean>} whether it was stored
 */
async function save({ id, revision, zones: before }, form, zones) {
  const masks = (/** @type {Zone[]} */ all) => all.filter((it) => it.kind === "MASK").map((it) => JSON.stringify(it.corners));
  const masksMore = masks(zones).some((it) => !masks(before).includes(it));
  if (masksMore && !(await confirmMasking(`The zone will be masked in every frame of this camera: ${find("#editor").dataset.frames} so far.`))) {
    return false;
  }
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const camera = {
    id,
    name: fields.title,
    latitude: fields.latitude ? Number(fields.latitude) : null,
    longitude: fields.longitude ? Number(fields.longitude) : null,
    roadType: fields.road || null,
    directions: fields.directions.split("\n"),
    zones,
  };
  return (await call("/frames/camera", { camera, revision })) !== null;
}
