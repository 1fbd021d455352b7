// Renders messages, the page's own and the back end's, as pearwood/messages.py does.
//
// Call `t`, `tn` and `tp` only when drawing, since the language can change while the document lasts. A constant
// holds a `msg`. `python -m tools.catalogues` finds all these calls, so their texts must be literals.

/** @import { Message } from "../types.js" */
/** @typedef {{plurals: number[], messages: Record<string, string[]>}} Catalogue */

/**
 * The names of a text's placeholders, so that tsc finds a value that is missing.
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Lowercase<Name extends `${infer Bare}:${string}` ? Bare : Name> | Names<Rest> : never} Names
 */
/**
 * @template {string} Name
 * @typedef {[Name] extends [never] ? [] : [Record<Name, string | number | Message | Node>]} Values
 */

const PLACEHOLDER = /\{(\w+(?::[^{}]+)?)\}/;
/** @type {Record<string, Intl.NumberFormatOptions>} */
const STYLES = {
  ",": {},
  ".0%": { style: "percent" },
  ".1f": { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  ".2f": { minimumFractionDigits: 2, maximumFractionDigits: 2 },
};

/** Null for English. @type {Catalogue | null} */
let catalogue = null;
let locale = "en";

/** @param {Catalogue | null} chosen @param {string} tag  For dates and numbers. */
export function useCatalogue(chosen, tag) {
  [catalogue, locale] = [chosen, tag];
}

/** @template {string} Text @param {Text} id @param {Values<Names<Text>>} values @returns {Message} */
export const msg = (id, ...values) => ({ id, values: values[0] });

/** As gettext's ngettext. @template {string} Text @param {string} id @param {Text} plural @param {number} count @param {Values<Exclude<Names<Text>, "count">>} values @returns {Message} */
export const nmsg = (id, plural, count, ...values) => ({ id, plural, values: { count, ...values[0] } });

/** @template {string} Text @param {Text} id @param {Values<Names<Text>>} values */
export const t = (id, ...values) => render({ id, values: values[0] });

/** @template {string} Text @param {string} id @param {Text} plural @param {number} count @param {Values<Exclude<Names<Text>, "count">>} values */
export const tn = (id, plural, count, ...values) => render({ id, plural, values: { count, ...values[0] } });

/** As gettext's pgettext, for a word that has several meanings. @param {string} context @param {string} id */
export const tp = (context, id) => render({ id, context });

/** A string has been rendered already. @param {Message | string | null | undefined} message @returns {string} */
export const render = (message) =>
  typeof message === "string" ? message : message ? parts(message).join("") : "";

/** For a message with elements among its values. @param {Message} message @param {Record<string, Node>} [shown]  In place of some values. @returns {(string | Node)[]} */
export function parts(message, shown = {}) {
  return template(message)
    .split(PLACEHOLDER)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      const [name, style] = part.split(":");
      const value = /** @type {any} */ (shown[name] ?? message.values?.[name.toLowerCase()]);
      if (typeof value === "number") return style ? formatNumber(value, style) : String(value);
      if (value.nodeType) return value;
      return name === name.toLowerCase() ? render(value) : capital(render(value));
    });
}

/** @param {Message} message */
function template({ id, plural, context, values }) {
  const count = Number(values?.count);
  const key = context ? `${context}\x04${id}` : id;
  if (!catalogue || !Object.hasOwn(catalogue.messages, key)) return plural && count !== 1 ? plural : id;
  const forms = catalogue.messages[key];
  return forms[catalogue.plurals[count < 100 ? count : 100 + (count % 100)]] ?? forms[0];
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Those that are not empty, one after another. @param {...(string | false | null | undefined)} texts */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @param {number} value @param {string} style  As in a placeholder. */
export const formatNumber = (value, style) => value.toLocaleString(locale, STYLES[style]);

/** @param {Date} date */
export const dayAndMonth = (date) => date.toLocaleDateString(locale, { day: "numeric", month: "short" });
