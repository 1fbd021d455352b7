// A game's presets and switches, as a form and in words.

import { definitionOf, hasDefinition } from "../games/index.js";
import { h } from "../lib/dom.js";
import { render, t, tn } from "../lib/i18n.js";
import { row, select } from "../ui/forms.js";

/** @import { CatalogueEntry } from "../types.js" */

/** The presets and switches, folded away. @param {CatalogueEntry} entry @param {{rules: string, switches: Record<string, string>}} [chosen] */
export function houseRules({ game, presets }, chosen) {
  const names = Object.keys(presets);
  const editions = names.map((name) => [name, name === game ? t("Standard") : t("Classic boxed game")]);
  const edition = select(Object.fromEntries(editions));
  const repeats = [2, 3, 4, 5, 6, 7, 8, 9].map((times) => [
    times,
    tn("ends it after {count} time", "ends it after {count} times", times),
  ]);
  /** @type {Record<string, {question: string, answers?: Record<string, string>}>} */
  const questions = {
    ...definitionOf(game).houseRules(chosen?.switches ?? presets[game]),
    repeat: {
      question: t("The same position"),
      answers: { 0: t("never ends the game"), ...Object.fromEntries(repeats) },
    },
    stall: {
      question: t("Moves without progress that end the game, counting both players’ (0 for no limit)"),
    },
  };
  const fields = Object.keys(presets[game]).map((name) => {
    const { question, answers } = questions[name];
    const input = answers
      ? select(answers)
      : h("input", { type: "number", min: 0, max: 1000, required: true });
    return { name, question, input };
  });
  const show = (/** @type {Record<string, string>} */ switches) => {
    for (const { name, input } of fields) input.value = switches[name];
  };
  edition.addEventListener("change", () => show(presets[edition.value]));
  edition.value = chosen?.rules.split(",")[0] ?? game;
  show(chosen?.switches ?? presets[game]);
  const summary = h("summary", {}, t("House rules"));
  const rows = fields.map(({ question, input }) => row(question, input));
  const element = h("details", {}, summary, names.length > 1 && row(t("Edition"), edition), ...rows);
  element.addEventListener("toggle", () => element.open && element.scrollIntoView({ block: "nearest" }));
  element.addEventListener("invalid", () => element.setAttribute("open", ""), { capture: true });
  const rules = () => [edition.value, ...fields.map(({ name, input }) => `${name}=${input.value}`)].join();
  return { element, rules };
}

/** "classic", "house rules" or their name; "" for the standard game. @param {string} game @param {string} rules */
export function editionOf(game, rules) {
  const name = hasDefinition(game) && definitionOf(game).namedRules?.[rules];
  if (name) return render(name);
  return rules === game ? "" : rules.includes(",") ? t("house rules") : t("classic");
}

/** Which rules are in force, in a line. @param {CatalogueEntry} entry @param {{rules: string, switches: Record<string, string>}} chosen */
export function describeRules({ game, presets }, { rules, switches }) {
  const [preset] = rules.split(",");
  const edition = preset === game ? t("Standard rules") : t("Classic rules");
  const changed = Object.entries(switches).filter(([name, value]) => presets[preset][name] !== value);
  if (!changed.length) return edition;
  const [[name, value]] = changed;
  const rule = definitionOf(game).houseRules(switches)[name];
  if (changed.length > 1 || !rule)
    return tn("{edition} with {count} house rule", "{edition} with {count} house rules", changed.length, {
      edition,
    });
  return `${edition}. ${rule.sentences[value]}`;
}
