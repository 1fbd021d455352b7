// What every page has around it.

import { hrefOf } from "../lib/address.js";
import { fill, h, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { listen } from "../lib/lifetime.js";
import { browserStorage } from "../lib/storage.js";
import { clearBanner, drawBanner } from "./banner.js";
import { icon, iconButton } from "./icons.js";
import { askLanguage } from "./language-dialog.js";
import { announce, clearToast, liveRegion, toasts } from "./messages.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */

const LOGO = new URL("../../icon.svg", import.meta.url).href;

/** A line above every page, for what holds until further notice. */
export const standingNote = h("p", { class: "standing-note", role: "alert", hidden: true });

/** The top bar's last place. What is put there stands in for the theme's switch, so that nothing moves. */
export const cornerSlot = h("div", "corner-slot");

/** @type {(() => void)[]} */
let waiting = [];
let shown = false;
let retired = false;

/** For requests that should not hold up the page. @returns {Promise<void>} */
export const pageShown = () => new Promise((resolve) => (shown ? resolve() : waiting.push(resolve)));

/** The page that has been left stays in view until the next is shown, but takes no input. */
export function retirePage() {
  [waiting, shown, retired] = [[], false, true];
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  for (const part of document.querySelectorAll("main, .top-bar > .button")) set(part, { inert: true });
  document.title = "Pearwood";
  fill(liveRegion);
  fill(cornerSlot);
  clearToast();
  clearBanner();
}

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
  listen(window, "storage", draw); // another tab has changed it
  return element;
}

/** @param {HTMLElement} main @param {...Child} extras  For the top bar. */
export function showPage(main, ...extras) {
  const { dataset } = document.documentElement;
  const theme = toggle(
    () => (dataset.theme === "dark" ? ["sun", t("Use the light theme")] : ["moon", t("Use the dark theme")]),
    () => {
      dataset.theme = dataset.theme === "dark" ? "light" : "dark";
      browserStorage.write("theme", dataset.theme);
    },
  );
  const sound = toggle(
    () =>
      browserStorage.read("muted", false) ? ["muted", t("Turn sounds on")] : ["sound", t("Turn sounds off")],
    () => browserStorage.write("muted", !browserStorage.read("muted", false)),
  );
  const logo = h("img", { src: LOGO, alt: "", width: 28, height: 28 });
  const home = { class: "brand", href: hrefOf("/"), "aria-label": t("Pearwood home") };
  const brand = h("a", home, logo, h("span", {}, "Pearwood"));
  const language = iconButton("globe", t("Language"), askLanguage);
  const topBar = h(
    "header",
    "top-bar",
    brand,
    ...extras,
    h("div", "top-bar-end", language, sound, theme, cornerSlot),
  );
  fill(document.body, standingNote, topBar, !main.contains(toasts) && toasts, main, liveRegion);
  drawBanner();
  if (retired) {
    // What a browser does by itself for a new document.
    scrollTo(0, 0);
    announce(document.querySelector("h1")?.textContent ?? "");
  }
  [shown, retired] = [true, false];
  for (const resume of waiting.splice(0)) resume();
}

/** A page's own control for the top bar. @param {IconName} name @param {string} label @param {{href: string} | {onclick: () => unknown}} does */
export const cornerButton = (name, label, does) =>
  h(
    "href" in does ? "a" : "button",
    { class: "button quiet corner-button", ...does },
    icon(name),
    h("span", {}, label),
  );

/** A page that is only a message. @param {string} title @param {string} text */
export function showMessagePage(title, text) {
  const home = h("a", { class: "button primary", href: hrefOf("/") }, t("Choose a game"));
  showPage(h("main", "message-page", h("h1", {}, title), h("p", {}, text), home));
}
