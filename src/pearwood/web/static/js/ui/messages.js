// Telling the player something: aloud, in passing, or in a dialog.

import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sentence } from "../lib/wording.js";
import { iconButton } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */

const TOAST_MS = 6000;
export const liveRegion = h("div", { class: "visually-hidden", role: "log" });
/** It stands under the top bar, unless the page has a better place for it. */
export const toasts = h("div", { class: "toasts", role: "alert" });

/** For screen readers. @param {string} text */
export function announce(text) {
  liveRegion.append(h("p", {}, text));
  if (liveRegion.childElementCount > 8) liveRegion.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const note = h("p", "toast", text);
  fill(toasts, note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export const clearToast = () => fill(toasts);

/** @param {unknown} error */
export const errorMessage = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const showError = (error) => toast(errorMessage(error));

/** Opens a modal dialog, which leaves the page when it closes. @param {string} title @param {...Child} content @returns {HTMLDialogElement} */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("Close"), () => dialog.close());
  const header = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, header, h("div", "dialog-body", ...content));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} text @param {string} yes @param {string} no @returns {Promise<boolean>} */
export function askToConfirm(title, text, yes, no) {
  const decline = button(no, () => dialog.close());
  const agree = button(yes, () => dialog.close("yes"), "primary");
  const dialog = openDialog(title, h("p", {}, text), h("div", "actions", decline, agree));
  decline.focus({ preventScroll: true });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
