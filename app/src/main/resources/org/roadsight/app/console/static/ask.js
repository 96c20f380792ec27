/** Sends the question to each chosen model, and shows the answers as they are written. */
import { pictures } from "./ask-pictures.js";
import { call } from "./calls.js";
import { one } from "./dom.js";
import { toast } from "./toasts.js";

/** @typedef {{state?: string, text?: string, boxes?: string, done?: string, failure?: string}} Line */

const form = one("#inquiry", HTMLFormElement);
const question = one("textarea", HTMLTextAreaElement, form);
const stop = one("#stop", HTMLButtonElement);
const columns = [...form.querySelectorAll("section")].map((card) => ({
  card,
  model: one("select", HTMLSelectElement, card),
  text: one(".text", HTMLElement, card),
  drawn: one(".drawn", HTMLElement, card),
  state: one(".state", HTMLElement, card),
}));
let asking = new AbortController();

async function ask() {
  const shots = pictures();
  if (shots.length === 0) {
    toast("Pick or drop a picture first.", "bad");
    return;
  }
  reset();
  const { signal } = asking;
  const sources = await Promise.all(
    shots.map(async ({ camera, name, frame, file }) => ({ camera, name, frame, bytes: file && (await base64(file)) })),
  );
  stop.disabled = signal.aborted;
  const chosen = columns.filter((it) => it.model.value);
  await Promise.all(chosen.map((it) => answer(it, sources, shots[0].url, signal)));
  if (!signal.aborted) {
    stop.disabled = true;
  }
}

/**
 * @param {typeof columns[0]} column
 * @param {unknown[]} sources
 * @param {string} picture the address of the one that boxes are drawn on
 * @param {AbortSignal} signal
 */
async function answer({ card, model, text, drawn, state }, sources, picture, signal) {
  card.ariaBusy = "true";
  state.textContent = "Sending…";
  let ending = "The answer broke off.";
  try {
    const response = await call("/ask/answer", { model: model.value, question: question.value, pictures: sources }, signal);
    ending = response ? ending : "No answer.";
    for await (const line of response?.body ? lines(response.body) : []) {
      state.textContent = line.state ?? (line.text ? "Writing…" : state.textContent);
      text.append(line.text ?? "");
      if (line.boxes) {
        drawn.innerHTML = line.boxes;
        one("img", HTMLImageElement, drawn).src = picture;
      }
      if (line.failure) {
        drawn.append(Object.assign(document.createElement("p"), { className: "notice bad", textContent: line.failure }));
      }
      ending = line.done ?? (line.failure ? "No answer." : ending);
    }
  } catch {
    // The connection was lost, which the ending says, or the user has moved on.
  }
  if (!signal.aborted) {
    card.ariaBusy = "false";
    state.textContent = ending;
  }
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<Line>}
 */
async function* lines(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    yield* whole.map((it) => JSON.parse(it));
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => {
      toast(`${file.name} can no longer be read. Remove it, and open it again.`, "bad");
      reject(reader.error);
    };
    reader.readAsDataURL(file);
  });
}

function halt() {
  asking.abort();
  asking = new AbortController();
  stop.disabled = true;
  for (const { card, state } of columns.filter((it) => it.card.ariaBusy === "true")) {
    card.ariaBusy = "false";
    state.textContent = "Stopped.";
  }
}

/** No answer stays beside other pictures or under another model's name, and the address can be shared. */
function reset() {
  halt();
  const query = new URLSearchParams(pictures().flatMap((it) => (it.frame ? [["frame", it.frame]] : [])));
  for (const { card, model, text, drawn, state } of columns) {
    card.className = `card stack answer ${model.selectedOptions[0]?.dataset.hue ?? ""}`;
    for (const part of [text, drawn, state]) {
      part.replaceChildren();
    }
    query.set(model.name, model.value);
  }
  query.set("question", question.value);
  history.replaceState(null, "", `?${query}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
question.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
});
for (const button of form.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    question.value = button.getAttribute("data-example") ?? "";
    question.focus();
  });
}
stop.addEventListener("click", halt);
for (const source of [one("#shots", HTMLElement), ...columns.map((it) => it.model)]) {
  source.addEventListener("change", reset);
}
reset();
