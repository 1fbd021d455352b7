// What the club's pages are put together from.

import { control } from "../../club/patch.js";
import { hrefOf } from "../../lib/address.js";
import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { form } from "../../ui/forms.js";
import { cornerButton, showPage } from "../../ui/layout.js";
import { openDialog, showError } from "../../ui/messages.js";

/** @import { Child } from "../../lib/dom.js" */

/** With the way back to the club's own page. @param {HTMLElement} main @param {string} title */
export function showClubPage(main, title) {
  showPage(main, cornerButton("people", t("Club"), { href: hrefOf("/club") }));
  document.title = `${title} · Pearwood`;
}

/** @param {string} key @param {string} title @param {Child} action  Beside the title. @param {...Child} content */
export const section = (key, title, action, ...content) =>
  h(
    "section",
    { class: `club-section ${key}`, "data-key": key },
    h("header", {}, h("h2", {}, title), action),
    ...content,
  );

/** @param {Child[]} items @param {string} [otherwise] */
export const rows = (items, otherwise = "") =>
  items.length ? h("ul", "club-rows", ...items) : otherwise && h("p", "small", otherwise);

/** One that a redraw can keep. @param {string} label @param {() => unknown} act */
export const action = (label, act, kind = "") =>
  control(h("button", { class: `button ${kind}`, "data-key": label }, label), act);

/** @param {string} label @param {string} address */
export const linkButton = (label, address, kind = "") =>
  h("a", { class: `button ${kind}`, href: hrefOf(address) }, label);

/** A line that says what a button is for. @param {string} text @param {...Child} buttons */
export const setting = (text, ...buttons) =>
  h("li", {}, h("p", "row-text", text), h("div", "row-actions", ...buttons));

/** A field under its label. @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", "field-label", label, input);

/** @param {string} label */
export const nameInput = (label, value = "") =>
  field(label, h("input", { name: "name", value, required: true, maxlength: 30, autocomplete: "off" }));

/**
 * A form in a dialog, which closes once it has been sent.
 * @param {string} title @param {string} label @param {(data: FormData) => Promise<unknown>} send @param {...Child} fields
 */
export function askForm(title, label, send, ...fields) {
  const element = form(
    async (data) => {
      await send(data);
      dialog.close();
    },
    label,
    ...fields,
  );
  const dialog = openDialog(title, element);
  /** @type {HTMLElement | null} */
  const first = element.querySelector("input:not([type=radio]):not(details *), [type=submit]");
  first?.focus({ preventScroll: true });
  return dialog;
}

/** The same for what cannot be undone, where Enter declines. @type {typeof askForm} */
export function askFirst(title, label, send, ...fields) {
  const dialog = askForm(title, label, send, ...fields);
  const cancel = button(t("Cancel"), () => dialog.close());
  dialog.querySelector("[type=submit]")?.before(cancel);
  cancel.focus({ preventScroll: true });
  return dialog;
}

/** For a button that sends a request: it says if that fails, and does nothing more meanwhile. @param {() => Promise<unknown>} act */
export function once(act) {
  let acting = false;
  return async () => {
    if (acting) return;
    acting = true;
    await act().catch(showError);
    acting = false;
  };
}
