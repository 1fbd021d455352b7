// Reading Nubiah's positions and moves as the server sends them, and putting them in words.

/** @import { Ply, Position } from "../../types.js" */
/** @import { NubiahPieces, NubiahTotals, Push, Tile } from "./types.js" */

/** @param {Position | null} position */
export const piecesIn = (position) => /** @type {Position & NubiahPieces} */ (position);

/** Each lane's sums after a move. @param {Ply} ply */
export const sumsAfter = (ply) => /** @type {Ply & NubiahTotals} */ (ply).sums;

/** @param {Ply} ply */
export const pushOf = (ply) => /** @type {Push} */ (ply.events[0]);

/** @param {number} count */
export const pipsName = (count) => (count ? String(count) : "blank");

/** @param {Tile | null} tile */
export const tileName = (tile) => (tile ? `${tile.player} ${pipsName(tile.pips)}` : "plain");

/** @param {Ply} ply */
export function describeMove(ply) {
  const { tile, entry, dropped } = pushOf(ply);
  const result = dropped
    ? `${dropped.player}’s ${pipsName(dropped.pips)} goes back to hand`
    : "a plain tile drops out";
  return `A ${pipsName(tile.pips)} in at ${entry}; ${result}.`;
}
