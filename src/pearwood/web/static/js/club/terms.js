// What a club game is played at: the game, its clock, and whether it is rated.

import { clockField, clockLabel } from "../components/clock-field.js";
import { editionOf } from "../components/house-rules.js";
import { h } from "../lib/dom.js";
import { t, tp } from "../lib/i18n.js";
import { profileStorage } from "../lib/storage.js";
import { shortTitle } from "../lib/wording.js";
import { choice, chosenIn } from "../ui/forms.js";
import { titleOf } from "./names.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @import { Terms } from "./types.js" */

/** The game, its clock and whether it is rated, in a line. @param {Omit<Terms, "clock"> & Partial<Terms>} terms  The clock may be unknown. @param {CatalogueEntry[]} games */
export function describeTerms({ game, rules, clock, rated }, games) {
  const facts = [
    titleOf(game, games),
    editionOf(game, rules),
    clock !== undefined && clockLabel(clock),
    rated ? t("Rated") : tp("not rated", "Casual"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** They start as they were last sent. @param {CatalogueEntry[]} games */
export function termsFields(games) {
  const last = { game: "", clock: "600+5", rated: true, ...profileStorage.read("terms", {}) };
  const titles = Object.fromEntries(games.map((entry) => [entry.game, shortTitle(entry)]));
  const game = choice(tp("which of the three", "Game"), "game", last.game, titles);
  const clock = clockField(last.clock);
  const stakes = choice(t("Does it count for the ratings?"), "rated", last.rated ? "yes" : "no", {
    yes: t("Rated"),
    no: tp("not rated", "Casual"),
  });
  const chosen = () => ({ game: String(chosenIn(game)), rated: chosenIn(stakes) === "yes" });
  return {
    element: h("div", "terms-fields", game, clock.element, stakes),
    chosen,
    read() {
      profileStorage.write("terms", { ...chosen(), clock: clock.value() });
      return { rules: chosen().game, clock: clock.read(), rated: chosen().rated };
    },
  };
}
