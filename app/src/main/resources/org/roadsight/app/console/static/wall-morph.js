/** Brings a part of the page in line with new HTML, so that focus and loaded pictures stay. */

/**
 * @param {HTMLElement} part
 * @param {string} html
 */
export function morph(part, html) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(part, template.content);
  if (focused?.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * A child is kept for one with the same ID or, if it has none, for the next of the same kind.
 *
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function morphChildren(old, fresh) {
  /** @param {Node} node */
  const key = (node) => `${node.nodeName}#${node instanceof Element ? node.id : ""}`;
  const spare = Map.groupBy([...old.childNodes].reverse(), key);
  const wanted = [...fresh.childNodes].map((child) => {
    const kept = spare.get(key(child))?.pop();
    return kept ? update(kept, child) : child;
  });
  for (const unused of [...spare.values()].flat()) {
    unused.remove();
  }
  let place = old.firstChild;
  for (const child of wanted) {
    if (child === place) {
      place = child.nextSibling;
    } else {
      old.insertBefore(child, place);
    }
  }
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    // The operator opens details, and a script fills in a camera's picture.
    const own = ["open", ...(old.hasAttribute("data-picture") ? ["src"] : [])];
    for (const name of old.getAttributeNames().filter((it) => !fresh.hasAttribute(it) && !own.includes(it))) {
      old.removeAttribute(name);
    }
    for (const { name, value } of [...fresh.attributes].filter((it) => old.getAttribute(it.name) !== it.value)) {
      old.setAttribute(name, value);
    }
    morphChildren(old, fresh);
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}
