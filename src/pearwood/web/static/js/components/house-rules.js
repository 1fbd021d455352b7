import { h } from "../lib/dom.js";
import { SWITCHES } from "./rules-dialog.js";

/** @import { CatalogueEntry } from "../types.js" */

/** @param {Record<string, string>} options */
export function select(options) {
  return h("select", {}, ...Object.entries(options).map(([value, text]) => h("option", { value }, text)));
}

/** The presets and switches, folded away. @param {CatalogueEntry} entry @param {{rules: string, switches: Record<string, string>}} [chosen] */
export function houseRules({ game, presets }, chosen) {
  const names = Object.keys(presets);
  const edition = select(
    Object.fromEntries(names.map((name) => [name, name === game ? "Standard" : "Classic boxed game"])),
  );
  const repeats = [2, 3, 4, 5, 6, 7, 8, 9].map((times) => [times, `ends it after ${times} times`]);
  /** @type {Record<string, [string, Record<string, string>]>} */
  const questions = {
    ...SWITCHES,
    repeat: ["The same position", { 0: "never ends the game", ...Object.fromEntries(repeats) }],
  };
  const fields = Object.keys(presets[game]).map((name) => {
    const [question, answers] = questions[name] ?? [
      "Turns without progress that end the game (0 for no limit)",
    ];
    const input = answers
      ? select(answers)
      : h("input", { type: "number", min: 0, max: 1000, required: true });
    return { name, input, row: h("label", "row", h("span", {}, question), input) };
  });
  const applyEdition = () => {
    for (const { name, input } of fields) input.value = presets[edition.value][name];
  };
  edition.addEventListener("change", applyEdition);
  edition.value = chosen?.rules.split(",")[0] ?? game;
  for (const { name, input } of fields) input.value = (chosen?.switches ?? presets[game])[name];
  const element = h(
    "details",
    {},
    h("summary", {}, "House rules"),
    names.length > 1 && h("label", "row", h("span", {}, "Edition"), edition),
    ...fields.map(({ row }) => row),
  );
  element.addEventListener("toggle", () => element.open && element.scrollIntoView({ block: "nearest" }));
  element.addEventListener("invalid", () => element.setAttribute("open", ""), { capture: true });
  const rules = () => [edition.value, ...fields.map(({ name, input }) => `${name}=${input.value}`)].join();
  return { element, rules };
}
