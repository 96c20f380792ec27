/**
 * Keyboard shortcuts. An element with data-key is clicked, or focused if it takes text, when one
 * of its keys is pressed. Keys are spelt as in KeyboardEvent.key: "a", "A", "Enter", "Space",
 * "Shift+ArrowLeft", "Ctrl+z" (also Command). "j|ArrowDown" gives two, and "g f" is a sequence.
 */

/** @typedef {{keys: string[], help: string, run: (event: KeyboardEvent) => void, global?: boolean}} Shortcut */

const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=button], [type=file])";
const PRESSABLE = "a[href], button, summary, input";
const ARROWS = new Map([["ArrowLeft", "←"], ["ArrowRight", "→"], ["ArrowUp", "↑"], ["ArrowDown", "↓"]]);

/** @type {Set<Shortcut>} */
const scripted = new Set();
let begun = "";

/**
 * Adds a shortcut that has no element.
 *
 * @param {string} keys as in data-key
 * @param {string} help for the sheet of keys
 * @param {(event: KeyboardEvent) => void} run
 * @returns {() => void} removes it
 */
export function onKey(keys, help, run) {
  const shortcut = { keys: keys.split("|"), help, run };
  scripted.add(shortcut);
  return () => scripted.delete(shortcut);
}

/** @returns {Shortcut[]} those that work now, which under a dialog are only its own */
function shortcuts() {
  const dialog = document.querySelector("dialog:modal");
  const elements = /** @type {HTMLElement[]} */ ([...(dialog ?? document).querySelectorAll("[data-key]")]);
  const declared = elements
    .filter((it) => !it.matches(":disabled") && (it.hidden || it.checkVisibility()))
    .map((it) => ({
      keys: (it.dataset.key ?? "").split("|"),
      help: it.dataset.keyHelp ?? it.ariaLabel ?? label(it),
      run: () => (it.matches(TYPING) ? it.focus() : it.click()),
      global: it.closest(".top") !== null,
    }));
  return dialog ? declared : [...declared, ...scripted];
}

/** @param {HTMLElement} element */
function label(element) {
  const copy = /** @type {HTMLElement} */ ((element.closest("label") ?? element).cloneNode(true));
  for (const part of copy.querySelectorAll("kbd, select, textarea")) {
    part.remove();
  }
  return copy.textContent?.trim() ?? "";
}

/** @param {KeyboardEvent} event */
function spelling(event) {
  const key = event.key === " " ? "Space" : event.key;
  const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const shift = event.shiftKey && (key.length > 1 || control);
  return `${control ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${shift ? "Shift+" : ""}${control && key.length === 1 ? key.toLowerCase() : key}`;
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (!event.key || event.defaultPrevented || event.isComposing || event.key === "Shift") {
    return;
  }
  const target = /** @type {HTMLElement} */ (event.target);
  const key = spelling(event);
  const pressed = begun + key;
  begun = "";
  if (target.matches(TYPING) && key !== "Ctrl+Enter") {
    if (key === "Escape") {
      target.blur();
    }
    return;
  }
  if (target.matches(PRESSABLE) && (key === "Enter" || key === "Space")) {
    return;
  }
  const all = shortcuts();
  const hit = all.findLast((it) => it.keys.includes(pressed));
  if (hit) {
    event.preventDefault();
    // A key that is held down must not decide a whole queue.
    if (!event.repeat || scripted.has(hit)) {
      hit.run(event);
    }
  } else if (all.some((it) => it.keys.some((keys) => keys.startsWith(`${pressed} `)))) {
    begun = `${pressed} `;
  }
}

export function showKeys() {
  const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("keys"));
  const all = [...new Map(shortcuts().map((it) => [it.keys.join(), it])).values()];
  sheet.lastElementChild?.replaceChildren(
    ...list("On this page", all.filter((it) => !it.global)),
    ...list("Everywhere", all.filter((it) => it.global)),
  );
  sheet.showModal();
}

/**
 * @param {string} title
 * @param {Shortcut[]} some
 */
function list(title, some) {
  const rows = some.map(({ keys, help }) => {
    const spelt = keys.flatMap((it, i) => [i ? " or " : "", ...it.split(" ").map((key) => element("kbd", ARROWS.get(key) ?? key))]);
    return element("div", element("dt", help), element("dd", ...spelt));
  });
  return rows.length ? [element("h3", title), element("dl", ...rows)] : [];
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

document.addEventListener("keydown", press);
