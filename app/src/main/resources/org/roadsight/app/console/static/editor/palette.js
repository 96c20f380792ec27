/** @import {Drawing} from "./drawing.js" */
import { onKey } from "../keys.js";
import { controls, find } from "./page.js";

/** @type {Record<string, string>} */
const NEXT = { UNKNOWN: "YES", YES: "NO", NO: "UNKNOWN" };
/** @type {Record<string, string>} */
const OPPOSITES = { night: "day", highway: "other road" };

/** The classes, their ticks and the tags beside the picture. It is the stage's style. */
export class Palette {
  #classes = controls("#classes button");
  #ticks = controls("#classes input");
  #tags = controls("#tags button");
  #colours = new Map(this.#classes.map((it) => [it.value, it.dataset.colour]));
  #chosen = controls("#classes [data-key]")[0]?.value ?? "";

  blank() {
    return { kind: this.#chosen, corners: [] };
  }

  /** @param {string} kind */
  colour(kind) {
    return this.#colours.get(kind) ?? "#fff";
  }

  /** @param {Drawing} drawing */
  follow(drawing) {
    drawing.addEventListener("change", () => this.#show(drawing));
    for (const button of this.#classes) {
      button.style.setProperty("--hue", this.colour(button.value));
      button.addEventListener("click", () => this.#choose(drawing, button.value));
    }
    for (const tick of this.#ticks) {
      tick.addEventListener("change", () => drawing.change(() => this.#tick(drawing, tick)));
    }
    for (const button of this.#tags) {
      button.addEventListener("click", () =>
        drawing.change(() => Object.assign(drawing.content.tags, { [button.value]: NEXT[button.dataset.says ?? ""] })),
      );
    }
    onKey("c", "Go to the classes, where the arrows move and Space picks or ticks", () =>
      this.#classes.find((it) => it.ariaPressed === "true")?.focus(),
    );
    onKey("t", "Go to the tags, where Space changes one", () => this.#tags[0].focus());
    find("#classes").addEventListener("keydown", (event) => walk(event, controls("#classes :is(input, button)"), 2));
    find("#tags").addEventListener("keydown", (event) => walk(event, controls("#tags :is(button, summary)"), 1));
  }

  /**
   * @param {Drawing} drawing
   * @param {string} kind
   */
  #choose(drawing, kind) {
    const { selected } = drawing;
    this.#chosen = kind;
    if (selected && selected.kind !== kind) {
      drawing.change(() => Object.assign(selected, { kind, proposed: false }));
    }
    this.#show(drawing);
    find("#stage").focus();
  }

  /**
   * A category's tick stands for all its kinds.
   *
   * @param {Drawing} drawing
   * @param {HTMLInputElement} tick
   */
  #tick({ content }, { value, checked, dataset: { category } }) {
    const group = this.#ticks.filter((it) => it.dataset.category === category).map((it) => it.value);
    const meant = value === category ? group : [value];
    const others = content.complete.filter((it) => !meant.includes(it) && it !== category);
    content.complete = checked ? [...others, ...meant] : others;
  }

  /** @param {Drawing} drawing */
  #show({ content, selected }) {
    for (const button of this.#classes) {
      button.ariaPressed = String(button.value === (selected?.kind ?? this.#chosen));
      button.children[1].textContent = String(content.shapes.filter((it) => it.kind === button.value).length || "");
    }
    for (const tick of this.#ticks) {
      const kinds = this.#ticks.filter((it) => it !== tick && it.dataset.category === tick.value);
      tick.checked = (kinds.length ? kinds : [tick]).every((it) => content.complete.includes(it.value));
    }
    for (const button of this.#tags) {
      const { value } = button;
      const says = content.tags[value] ?? "UNKNOWN";
      button.dataset.says = says;
      button.textContent = says === "YES" ? value : says === "NO" ? (OPPOSITES[value] ?? `no ${value}`) : `${value}?`;
    }
    // Nothing is accepted unseen.
    if (controls("#tags details [data-says]:not([data-says=UNKNOWN])").length) {
      find("#tags details").toggleAttribute("open", true);
    }
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} all
 * @param {number} perLine
 */
function walk(event, all, perLine) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perLine, ArrowDown: perLine }[event.key];
  if (step) {
    event.preventDefault();
    all[all.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  }
}
