// Reading Cublino's positions and moves as the server sends them, and putting them in words.

import { sentences, t, tn } from "../../lib/i18n.js";
import { other, playerName } from "../../lib/wording.js";

/** @import { Ply, Position } from "../../types.js" */
/** @import { CublinoPieces, Die, Step } from "./types.js" */
/** @import { Battle } from "./contra/types.js" */

/** @param {Position | null} position */
export const diceIn = (position) => (position ? /** @type {Position & CublinoPieces} */ (position).dice : {});

/** @param {Ply} ply */
export const stepsOf = (ply) => /** @type {Step[]} */ (ply.events.filter(({ kind }) => kind !== "battle"));

/** @param {Ply} ply */
export const battlesOf = (ply) =>
  /** @type {Battle[]} */ (ply.events.filter(({ kind }) => kind === "battle"));

/** @param {Ply} ply */
export const originOf = (ply) => stepsOf(ply)[0].origin;

/** @param {Ply} ply */
export const landingOf = (ply) => stepsOf(ply)[stepsOf(ply).length - 1];

/** @param {Ply} ply */
export const removedBy = (ply) => [...new Set(battlesOf(ply).flatMap(({ removed }) => removed ?? []))];

/** @param {Battle} battle */
export const defenderOf = (battle) => battle.defenders[battle.square].player;

/** @param {Die} die */
export function describeDie({ player, top, north, east }) {
  const die = player === "light" ? t("light {pips}", { pips: top }) : t("dark {pips}", { pips: top });
  return t("{die}; north {north}, east {east}, south {south}, west {west}", {
    die,
    north,
    east,
    south: 7 - north,
    west: 7 - east,
  });
}

/** @param {Ply} ply */
export function describeMove(ply) {
  // In the classic game a die can lose several fights at once, and it is still one die.
  const battles = battlesOf(ply).filter(
    ({ removed }, index, all) => !removed || all.findIndex((one) => one.removed === removed) === index,
  );
  const face = t("It lands with {top} on top.", { top: landingOf(ply).after.top });
  return sentences(describePath(ply), face, ...battles.map(describeBattle));
}

/** @param {Ply} ply */
function describePath(ply) {
  const { target, kind } = landingOf(ply);
  const [origin, ...stops] = stepsOf(ply).map((step) => step.origin);
  const path = { player: playerName(ply.player), origin, target };
  if (stops.length)
    return t("{Player} moves a die from {origin} to {target} by way of {stops}.", {
      ...path,
      stops: stops.join(", "),
    });
  return kind === "tip"
    ? t("{Player} tips a die from {origin} to {target}.", path)
    : t("{Player} jumps a die from {origin} to {target}.", path);
}

/** @param {number} one @param {number} another */
const score = (one, another) => t("{one} to {other}", { one, other: another });

/** @param {Battle} battle */
function describeBattle(battle) {
  const { square, attack, defence, removed } = battle;
  if (!removed) return t("The die on {square} holds, {score}.", { square, score: score(defence, attack) });
  const loser = removed === square ? defenderOf(battle) : other(defenderOf(battle));
  const totals = score(Math.min(attack, defence), Math.max(attack, defence));
  return t("{Player} loses the die on {square}, {score}.", {
    player: playerName(loser),
    square: removed,
    score: totals,
  });
}

/** @param {Ply[]} moves  That end on one square. @param {boolean} counting  Then only their paths are told. */
export function describeMoves(moves, counting) {
  if (moves.length < 2) return moves.map(counting ? describePath : describeMove).join("");
  const ways = moves.map((move) =>
    counting
      ? describePath(move)
      : t("{move} lands with {top} on top.", { move: move.move, top: landingOf(move).after.top }),
  );
  return sentences(
    tn("There is {count} way to get here.", "There are {count} ways to get here.", moves.length),
    ...ways,
  );
}
