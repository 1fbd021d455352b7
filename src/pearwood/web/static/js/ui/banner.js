// The line at the top of the page that says that the server is not answering. It pushes the page down, so it
// covers nothing.

import { h } from "../lib/dom.js";

const banner = h("p", { class: "banner", role: "alert" });
/** What each of those who wait for the server has to say. @type {Map<object, string>} */
const texts = new Map();
let onShown = () => {};
/** @returns {Promise<void>} */
const nextShowing = () =>
  new Promise((resolve) => {
    onShown = resolve;
  });
let shown = nextShowing();

/** @param {object} owner @param {string} text */
export function showBanner(owner, text) {
  texts.set(owner, text);
  onShown();
  drawBanner();
}

/** @param {object} owner */
export function hideBanner(owner) {
  if (texts.delete(owner) && !texts.size) shown = nextShowing();
  drawBanner();
}

/** For when those who waited have gone with their page. */
export function clearBanner() {
  texts.clear();
  shown = nextShowing();
  drawBanner();
}

/** Resolves once the banner shows, so that input need not queue up behind an outage. */
export const outage = () => shown;

export function drawBanner() {
  const [text] = texts.values();
  if (!text) return banner.remove();
  if (banner.textContent !== text) banner.textContent = text;
  if (!banner.isConnected) document.body.prepend(banner);
}
