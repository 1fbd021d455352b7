// Which language the app is in, and fetching its catalogue.

import { useCatalogue } from "./i18n.js";
import { browserStorage } from "./storage.js";

const FETCH_MS = 10_000;
const page = document.documentElement;

/** By code. @type {Record<string, {name: string}>} */
export const LANGUAGES = JSON.parse(
  /** @type {HTMLElement} */ (document.getElementById("languages")).innerHTML,
);

/** The window fires this once the player has chosen another. */
export const LANGUAGE_CHANGED = "language-changed";

let loaded = "";
let latest = "";

/** Loads the one that was last chosen, here or in another tab; or else the one that boot/language.js found. */
export function loadLanguage() {
  const chosen = browserStorage.read("language", "");
  return load(Object.hasOwn(LANGUAGES, chosen) ? chosen : page.lang);
}

/** If its catalogue does not arrive, nothing changes. @param {string} code */
export async function chooseLanguage(code) {
  const before = loaded;
  await load(code);
  if (loaded !== code) return; // another has been chosen since
  browserStorage.write("language", code);
  if (code !== before) dispatchEvent(new Event(LANGUAGE_CHANGED));
}

/** @param {string} code */
async function load(code) {
  latest = code;
  if (code === loaded) return;
  const catalogue = code === "en" ? null : await fetchCatalogue(code);
  if (code !== latest) return;
  useCatalogue(catalogue, regional(code));
  page.lang = loaded = code;
}

/** @param {string} code */
async function fetchCatalogue(code) {
  const url = new URL(`../../locales/${code}.json`, import.meta.url);
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** Dates and numbers follow the player's region too, if the browser names one. @param {string} code */
const regional = (code) =>
  navigator.languages.find((tag) => new RegExp(`^${code}-[A-Z]{2}$`).test(tag)) ?? code;
