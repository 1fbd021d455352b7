// Cublino Pur.

import { BACKWARD } from "../shared.js";

/** @import { Player, Position } from "../../../types.js" */

export * from "../shared.js";

export const blurb = "Roll and leap your dice across, to land with the most pips on top.";
export const howToBegin =
  "Bring your dice to the far row with many pips on top. Pick a die to see where it can go.";
export const houseRules = {
  "jump-turn": { question: "A jump", answers: { on: "turns the die over", off: "does not turn the die" } },
  "tip-jump": { question: "After a tip", answers: { off: "the move is over", on: "the die may jump on" } },
  backward: BACKWARD,
};

/** @param {Position} position @param {Player} player @returns {[number, string]} */
export function tally({ points }, player) {
  const count = points?.[player] ?? 0;
  return [count, count === 1 ? "point" : "points"];
}
