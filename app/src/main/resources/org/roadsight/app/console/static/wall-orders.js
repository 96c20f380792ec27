/**
 * Orders about incidents, by keys and clicks. Keys go to the chosen incident, which stays chosen as
 * others come and go. An order is refused if its incident changed too lately to have been seen.
 */
import { call } from "./calls.js";
import { onKey } from "./keys.js";
import { toast } from "./toasts.js";

const REACTION_MS = 800;
const KEYS = [
  ["a", "Acknowledge"],
  ["s", "Snooze for 15 minutes"],
  ["t", "Mark the picture true"],
  ["f", "Mark the picture false"],
  ["u", "Undo the last decision"],
  ["o", "Open the incident"],
];

/**
 * @param {HTMLElement} live
 * @param {() => Promise<void>} update
 */
export function takeOrders(live, update) {
  const cards = () => /** @type {HTMLElement[]} */ ([...live.querySelectorAll(".incident")]);
  /** @type {Map<string, {content: string, place: string, changed: number, moved: number}>} */
  let seen = new Map();
  let chosen = "";

  /** @param {boolean} expected whether the operator has caused whatever changed */
  function survey(expected) {
    const now = expected ? 0 : Date.now();
    seen = new Map(
      cards().map((card) => {
        const before = seen.get(card.id);
        const content = `${card.dataset.version} ${card.dataset.snapshot}`;
        const place = `${card.offsetLeft} ${card.offsetTop}`;
        const changed = before?.content === content ? before.changed : now;
        return [card.id, { content, place, changed, moved: before?.place === place ? before.moved : Date.now() }];
      }),
    );
    if (!seen.has(chosen)) {
      chosen = cards()[0]?.id ?? "";
      Object.assign(seen.get(chosen) ?? {}, { changed: now });
    }
    choose(chosen);
  }

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    for (const card of cards()) {
      card.classList.toggle("chosen", card.id === id);
    }
  }

  /** @param {number} by */
  function step(by) {
    const all = cards();
    const next = all[all.findIndex((it) => it.id === chosen) + by];
    next?.focus();
  }

  /** @param {MouseEvent} event */
  async function order(event) {
    const button = /** @type {HTMLElement} */ (event.target).closest("[data-order]");
    const card = button?.closest(".incident");
    if (!(button instanceof HTMLElement && card instanceof HTMLElement) || live.ariaBusy) {
      return;
    }
    const { order = "", cause = "", confirm: question } = button.dataset;
    const { address = "", version = "", snapshot = "" } = card.dataset;
    const { changed = 0, moved = 0 } = seen.get(card.id) ?? {};
    const byPointer = event.detail > 0;
    const unloaded = ["true", "false"].includes(order) && card.querySelector("img")?.complete === false;
    if (unloaded || Date.now() - Math.max(changed, byPointer ? moved : 0) < REACTION_MS) {
      toast("This incident has only just changed. Look again, then decide.", "bad");
    } else if (!question || confirm(question)) {
      live.ariaBusy = "true";
      const signal = AbortSignal.timeout(10_000);
      await call(address, new URLSearchParams({ order, cause, version, snapshot }), signal);
      if (signal.aborted) {
        toast("The server does not answer, so your last step may not be stored.", "bad");
      }
      await update();
      live.ariaBusy = null;
    }
  }

  /** @param {string} key */
  function press(key) {
    if (!live.inert) {
      /** @type {HTMLElement | null} */ (live.querySelector(`.chosen [data-press="${key}"]`))?.click();
    }
  }

  live.addEventListener("click", order);
  live.addEventListener("updated", (event) => survey(/** @type {CustomEvent} */ (event).detail || live.ariaBusy !== null));
  live.addEventListener("focusin", (event) => choose(/** @type {HTMLElement} */ (event.target).closest(".incident")?.id ?? chosen));
  onKey("j", "Next incident", () => step(1));
  onKey("k", "Previous incident", () => step(-1));
  for (const [key, help] of KEYS) {
    onKey(key, help, (event) => event.repeat || press(key));
  }
  onKey("1|2|3", "Mark it true, where it has several causes", (event) => event.repeat || press(event.key));
  survey(true);
}
