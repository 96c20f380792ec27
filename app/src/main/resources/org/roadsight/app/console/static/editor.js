/** Starts the box editor for what its page is about: labels, masks or zones. */
import { editLabels } from "./editor/labels.js";
import { editMasks } from "./editor/masks.js";
import { find } from "./editor/page.js";
import { editZones } from "./editor/zones.js";

const { mode, sketch = "{}" } = find("#editor").dataset;
if (mode === "labels") {
  editLabels();
} else {
  (mode === "masks" ? editMasks : editZones)(JSON.parse(sketch));
}
