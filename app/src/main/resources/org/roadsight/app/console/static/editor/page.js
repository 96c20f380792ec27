/** What the editor needs of its page. */

/**
 * @param {string} selector of something that the template always has
 * @returns {HTMLElement}
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} selector
 * @returns {HTMLInputElement[]} buttons or fields
 */
export function controls(selector) {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @param {string} address
 * @returns {Promise<HTMLImageElement | null>} ready to be painted; null if it could not be had
 */
export async function loadPicture(address) {
  const picture = Object.assign(new Image(), { src: address, alt: "" });
  return picture.decode().then(
    () => picture,
    () => null,
  );
}

/**
 * @param {string} what will be masked, as a sentence
 * @returns {Promise<boolean>}
 */
export function confirmMasking(what) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#confirm"));
  find("#confirm-what").textContent = what;
  dialog.showModal();
  // The close event would come too late: a fast typist has opened the dialog again by then.
  return new Promise((resolve) => {
    dialog.onsubmit = ({ submitter }) => resolve(submitter?.getAttribute("value") === "yes");
    dialog.oncancel = () => resolve(false);
  });
}

/**
 * Has the browser ask before the page is left.
 *
 * @param {() => boolean} unsaved
 * @returns {() => void} loads the page again without asking
 */
export function guardLeaving(unsaved) {
  const guarding = new AbortController();
  addEventListener("beforeunload", (event) => unsaved() && event.preventDefault(), { signal: guarding.signal });
  return () => {
    guarding.abort();
    location.reload();
  };
}
