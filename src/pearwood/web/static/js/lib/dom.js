// Building the page. Strings only ever become text nodes, so nobody's name or comment can become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * A button submits no form unless its `type` says so.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes]  A string is a class. `onclick` and the like are listeners.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") set(element, { type: "button" });
  set(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export function button(label, onclick, kind = "") {
  return h("button", { class: `button ${kind}`, onclick: () => onclick() }, label);
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** One that is lost never resolves: boot/recover.js reloads the page. @param {URL} url */
export function loadStylesheet({ href }) {
  if (!stylesheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    stylesheets.set(href, new Promise((resolve) => link.addEventListener("load", resolve)));
    document.head.append(link);
  }
  return stylesheets.get(href);
}

/** Has the browser save a file. @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it only once the player has agreed
}
