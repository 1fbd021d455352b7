// What every page has around it.

import { fill, h, set } from "../lib/dom.js";
import { browserStorage } from "../lib/storage.js";
import { drawBanner } from "./banner.js";
import { icon, iconButton } from "./icons.js";
import { liveRegion, toasts } from "./messages.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */

let onShown = () => {};
/** For requests that should not hold up the page. @type {Promise<void>} */
export const pageShown = new Promise((resolve) => {
  onShown = resolve;
});

/** @param {() => [IconName, string]} face @param {() => void} change */
function toggle(face, change) {
  const draw = () => {
    const [name, label] = face();
    set(element, { "aria-label": label, title: label });
    fill(element, icon(name));
  };
  const element = iconButton(...face(), () => {
    change();
    draw();
  });
  addEventListener("storage", draw); // another tab has changed it
  return element;
}

/** @param {HTMLElement} main @param {...Child} extras  For the top bar. */
export function showPage(main, ...extras) {
  const { dataset } = document.documentElement;
  const theme = toggle(
    () => (dataset.theme === "dark" ? ["sun", "Use the light theme"] : ["moon", "Use the dark theme"]),
    () => {
      dataset.theme = dataset.theme === "dark" ? "light" : "dark";
      browserStorage.write("theme", dataset.theme);
    },
  );
  const sound = toggle(
    () => (browserStorage.read("muted", false) ? ["muted", "Turn sounds on"] : ["sound", "Turn sounds off"]),
    () => browserStorage.write("muted", !browserStorage.read("muted", false)),
  );
  const home = h(
    "a",
    { class: "brand", href: "/", "aria-label": "Pearwood home" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("span", {}, "Pearwood"),
  );
  fill(
    document.body,
    h("header", "top-bar", home, ...extras, h("div", "top-bar-end", sound, theme)),
    !main.contains(toasts) && toasts,
    main,
    liveRegion,
  );
  drawBanner();
  onShown();
}

/** A page that is only a message. @param {string} title @param {string} text */
export function showMessagePage(title, text) {
  const home = h("a", { class: "button primary", href: "/" }, "Choose a game");
  showPage(h("main", "message-page", h("h1", {}, title), h("p", {}, text), home));
}
