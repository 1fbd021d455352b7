// The exports that Pur and Contra have in common. ../index.js says what a game exports.

import { t } from "../../lib/i18n.js";
import { choice, chosenIn, numberOptions } from "../../ui/forms.js";
import { diceIn } from "./moves.js";

/** @import { Player, Position } from "../../types.js" */

export { describeMove } from "./moves.js";
export { CublinoBoard as View } from "./view.js";

export const stylesheets = ["board.css", "die.css"].map((file) => new URL(file, import.meta.url));
export const sampleMoves = "1. d1-d2 d7-d6";
export const backwardRule = () => ({
  question: t("Moving backward"),
  answers: { off: t("is not allowed"), on: t("is allowed") },
  sentences: { off: t("Dice may not move backward."), on: t("Dice may move backward.") },
});

/** @param {string} move */
export const pointOutPiece = (move) => t("Look at the die on {square}.", { square: move.slice(0, 2) });

/** @param {Position} position */
export function piecesOf(position) {
  const dice = Object.entries(diceIn(position));
  return Object.fromEntries(dice.map(([square, { player, top, north }]) => [square, { player, top, north }]));
}

export function createPalette() {
  const top = choice(t("On top"), "top", "6", numberOptions(1, 6));
  const facing = choice(t("Facing you"), "facing", "3", numberOptions(1, 6));
  const keepPossible = () => {
    const sides = [...facing.querySelectorAll("input")];
    const pips = Number(chosenIn(top));
    for (const side of sides) side.disabled = [pips, 7 - pips].includes(Number(side.value));
    const possible = sides.filter((side) => !side.disabled);
    if (!possible.some((side) => side.checked)) possible[0].checked = true;
  };
  top.addEventListener("change", keepPossible);
  keepPossible();
  /** @param {Player} bottom */
  const read = (bottom) => {
    const front = Number(chosenIn(facing));
    return { top: Number(chosenIn(top)), north: bottom === "light" ? 7 - front : front };
  };
  return { fields: [top, facing], read };
}
