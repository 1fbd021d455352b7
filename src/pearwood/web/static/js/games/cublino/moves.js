// Reading Cublino's positions and moves as the server sends them, and putting them in words.

import { capital, other } from "../../lib/wording.js";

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
  return `${player} ${top}; north ${north}, east ${east}, south ${7 - north}, west ${7 - east}`;
}

/** @param {Ply} ply */
export function describeMove(ply) {
  const { target, after } = landingOf(ply);
  const [origin, ...stops] = stepsOf(ply).map((step) => step.origin);
  const via = stops.length ? ` by ${stops.join(", ")}` : "";
  // In the classic game a die can lose several fights at once, and it is still one die.
  const battles = battlesOf(ply).filter(
    ({ removed }, index, all) => !removed || all.findIndex((one) => one.removed === removed) === index,
  );
  const fates = battles.map((battle) => {
    const { square, attack, defence, removed } = battle;
    if (!removed) return ` The die on ${square} holds, ${defence} to ${attack}.`;
    const loser = removed === square ? defenderOf(battle) : other(defenderOf(battle));
    return ` ${capital(loser)} loses ${removed}, ${Math.min(attack, defence)} to ${Math.max(attack, defence)}.`;
  });
  return `${origin} to ${target}${via}, landing on ${after.top}.${fates.join("")}`;
}

/** @param {Ply[]} moves  That end on one square. */
export const describeMoves = (moves) => moves.map(describeMove).join(" Or ");
