// Nubiah. ../index.js says what a game exports.

import { msg, nmsg, t } from "../../lib/i18n.js";
import { choice, chosenIn, numberOptions } from "../../ui/forms.js";
import { piecesIn } from "./moves.js";

/** @import { Player, Position } from "../../types.js" */

export { houseRules, namedRules } from "./house-rules.js";
export { describeMove } from "./moves.js";
export { NubiahBoard as View } from "./view.js";

export const stylesheets = [new URL("board.css", import.meta.url)];
export const blurb = msg("Push your nine tiles onto the board, and your opponent’s back out.");
export const howToBegin = msg(
  "Get all your tiles onto the board. Pick a tile from your rack, then an arrow to push it in.",
);
export const sampleMoves = "1. 6@a2 5@b5";

/** @param {string} move */
export const pointOutPiece = ([pips]) =>
  pips === "0" ? t("Look at your blank.") : t("Look at your {pips}.", { pips });

/** @param {Position} position @param {Player} player */
export const tally = (position, player) =>
  nmsg("{count} in hand", "{count} in hand", piecesIn(position).hands[player].length);

/** @param {Position} position */
export function piecesOf(position) {
  return Object.fromEntries(
    Object.entries(piecesIn(position).tiles).flatMap(([square, tile]) =>
      tile ? [[square, { player: tile.player, top: tile.pips }]] : [],
    ),
  );
}

export function createPalette() {
  const pips = choice(t("Pips"), "top", "6", numberOptions(0, 6));
  const follow = (/** @type {Record<string, string>} */ { tiles }) => {
    const options = [...pips.querySelectorAll("input")];
    for (const option of options) option.disabled = !tiles.includes(option.value);
    if (!tiles.includes(String(chosenIn(pips)))) options[Number(tiles.at(-1))].checked = true;
  };
  return { fields: [pips], read: () => ({ top: Number(chosenIn(pips)) }), follow };
}
