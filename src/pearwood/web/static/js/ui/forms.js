// Forms and their fields.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { profileStorage } from "../lib/storage.js";
import { errorMessage } from "./messages.js";

/** @import { Child } from "../lib/dom.js" */

const SLOW_MS = 1000;

/** A field beside its label. @param {string} label @param {HTMLElement} field */
export const row = (label, field) => h("label", "row", h("span", {}, label), field);

export const nameField = (value = profileStorage.read("name", "")) =>
  row(
    t("Your name, if you like"),
    h("input", { name: "name", maxlength: 30, autocomplete: "nickname", value }),
  );

/** A form that says why it failed, and cannot be sent twice at once. @param {(data: FormData) => Promise<unknown>} send @param {string} label @param {...Child} fields */
export function form(send, label, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { type: "submit", class: "button primary" }, label);
  let sending = false;
  const element = h("form", {}, ...fields, h("div", "actions", problem, submit));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    problem.textContent = "";
    const slow = setTimeout(() => fill(submit, t("Sending…")), SLOW_MS);
    try {
      await send(new FormData(element));
    } catch (error) {
      problem.textContent = errorMessage(error);
      sending = false;
    } finally {
      clearTimeout(slow);
      fill(submit, label);
    }
  });
  return element;
}

/** @param {Record<string, string>} options */
export function select(options) {
  return h("select", {}, ...Object.entries(options).map(([value, text]) => h("option", { value }, text)));
}

/** A row of radio buttons. @param {string} legend @param {string} name @param {string} chosen @param {Record<string, string>} options */
export function choice(legend, name, chosen, options) {
  const checked = chosen in options ? chosen : Object.keys(options)[0];
  const segments = h("div", { class: "segments", "data-name": name });
  for (const [value, text] of Object.entries(options)) {
    const input = h("input", { type: "radio", name, value, checked: value === checked });
    segments.append(h("label", {}, input, h("span", {}, text)));
  }
  return h("fieldset", {}, h("legend", {}, legend), segments);
}

/** @param {HTMLElement} field  From `choice`. */
export const chosenIn = (field) => [...field.querySelectorAll("input")].find(({ checked }) => checked)?.value;

/** Options for `choice`: the numbers from `least` to `most`. @param {number} least @param {number} most */
export const numberOptions = (least, most) =>
  Object.fromEntries(Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]));
