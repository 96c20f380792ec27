/**
 * Keeps a part of the page current. Only an answer proves that the server is there, so a connection
 * that hangs counts as lost like one that breaks.
 */
import { morph } from "./wall-morph.js";

const EVERY_MS = 1500;
const LOST_AFTER_MS = 6000;
const GIVE_UP_MS = 10_000;

/**
 * After each update the part gets an "updated" event, whose detail says whether it was asked for.
 *
 * @param {HTMLElement} live
 * @returns {() => Promise<void>} updates it at once
 */
export function keepCurrent(live) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("lost"));
  const title = document.title;
  let heard = Date.now();
  let asked = 0;
  let shown = 0;
  let refusal = "";

  function judge() {
    const lost = Date.now() - heard > LOST_AFTER_MS;
    const ringing = Number(document.getElementById("incidents")?.dataset.ringing ?? 0);
    banner.hidden = !lost;
    live.inert = lost;
    banner.lastElementChild?.replaceChildren(`Last heard at ${new Date(heard).toLocaleTimeString("en-GB")}. ${refusal}`);
    document.title = `${lost ? "NO CONNECTION · " : ringing ? `(${ringing}) ` : ""}${title}`;
  }

  /** @param {boolean} onRequest */
  async function update(onRequest) {
    const number = ++asked;
    const sent = Date.now();
    try {
      const response = await fetch(location.href, { headers: { "X-Live": "1" }, redirect: "error", signal: AbortSignal.timeout(GIVE_UP_MS) });
      const html = await response.text();
      refusal = response.status === 401 ? "Reload the page to sign in." : "";
      if (response.ok && number > shown) {
        shown = number;
        heard = sent;
        morph(live, html);
        live.dispatchEvent(new CustomEvent("updated", { detail: onRequest }));
      }
    } catch {
      // The silence is judged by its length.
    }
    judge();
  }

  async function poll() {
    await update(false);
    setTimeout(poll, EVERY_MS);
  }

  // Timers of a hidden tab are slowed down, so what it shows on return is judged first.
  document.addEventListener("visibilitychange", () => {
    judge();
    update(false);
  });
  setInterval(judge, 500);
  setTimeout(poll, EVERY_MS);
  judge();
  return () => update(true);
}
