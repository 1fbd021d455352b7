// The page's end of the service worker: whether the site works offline, and whether a newer one has come.

import { ROOT } from "./build.js";

const RETRY_MS = 20_000;
const CHECK_MS = 3_600_000;

/** @typedef {"loading" | "ready" | "impossible"} Offline */

/** It fires "change". */
export const status = Object.assign(new EventTarget(), {
  offline: /** @type {Offline} */ ("loading"),
  /** Whether a newer build has arrived whole. */
  update: false,
});

/** @param {Partial<Pick<typeof status, "offline" | "update">>} news */
function report(news) {
  Object.assign(status, news).dispatchEvent(new Event("change"));
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const look = () => {
    const { active, waiting } = registration;
    report({ offline: active ? "ready" : "loading", update: Boolean(active && waiting) });
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting])
      if (worker) worker.onstatechange = look;
    look();
  };
  registration.onupdatefound = watch;
  watch();
}

/** Has the whole site cached, and looks for a newer one from time to time. */
export function keepOffline() {
  let [checkedAt, checks] = [0, 0];
  const check = async (/** @type {boolean} */ now) => {
    const pause = status.offline === "ready" ? CHECK_MS : Math.min(CHECK_MS, RETRY_MS * (checks - 1) ** 2);
    if (document.hidden || (!now && Date.now() - checkedAt < pause)) return;
    [checkedAt, checks] = [Date.now(), checks + 1];
    try {
      const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
      follow(registration);
      await registration.update();
    } catch (error) {
      // A TypeError is also how a lost connection shows.
      if (!(error instanceof TypeError && "serviceWorker" in navigator) && status.offline !== "ready")
        report({ offline: "impossible" });
    }
  };
  check(true);
  setInterval(() => check(false), RETRY_MS);
  addEventListener("online", () => check(true));
  document.addEventListener("visibilitychange", () => check(false));
}

/** Resolves once the service worker answers for this page, or cannot, or the time is up. @param {number} milliseconds @returns {Promise<unknown>} */
export function whenCached(milliseconds) {
  return new Promise((resolve) => {
    if (navigator.serviceWorker?.controller || status.offline === "impossible") return resolve(null);
    navigator.serviceWorker?.addEventListener("controllerchange", resolve);
    status.addEventListener("change", () => status.offline === "impossible" && resolve(null));
    setTimeout(resolve, milliseconds);
  });
}
