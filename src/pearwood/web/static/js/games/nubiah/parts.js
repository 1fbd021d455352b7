// Nubiah's woodwork: where things lie, and what a tile looks like.

import { onScreen, pips, place } from "../../board/drawing.js";
import { wood } from "../../board/wood-grain.js";
import { h } from "../../lib/dom.js";
import { PLAYERS } from "../../lib/wording.js";
import { tileId } from "./moves.js";

/** @import { Player } from "../../types.js" */
/** @import { Lane, Tile } from "./types.js" */
/** @import { Point } from "../../board/drawing.js" */

export const TILES = PLAYERS.flatMap((player) => [0, 1, 2, 3, 4, 5, 6].map((pips) => ({ player, pips })));
export const SQUARES = [..."12345"].flatMap((rank) =>
  [..."abcde"].filter((file) => "bd".includes(file) || "24".includes(rank)).map((file) => file + rank),
);
const RACK_WIDTH = 7;
const PLATE_TOP = 1.15;
const LOWER_RACK_TOP = 8.3;

/** @param {string} square @param {Player} bottom @returns {Point} */
export function squareAt(square, bottom) {
  const [x, y] = onScreen(square, 5, bottom);
  return [x + 1, y + 1 + PLATE_TOP];
}

/** The way that a tile travels from an entry. @param {string} entry @param {Player} bottom @returns {Point} */
export function inward(entry, bottom) {
  const [x, y] = onScreen(entry, 5, bottom);
  return [Number(x === 0) - Number(x === 4), Number(y === 0) - Number(y === 4)];
}

/** A place outside an entry. @param {string} entry @param {Player} bottom @param {number} [distance] @returns {Point} */
export function outside(entry, bottom, distance = 1) {
  const [x, y] = squareAt(entry, bottom);
  const [dx, dy] = inward(entry, bottom);
  return [x - dx * distance, y - dy * distance];
}

/** A rack has a slot for each of `kinds`, about its middle. @param {Tile} tile @param {Player} bottom @param {number[]} kinds @returns {Point} */
export function slotAt(tile, bottom, kinds) {
  return [
    kinds.indexOf(tile.pips) + (RACK_WIDTH - kinds.length) / 2,
    tile.player === bottom ? LOWER_RACK_TOP : 0,
  ];
}

/** A lane's sums stand beside one of its ends, one lane to each corner. @param {Lane} lane @param {Player} bottom @returns {[Point, string]} */
export function sumsAt(lane, bottom) {
  const [x, y] = onScreen(lane.squares[2], 5, bottom);
  if (x === 2) return y === 1 ? [[0, PLATE_TOP + 1], "above"] : [[6, PLATE_TOP + 5], "below"];
  return x === 1 ? [[1, PLATE_TOP + 6], "left"] : [[5, PLATE_TOP], "right"];
}

/** The plate with its grooves and nine fixed tiles, and the two racks. */
export function woodwork() {
  const fixed = [..."ace"].flatMap((file) => [1, 3, 5].map((rank) => file + rank));
  return [
    place(wood("rack"), [0, 0]),
    place(wood("rack"), [0, LOWER_RACK_TOP]),
    place(h("div", "plate wood", h("div", "grooves")), [0, PLATE_TOP]),
    ...fixed.map((square) => place(h("div", "piece", wood("tile fixed")), squareAt(square, "light"))),
  ];
}

/** @param {Tile | null} tile */
export function tileElement(tile) {
  const face = wood(`tile ${tile?.player ?? "neutral"}`, tile && pips(tile.pips));
  return h("div", { class: "piece", "data-tile": tileId(tile) }, face);
}
