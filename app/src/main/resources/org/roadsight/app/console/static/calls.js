/** Calls to the server, whose failures the user is told of in words. */
import { toast } from "./toasts.js";

/**
 * Gets an address, or posts to it if there is a body: a form's fields as such, anything else as JSON.
 *
 * @param {string} address
 * @param {unknown} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response | null>} null if it failed, which has then been shown
 */
export async function call(address, body = undefined, signal = undefined) {
  try {
    const response = await fetch(address, { ...request(body), signal });
    report(response.status, response.ok ? "" : await response.text(), response.headers.get("X-Toast"));
    return response.ok ? response : null;
  } catch {
    if (!signal?.aborted) {
      reportSilence();
    }
    return null;
  }
}

/**
 * @param {unknown} body
 * @returns {RequestInit}
 */
function request(body) {
  if (body === undefined) {
    return {};
  }
  return body instanceof URLSearchParams || body instanceof FormData
    ? { method: "POST", body: new URLSearchParams([...body].map(([name, value]) => [name, String(value)])) }
    : { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/**
 * @param {number} status
 * @param {string} sentence the body of a failure
 * @param {string | null} encodedToast
 */
export function report(status, sentence, encodedToast) {
  if (status === 401) {
    const signIn = `/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`;
    toast(sentence, "conflict", { label: "Sign in", run: () => location.assign(signIn) });
  } else if (status === 409) {
    toast(sentence, "conflict", { label: "Reload", run: () => location.reload() });
    document.dispatchEvent(new CustomEvent("conflict", { detail: sentence }));
  } else if (status >= 400) {
    // A proxy's own errors are whole pages.
    toast(/^\s*(<|$)/.test(sentence) ? `The server answered with status ${status}.` : sentence, "bad");
  } else if (encodedToast) {
    toast(decodeURIComponent(encodedToast));
  }
}

export function reportSilence() {
  toast("The server does not answer, so your last step may not be stored.", "bad");
}
