// Redrawing a page that changes by itself, without taking the focus or a finger's target away.

import { after, listen } from "../lib/lifetime.js";

/** @import { Child } from "../lib/dom.js" */

const SETTLE_MS = 300; // a tap's click comes a little after the finger has gone
const LONGEST_HOLD_MS = 3000;

/** @param {Node} node */
const kindOf = (node) => `${node.nodeName} ${(node instanceof HTMLElement && node.dataset.key) || ""}`;

/**
 * Like `fill`, but an element that is there already, with the same tag and `data-key`, stays and is made like the
 * new one. Of its listeners only the property `onclick` is renewed, so make buttons with `control`.
 * @param {Element} parent @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(kindOf(node), [...(spare.get(kindOf(node)) ?? []), node]);
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const node = typeof child === "string" ? new Text(child) : child;
    const old = spare.get(kindOf(node))?.shift();
    if (old && old !== node) update(old, node);
    return [old ?? node];
  });
  for (const node of [...spare.values()].flat()) node.remove();
  // To move an element blurs it, so the others are moved around the one that holds the focus.
  const anchor = wanted.findIndex((node) => node.contains(document.activeElement));
  if (anchor >= 0) {
    for (let node = wanted[anchor].previousSibling; node; ) {
      const previous = node.previousSibling;
      if (wanted.indexOf(node) > anchor) node.remove();
      node = previous;
    }
  }
  for (const [index, node] of wanted.entries()) {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

/** @param {Node} old @param {Node} model */
function update(old, model) {
  if (!(old instanceof Element && model instanceof Element)) {
    if (old.nodeValue !== model.nodeValue) old.nodeValue = model.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && model instanceof HTMLElement) old.onclick = model.onclick;
  patch(old, ...model.childNodes);
}

/** Gives a button an action that `patch` renews. Without one, it keeps its place and the focus. @param {HTMLElement} element @param {(() => unknown) | false | null} act */
export function control(element, act) {
  element.onclick = act ? () => void act() : null;
  if (!act) element.setAttribute("aria-disabled", "true");
  return element;
}

/** A `draw` that waits while a finger or a mouse button is down. @param {() => void} draw */
export function whenStill(draw) {
  let [held, due, timer] = [false, false, 0];
  const hold = (/** @type {number} */ milliseconds) => {
    held = true;
    clearTimeout(timer);
    timer = after(milliseconds, () => {
      held = false;
      if (due) request();
    });
  };
  const request = () => {
    due = held;
    if (!held) draw();
  };
  listen(document, "pointerdown", () => hold(LONGEST_HOLD_MS));
  for (const kind of ["pointerup", "pointercancel"]) listen(document, kind, () => hold(SETTLE_MS));
  listen(document, "click", () => hold(0));
  return request;
}
