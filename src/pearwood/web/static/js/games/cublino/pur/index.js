// Cublino Pur.

import { msg, nmsg, t } from "../../../lib/i18n.js";
import { backwardRule } from "../shared.js";

/** @import { Player, Position } from "../../../types.js" */

export * from "../shared.js";

export const blurb = msg("Roll and leap your dice across, to land with the most pips on top.");
export const howToBegin = msg(
  "Bring your dice to the far row with many pips on top. Pick a die to see where it can go.",
);
export const houseRules = () => ({
  "jump-turn": {
    question: t("A jump"),
    answers: { on: t("turns the die over"), off: t("does not turn the die") },
    sentences: { on: t("A jump turns the die over."), off: t("A jump does not turn the die.") },
  },
  "tip-jump": {
    question: t("After a tip"),
    answers: { off: t("the move is over"), on: t("the die may jump on") },
    sentences: { off: t("A tip ends the move."), on: t("A die may jump after a tip.") },
  },
  backward: backwardRule(),
});

/** @param {Position} position @param {Player} player */
export function tally({ points }, player) {
  const count = points?.[player] ?? 0;
  return nmsg("{count} point", "{count} points", count);
}
