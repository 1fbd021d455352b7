// The club's games in lists.

import { hrefOf } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { dayAndMonth, t } from "../lib/i18n.js";
import { winnerOf } from "../lib/wording.js";
import { memberLabel, signed } from "./names.js";
import { describeTerms } from "./terms.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { CatalogueEntry } from "../types.js" */
/** @import { ClubGame, OwnGame } from "./types.js" */

/** Each in a bdi, or a name that runs from the right would draw the numbers into itself. @param {(string | false | null | undefined)[]} facts */
const factList = (facts) =>
  h("span", "small", ...facts.filter(Boolean).flatMap((fact, at) => [at > 0 && " · ", h("bdi", {}, fact)]));

/** @param {Pick<OwnGame, "tournament" | "round">} game */
const placeOf = ({ tournament, round }) =>
  tournament && t("{tournament}, round {round}", { tournament: tournament.name, round });

/** @param {OwnGame} own @param {CatalogueEntry[]} games */
export function ownGameRow(own, games) {
  const [preset] = own.rules.split(",");
  const game = games.find(({ presets }) => Object.hasOwn(presets, preset))?.game ?? preset;
  const title = t("Your game against {name}", { name: memberLabel(own.opponent) });
  const facts = factList([describeTerms({ ...own, game }, games), placeOf(own)]);
  return h(
    "li",
    { "data-key": `game-${own.id}` },
    h("p", "row-text", h("strong", {}, title), facts),
    h("div", "row-actions", h("a", { class: "button primary", href: hrefOf(`/game/${own.id}`) }, t("Play"))),
  );
}

/** @param {ClubGame} game */
function describeResult({ light, dark, result, reason, hosted }) {
  if (!dark) return t("No opponent this round");
  if (result === "*") return hosted ? t("Being played") : t("On a wooden board");
  if (result === "0-0") return reason === "forfeit" ? t("Nobody came") : t("Called off");
  const winner = winnerOf(result);
  if (!winner) return t("A draw");
  const name = memberLabel(winner === "light" ? light : dark);
  return reason === "forfeit" ? t("{name} wins by forfeit", { name }) : t("{name} wins", { name });
}

/** @param {ClubGame} game @param {CatalogueEntry[]} games @param {{of?: string, action?: Child}} [options]  `of` is the member whose rating's change is shown. */
export function gameRow(game, games, { of, action } = {}) {
  const { id, light, dark, hosted, rating_changes: changes } = game;
  const players = dark
    ? t("{first} and {second}", { first: memberLabel(light), second: memberLabel(dark) })
    : memberLabel(light);
  const change = of && changes?.[light.id === of ? "light" : "dark"];
  const rating = change && t("Rating {change}", { change: signed(change.after - change.before) });
  const date = dayAndMonth(new Date(game.created * 1000));
  const link = h(
    hosted ? "a" : "div",
    { class: "game-link", href: hosted && hrefOf(`/game/${id}`) },
    h("strong", {}, players),
    h("span", `game-status ${game.result === "*" ? "waiting" : ""}`, describeResult(game)),
    factList([describeTerms(game, games), placeOf(game), rating, game.result !== "*" && date]),
  );
  return h("li", { "data-key": id }, link, action);
}
