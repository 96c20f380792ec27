/** The grid at the keyboard, and filters that leave no empty fields in the address. */
import { onKey } from "./keys.js";

const tiles = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".tile")]);

/**
 * @param {number} across
 * @param {number} down
 */
function move(across, down) {
  const all = tiles();
  const columns = all.filter((it) => it.offsetTop === all[0].offsetTop).length;
  const from = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  all[from < 0 ? 0 : from + across + down * columns]?.focus();
}

/** @param {"editing" | "masking"} page */
function open(page) {
  const tile = tiles().find((it) => it === document.activeElement) ?? tiles()[0];
  if (tile) {
    location.assign(tile.dataset[page] ?? "");
  }
}

if (document.getElementById("found")) {
  onKey("ArrowRight|j", "Next frame", () => move(1, 0));
  onKey("ArrowLeft|k", "Previous frame", () => move(-1, 0));
  onKey("ArrowDown", "Frame below", () => move(0, 1));
  onKey("ArrowUp", "Frame above", () => move(0, -1));
  onKey("e", "Edit labels, from this frame on", () => open("editing"));
  onKey("m", "Check redaction, from this frame on", () => open("masking"));
}

document.addEventListener("htmx:configRequest", (event) => {
  /** @type {FormData} */
  const fields = /** @type {CustomEvent} */ (event).detail.formData;
  for (const [name, value] of [...fields]) {
    if (value === "") {
      fields.delete(name);
    }
  }
});
