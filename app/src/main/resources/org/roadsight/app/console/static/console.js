/** What every page does: keys, the theme, and telling the user how htmx's calls ended. */
import { report, reportSilence } from "./calls.js";
import { showKeys } from "./keys.js";

document.getElementById("show-keys")?.addEventListener("click", showKeys);

document.getElementById("switch-theme")?.addEventListener("click", () => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = other === system ? "" : other;
  localStorage.setItem("theme", root.dataset.theme);
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  /** @type {XMLHttpRequest} */
  const xhr = /** @type {CustomEvent} */ (event).detail.xhr;
  report(xhr.status, xhr.responseText, xhr.getResponseHeader("X-Toast"));
});
document.addEventListener("htmx:sendError", reportSilence);

// A form with data-submit-on-change, such as a row of filters, needs no button.
document.addEventListener("change", (event) => {
  const form = /** @type {HTMLInputElement} */ (event.target).form;
  if (form?.hasAttribute("data-submit-on-change")) {
    form.requestSubmit();
  }
});

// A page that the Back button revives from memory could show a picture that has since been masked.
addEventListener("pageshow", (event) => event.persisted && location.reload());
