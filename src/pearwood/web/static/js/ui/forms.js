// Forms and their fields.

import { fill, h } from "../lib/dom.js";
import { browserStorage } from "../lib/storage.js";
import { errorMessage } from "./messages.js";

/** @import { Child } from "../lib/dom.js" */

const SLOW_MS = 1000;

export function nameField(value = browserStorage.read("name", "")) {
  const input = h("input", {
    name: "name",
    maxlength: 30,
    autocomplete: "nickname",
    value,
  });
  return h("label", "row", h("span", {}, "Your name, if you like"), input);
}

/** A form that says why it failed, and cannot be sent twice at once. @param {(data: FormData) => Promise<unknown>} send @param {string} label @param {...Child} fields */
export function form(send, label, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", "button primary", label);
  let sending = false;
  const element = h("form", {}, ...fields, h("div", "actions", problem, submit));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    problem.textContent = "";
    const slow = setTimeout(() => fill(submit, "Sending…"), SLOW_MS);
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
  const labels = Object.entries(options).map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === checked }),
      h("span", {}, text),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, legend),
    h("div", { class: "segments", "data-name": name }, ...labels),
  );
}

/** @param {HTMLElement} field  From `choice`. */
export const chosenIn = (field) => [...field.querySelectorAll("input")].find(({ checked }) => checked)?.value;

/** Options for `choice`, up to 6. @param {number} least */
export const pipOptions = (least) =>
  Object.fromEntries([0, 1, 2, 3, 4, 5, 6].slice(least).map((pips) => [pips, String(pips)]));
