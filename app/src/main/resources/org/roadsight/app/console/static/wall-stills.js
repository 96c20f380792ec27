/**
 * Loads cameras' pictures. Each may cost the server a pass of the redaction gate, so only those in
 * view are asked for, one at a time and the oldest first, with a rest that grows with the cost.
 */

const SOONEST_AGAIN_MS = 2000;
const IDLE_MS = 250;
const GIVE_UP_MS = 20_000;

/** @type {WeakMap<HTMLImageElement, {frame: string | undefined, time: number}>} */
const loaded = new WeakMap();

/** @param {HTMLElement} live */
export async function showStills(live) {
  for (;;) {
    const next = document.hidden || live.inert ? undefined : due(live);
    const began = Date.now();
    const refresh = next && loaded.has(next);
    if (next) {
      await load(next);
    }
    const rest = next ? (refresh ? 3 * (Date.now() - began) : 0) : IDLE_MS;
    await new Promise((wake) => setTimeout(wake, rest));
  }
}

/** @param {HTMLElement} live */
function due(live) {
  /** @param {HTMLImageElement} image */
  const time = (image) => loaded.get(image)?.time ?? 0;
  return /** @type {HTMLImageElement[]} */ ([...live.querySelectorAll("img[data-picture]")])
    .filter((it) => loaded.get(it)?.frame !== it.dataset.frame && Date.now() - time(it) > SOONEST_AGAIN_MS)
    .filter((it) => it.getBoundingClientRect().bottom > 0 && it.getBoundingClientRect().top < innerHeight)
    .sort((one, other) => time(one) - time(other))[0];
}

/** @param {HTMLImageElement} image */
async function load(image) {
  const { picture = "", frame } = image.dataset;
  const response = fetch(picture, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  const jpeg = await response.then((it) => (it.ok ? it.blob() : null)).catch(() => null);
  const old = image.src;
  if (jpeg) {
    image.src = URL.createObjectURL(jpeg);
    await image.decode().catch(() => {});
    // The picture stays on show, and nothing is left to free when its tile goes.
    URL.revokeObjectURL(image.src);
  } else if (old) {
    image.removeAttribute("src");
  }
  loaded.set(image, { frame: jpeg ? frame : undefined, time: Date.now() });
}
