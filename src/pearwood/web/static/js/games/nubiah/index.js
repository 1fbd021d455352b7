// Nubiah. ../index.js says what a game exports.

import { choice, chosenIn, numberOptions } from "../../ui/forms.js";
import { piecesIn, pipsName } from "./moves.js";

/** @import { Player, Position } from "../../types.js" */

export { describeMove } from "./moves.js";
export { NubiahBoard as View } from "./view.js";

export const stylesheets = [new URL("board.css", import.meta.url)];
export const blurb = "Push your nine tiles onto the board, and your opponent’s back out.";
export const howToBegin =
  "Get all your tiles onto the board. Pick a tile from your rack, then an arrow to push it in.";
export const sampleMoves = "1. 6@a2 5@b5";
export const houseRules = {
  stuck: { question: "A player with no move", answers: { pass: "passes", lose: "loses" } },
};

/** @param {string} move */
export const describePiece = (move) => `your ${pipsName(Number(move[0]))}`;

/** @param {Position} position @param {Player} player @returns {[number, string]} */
export const tally = (position, player) => [piecesIn(position).hands[player].length, "in hand"];

/** @param {Position} position */
export function piecesOf(position) {
  return Object.fromEntries(
    Object.entries(piecesIn(position).tiles).flatMap(([square, tile]) =>
      tile ? [[square, { player: tile.player, top: tile.pips }]] : [],
    ),
  );
}

export function createPalette() {
  const pips = choice("Pips", "top", "6", numberOptions(0, 6));
  return { fields: [pips], read: () => ({ top: Number(chosenIn(pips)) }) };
}
