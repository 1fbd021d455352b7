// The app as a static site: the same pages, with Python on this device where the server would be.

import { languageReady, reloadWhenReachable, startApp } from "../static/js/app.js";
import { t } from "../static/js/lib/i18n.js";
import { useBackEnd } from "../static/js/net/back-end.js";
import { pageShown } from "../static/js/ui/layout.js";
import { toast } from "../static/js/ui/messages.js";
import { BUILD_URL } from "./build.js";
import { aboutDevice } from "./device-panel.js";
import { fetchPython } from "./download.js";
import { showWaitingPage } from "./progress.js";
import { keepOffline, whenCached } from "./updates.js";
import { finishUpdate, isUpdating } from "./updating.js";
import { WorkerBackEnd } from "./worker-back-end.js";

/** @import { Build } from "./build.js" */

// A Python that starts from the service worker leaves machine code for the next visit, which is worth a short wait.
const CACHING_MS = 3000;

/** @param {Build} build */
function start(build) {
  let download = () => {};
  // On a first visit the download would slow the home page, so it waits until that shows.
  const due = new Promise((resolve) => {
    download = () => resolve(null);
  });
  const python = due.then(async () => {
    const files = await fetchPython(build);
    keepOffline(); // which now finds the largest files in the cache
    await whenCached(CACHING_MS);
    return files;
  });
  const workers = new WorkerBackEnd(build, python);
  useBackEnd({
    fetch: (path, init) => workers.fetch(path, init),
    connect: (path) => workers.connect(path),
    remote: false,
    friendsAt: build.server,
    aboutDevice,
    onOpening() {
      download();
      showWaitingPage();
    },
  });
  startApp();
  const cached = navigator.serviceWorker?.controller;
  if (cached) download();
  else pageShown().then(download);
  // From the cache, the likeliest next page can load while Python does.
  if (cached) pageShown().then(() => import("../static/js/pages/game/page.js"));
}

async function main() {
  const updating = isUpdating();
  if (updating) await languageReady().then(finishUpdate);
  const build = fetch(BUILD_URL).then((response) => response.json());
  start(await build.catch(reloadWhenReachable));
  if (!updating) return;
  await pageShown();
  toast(t("Close Pearwood’s other tabs first, since a game may be going on there."));
}

if (!document.documentElement.hasAttribute("data-unsupported")) main();
