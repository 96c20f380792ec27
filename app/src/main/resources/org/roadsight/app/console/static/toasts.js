/** Passing messages. Their text is always text. */

const SECONDS = { good: 4, unsure: 8, bad: 12 };
const MOST = 3;

/**
 * @param {string} sentence
 * @param {"good" | "unsure" | "bad" | "conflict"} [kind] a conflict stays until it is dealt with
 * @param {{label: string, run: () => void}} [action]
 */
export function toast(sentence, kind = "good", action = undefined) {
  const shelf = /** @type {HTMLElement} */ (document.getElementById("toasts"));
  const note = document.createElement("div");
  note.className = `toast ${kind}`;
  note.role = kind === "good" ? "status" : "alert";
  note.dataset.sentence = sentence;
  note.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (action) {
    note.append(button(action.label, action.run));
  }
  const close = button("×", () => {});
  close.ariaLabel = "Dismiss";
  close.dataset.key = "Escape";
  note.append(close);
  note.addEventListener("click", (event) => event.target instanceof HTMLButtonElement && note.remove());

  const others = [...shelf.querySelectorAll("div")].filter((it) => it.dataset.sentence !== sentence);
  shelf.replaceChildren(...others.slice(1 - MOST), note);
  // Shown anew, it lies above a dialog that has opened since.
  shelf.hidePopover();
  shelf.showPopover();
  if (kind !== "conflict") {
    setTimeout(() => note.remove(), SECONDS[kind] * 1000);
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return Object.assign(document.createElement("button"), { className: "ghost", textContent: label, onclick });
}
