// Nubiah's switches, as a form asks for them and as sentences.

import { msg, t, tn } from "../../lib/i18n.js";

/** @import { HouseRule } from "../index.js" */

const FULL = "000123456";
const SHORT = "0123456";

export const namedRules = { [`nubiah,tiles=${SHORT}`]: msg("short game") };

/** @param {Record<string, string>} switches */
export const houseRules = (switches) => ({
  tiles: tilesRule(switches.tiles),
  stuck: {
    question: t("A player with no move"),
    answers: { pass: t("passes"), lose: t("loses") },
    sentences: { pass: t("A player with no move passes."), lose: t("A player with no move loses.") },
  },
});

/** Of the 255 sets it offers two, and the one in force, which a link or a record may have brought. @param {string} inForce @returns {HouseRule} */
function tilesRule(inForce) {
  const tiles = [...inForce].join(", ");
  /** @type {Record<string, string>} */
  const offered = { [FULL]: t("9 (full game)"), [SHORT]: t("7 (short game)") };
  return {
    question: t("Tiles for each player"),
    answers: {
      ...offered,
      [inForce]: offered[inForce] ?? `${inForce.length} (${[...inForce].join(" ")})`,
    },
    sentences: {
      [inForce]: tn(
        "Each player has {count} tile: {tiles}.",
        "Each player has {count} tiles: {tiles}.",
        inForce.length,
        { tiles },
      ),
      [SHORT]: t("A short game, with 7 tiles each."),
    },
  };
}
