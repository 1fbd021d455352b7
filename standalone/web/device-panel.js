// The home page's line about this device: offline, installing, updates and licences.

import { button, fill, h } from "../static/js/lib/dom.js";
import { msg, render, t } from "../static/js/lib/i18n.js";
import { listen } from "../static/js/lib/lifetime.js";
import { openDialog } from "../static/js/ui/messages.js";
import { ROOT } from "./build.js";
import { progressView } from "./progress.js";
import { status } from "./updates.js";
import { beginUpdate } from "./updating.js";

const OFFLINE = {
  loading: msg("Your games stay on this device."),
  ready: msg("Ready to play offline. Your games stay on this device."),
  impossible: msg("Your games stay on this device. In this browser, opening Pearwood needs a connection."),
};

/** Chromium's own offer, if it has made one. @type {{prompt(): Promise<unknown>} | null} */
let offer = null;
let installed = matchMedia("(display-mode: standalone)").matches;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // its banner would cover a first game
  offer = /** @type {any} */ (event);
});
addEventListener("appinstalled", () => {
  installed = true;
  status.dispatchEvent(new Event("change"));
});

function install() {
  if (offer) {
    offer.prompt();
    offer = null; // it works once
    return;
  }
  const step = (/** @type {string} */ where, /** @type {string} */ how) =>
    h("p", {}, h("strong", {}, where), " ", how);
  openDialog(
    t("Put Pearwood on your home screen"),
    step(t("iPhone or iPad:"), t("Press Share, then Add to Home Screen.")),
    step(t("Elsewhere:"), t("Open the browser’s menu, and choose Install or Add to Home screen.")),
    h(
      "p",
      "small",
      t(
        "Safari clears a site’s games after seven days without a visit, unless it is on the home screen. There it starts with no games, so save a backup here first, and restore it there.",
      ),
    ),
  );
}

export function aboutDevice() {
  const text = h("p", { role: "status" });
  const installer = button(t("Install"), install);
  const updater = button(t("Update"), beginUpdate, "primary");
  const licences = h(
    "a",
    { class: "button quiet", href: new URL("licences/index.txt", ROOT).href },
    t("Licences"),
  );
  const draw = () => {
    fill(
      text,
      status.update
        ? t("A newer Pearwood is ready. Your games stay as they are.")
        : render(OFFLINE[status.offline]),
    );
    updater.hidden = !status.update;
    installer.hidden = installed || !updater.hidden || status.offline === "impossible";
  };
  listen(status, "change", draw);
  draw();
  const actions = h("div", "actions", updater, installer, licences);
  return h("aside", { class: "device", "aria-label": t("This device") }, text, actions, progressView());
}
