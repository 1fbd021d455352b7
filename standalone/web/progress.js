// How far Python has loaded: on the home page, or where the player is waiting for it.

import { h, set } from "../static/js/lib/dom.js";
import { msg, render, t } from "../static/js/lib/i18n.js";
import { showPage } from "../static/js/ui/layout.js";

/** @type {HTMLElement[]} */
const views = [];
let words = msg("Fetching the games…");
/** From 0 to 1. Starting Python cannot be measured. @type {number | null} */
let share = 0;
let ready = false;

/** @param {HTMLElement} view */
function draw({ children: [text, bar] }) {
  text.textContent = render(words);
  set(bar, { value: share });
}

/** @param {{done: number, total: number, stalled: boolean}} download */
export function showProgress({ done, total, stalled }) {
  const amount = { done: done / 1e6, total: total / 1e6 };
  share = done < total ? done / total : null;
  if (share === null) words = msg("Starting…");
  else if (stalled) words = msg("Waiting for a connection, at {done:.1f} of {total:.1f} MB", amount);
  else words = msg("Fetching the games: {done:.1f} of {total:.1f} MB", amount);
  for (const view of views) draw(view);
}

export function hideProgress() {
  ready = true;
  for (const view of views.splice(0)) view.remove();
}

/** It keeps itself up to date, and leaves the page once Python has started. */
export function progressView() {
  if (ready) return null;
  const view = h("div", "loading", h("span"), h("progress", { "aria-label": t("Getting the games ready") }));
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
  if (!ready) showPage(h("main", "message-page", h("h1", {}, t("Getting the board ready")), progressView()));
}
