// How far Python has loaded: on the home page, or where the player is waiting for it.

import { h, set } from "../static/js/lib/dom.js";
import { showPage } from "../static/js/ui/layout.js";

/** @type {HTMLElement[]} */
const views = [];
let words = "Fetching the games…";
/** From 0 to 1. Starting Python cannot be measured. @type {number | null} */
let share = 0;
let ready = false;

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @param {HTMLElement} view */
function draw({ children: [text, bar] }) {
  text.textContent = words;
  set(bar, { value: share });
}

/** @param {{done: number, total: number, stalled: boolean}} download */
export function showProgress({ done, total, stalled }) {
  const amount = `${megabytes(done)} of ${megabytes(total)} MB`;
  share = done < total ? done / total : null;
  if (share === null) words = "Starting…";
  else words = stalled ? `Waiting for a connection, at ${amount}` : `Fetching the games: ${amount}`;
  for (const view of views) draw(view);
}

export function hideProgress() {
  ready = true;
  for (const view of views.splice(0)) view.remove();
}

/** It keeps itself up to date, and leaves the page once Python has started. */
export function progressView() {
  if (ready) return null;
  const view = h("div", "loading", h("span"), h("progress", { "aria-label": "Getting the games ready" }));
  views.push(view);
  draw(view);
  return view;
}

/** Someone has pressed a dialog's button, and waits. */
export function showProgressInDialog() {
  const actions = document.querySelector("dialog[open] form > .actions");
  if (!ready && actions && !actions.querySelector(".loading")) actions.prepend(progressView() ?? "");
}

/** Stands in for a page that needs Python. */
export function showWaitingPage() {
  if (!ready) showPage(h("main", "message-page", h("h1", {}, "Getting the board ready"), progressView()));
}
