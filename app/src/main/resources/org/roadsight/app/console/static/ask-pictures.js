/** The pictures that are asked about: picked frames, and files that are opened, dropped or pasted. */
import { one } from "./dom.js";
import { toast } from "./toasts.js";

/** @typedef {{name: string, url: string, camera?: string, frame?: string, file?: File}} Shot */

const MOST = 3;
const MOST_MEGABYTES = 16;

/** @type {Shot[]} */
const shots = [];
const shelf = one("#shots", HTMLElement);
const picker = one("#picker", HTMLDialogElement);
const files = one("#files", HTMLInputElement);

/** @returns {(Shot & {camera: string})[]} each with its camera's name, or a number if names lack or repeat */
export function pictures() {
  const named = new Set(shots.map((it) => it.camera).filter(Boolean)).size === shots.length;
  return shots.map((it, i) => ({ ...it, camera: (named && it.camera) || String(i + 1) }));
}

/** @param {Shot} shot */
function add(shot) {
  const bytes = [...shots, shot].reduce((sum, it) => sum + (it.file?.size ?? 0), 0);
  if (shots.length === MOST) {
    toast("Three pictures are the most. Remove one first.", "bad");
  } else if (bytes > MOST_MEGABYTES * 1e6) {
    toast(`With ${shot.name}, the pictures would be over ${MOST_MEGABYTES} MB. Use smaller ones.`, "bad");
  } else {
    shots.push(shot.file ? { ...shot, url: URL.createObjectURL(shot.file) } : shot);
    show();
  }
}

/** @param {number} index */
function remove(index) {
  URL.revokeObjectURL(shots.splice(index, 1)[0].url);
  show();
}

/** @param {Iterable<File>} given */
function addFiles(given) {
  for (const file of given) {
    if (files.accept.split(",").includes(file.type)) {
      add({ name: file.name, url: "", file });
    } else {
      toast(`${file.name} is not a JPEG, PNG, BMP or GIF picture.`, "bad");
    }
  }
}

/** @param {HTMLElement} element one that the server has described a frame in */
function toggleFrame({ dataset: { frame, name = "", camera, url = "" } }) {
  const index = shots.findIndex((it) => it.frame === frame);
  if (index < 0) {
    add({ frame, name, camera, url });
  } else {
    remove(index);
  }
}

function show() {
  const figures = pictures().map((shot, index) => {
    const figure = document.importNode(one("#shot", HTMLTemplateElement).content, true);
    Object.assign(one("img", HTMLImageElement, figure), { src: shot.url, alt: shot.name });
    one("a", HTMLAnchorElement, figure).href = shot.url;
    one("b", HTMLElement, figure).textContent = shots.length > 1 ? `Camera ${shot.camera}` : "";
    one("small", HTMLElement, figure).textContent = shot.name;
    const button = one("button", HTMLElement, figure);
    Object.assign(button.dataset, { key: String(index + 1), keyHelp: `Remove picture ${index + 1}` });
    button.onclick = () => remove(index);
    return figure;
  });
  shelf.replaceChildren(...figures);
  markPicked();
  shelf.dispatchEvent(new Event("change"));
}

function markPicked() {
  for (const button of picker.querySelectorAll("[data-frame]")) {
    button.ariaPressed = String(shots.some((it) => it.frame === button.getAttribute("data-frame")));
  }
}

[...shelf.querySelectorAll("data")].forEach(toggleFrame);

document.getElementById("pick")?.addEventListener("click", () => picker.showModal());
picker.addEventListener("htmx:afterSwap", markPicked);
picker.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest("[data-frame]");
  if (button instanceof HTMLElement) {
    toggleFrame(button);
  }
});

one("#browse", HTMLElement).onclick = () => files.click();
files.onchange = () => {
  addFiles(files.files ?? []);
  files.value = "";
};
document.addEventListener("paste", (event) => addFiles(event.clipboardData?.files ?? []));
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  addFiles(event.dataTransfer?.files ?? []);
});
