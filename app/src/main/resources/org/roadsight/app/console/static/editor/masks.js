/** The redaction check: boxes over what the finders missed. */

/** @import {Point} from "./shapes.js" */
import { call } from "../calls.js";
import { confirmMasking, controls, guardLeaving, loadPicture } from "./page.js";
import { bounds } from "./shapes.js";
import { Stage } from "./stage.js";

/** @param {{id: string, picture: string, width: number, height: number, masks: {corners: Point[]}[]}} sketch */
export async function editMasks(sketch) {
  const stage = new Stage({ blank: () => ({ kind: "mask", corners: [] }), colour: () => "#ff6b64" });
  const { drawing } = stage;
  const [button] = controls("#mask");
  const reload = guardLeaving(() => drawing.shapes.length > 0);
  drawing.addEventListener("change", () => {
    button.disabled = drawing.shapes.length === 0;
  });
  button.addEventListener("click", async () => {
    const parts = drawing.shapes.map(bounds);
    if (await confirmMasking(`${parts.length === 1 ? "One part" : `${parts.length} parts`} of this frame will be masked.`)) {
      button.disabled = true;
      if (await call(`/frames/${sketch.id}/masks`, { parts })) {
        reload();
      } else {
        button.disabled = false;
      }
    }
  });
  stage.fixed = sketch.masks.map(({ corners }) => ({ kind: "mask", corners }));
  stage.show(await loadPicture(sketch.picture), sketch, {});
}
