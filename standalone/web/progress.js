// How far Python has loaded: in a corner, or where the player is waiting for it.

import { h, set } from "../static/js/lib/dom.js";
import { showPage } from "../static/js/ui/layout.js";

const bar = h("progress", { "aria-label": "Getting the games ready" });
const text = h("span", {}, "Starting…");
const progress = h("div", "loading", text, bar);
let ready = false;

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @param {{done: number, total: number, stalled: boolean}} download */
export function showProgress({ done, total, stalled }) {
  const amount = `${megabytes(done)} of ${megabytes(total)} MB`;
  if (done === total) text.textContent = "Starting…";
  else
    text.textContent = stalled ? `Waiting for a connection, at ${amount}` : `Fetching the games: ${amount}`;
  set(bar, { max: total, value: done < total ? done : null }); // starting cannot be measured
}

export function hideProgress() {
  ready = true;
  progress.remove();
}

/** For the home page. */
export const progressIfLoading = () => !ready && progress;

/** Someone has pressed a dialog's button, and waits. */
export function showProgressInDialog() {
  if (!ready) document.querySelector("dialog[open] form > .actions")?.prepend(progress);
}

/** Stands in for a page that needs Python. */
export function showWaitingPage() {
  if (ready) return;
  showPage(h("main", "message-page", h("h1", {}, "Getting the board ready"), progress));
}
