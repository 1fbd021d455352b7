// Changes to a newer build, on a page that runs neither the app nor Python.
//
// In Chromium, a request that comes as the old service worker stops starts it again, and puts the change off by
// minutes. By then a game might have begun.

import { h } from "../static/js/lib/dom.js";
import { t } from "../static/js/lib/i18n.js";
import { never } from "../static/js/lib/lifetime.js";
import { showPage } from "../static/js/ui/layout.js";
import { ROOT } from "./build.js";

const QUERY = "?update";
const ATTEMPTS = 4; // a page that has just gone can still count as a tab
const PAUSE_MS = 250;

export const isUpdating = () => location.search === QUERY;
export const beginUpdate = () => location.replace(new URL(QUERY, ROOT));

/** Resolves only on a refusal. @param {ServiceWorker} newer @returns {Promise<unknown>} */
function askToTakeOver(newer) {
  const { port1, port2 } = new MessageChannel();
  newer.postMessage("activate", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = () => setTimeout(resolve, PAUSE_MS);
  });
}

/** Goes to the newer build's home page. Resolves only if another tab stands in the way. */
export async function finishUpdate() {
  const leave = () => {
    location.replace(ROOT);
    return never;
  };
  showPage(
    h("main", "message-page", h("h1", {}, t("Updating…")), h("p", {}, t("Your games stay as they are."))),
  );
  const newer = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!newer) return leave();
  newer.onstatechange = leave;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) await askToTakeOver(newer);
  newer.onstatechange = null;
  history.replaceState(null, "", ROOT);
}
