// Cublino Contra.

import { msg, nmsg, t } from "../../../lib/i18n.js";
import { diceIn } from "../moves.js";
import { backwardRule } from "../shared.js";

/** @import { Player, Position } from "../../../types.js" */

export * from "../shared.js";

export const blurb = msg("Gang up on the other side’s dice, and be the first to get one across.");
export const howToBegin = msg("Be the first to get a die to the far row. Pick a die to see where it can go.");
export const houseRules = () => ({
  battle: {
    question: t("Dice fight"),
    answers: { surround: t("when two surround one"), contact: t("as soon as they touch") },
    sentences: {
      surround: t("Dice fight when two surround one."),
      contact: t("Dice fight as soon as they touch."),
    },
  },
  arrival: {
    question: t("A die that gets across"),
    answers: { instant: t("wins at once"), survive: t("must survive its battles") },
    sentences: {
      instant: t("A die that gets across wins at once."),
      survive: t("A die that gets across must survive."),
    },
  },
  backward: backwardRule(),
});

/** @param {Position} position @param {Player} player */
export function tally(position, player) {
  const count = Object.values(diceIn(position)).filter((die) => die.player === player).length;
  return nmsg("{count} die", "{count} dice", count);
}
