// What a Nubiah move does, read from its event, and the same in words.

/** @import { Ply, Push, Tile } from "../../types.js" */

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
