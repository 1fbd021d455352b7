// Cublino Contra.

import { diceIn } from "../moves.js";
import { BACKWARD } from "../shared.js";

/** @import { Player, Position } from "../../../types.js" */

export * from "../shared.js";

export const blurb = "Gang up on the other side’s dice, and be the first to get one across.";
export const howToBegin = "Be the first to get a die to the far row. Pick a die to see where it can go.";
export const houseRules = {
  battle: {
    question: "Dice fight",
    answers: { surround: "when two surround one", contact: "as soon as they touch" },
  },
  arrival: {
    question: "A die that gets across",
    answers: { instant: "wins at once", survive: "must survive its battles" },
  },
  backward: BACKWARD,
};

/** @param {Position} position @param {Player} player @returns {[number, string]} */
export function tally(position, player) {
  const count = Object.values(diceIn(position)).filter((die) => die.player === player).length;
  return [count, count === 1 ? "die" : "dice"];
}
