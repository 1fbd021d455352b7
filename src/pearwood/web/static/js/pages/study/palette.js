// The editor's pieces: the one to put down, and those on the board.

import { choice } from "../../components/new-game.js";
import { h } from "../../lib/dom.js";
import { RequestError } from "../../net/api.js";

/** @import { Player, Position } from "../../types.js" */
/** @typedef {Record<string, {player: Player, top: number, north?: number}>} Pieces */

const NO_PIECES = "none";

/** For an address: `d4l62` is a light die on d4 with 6 on top and 2 north. @param {Pieces} pieces */
export function writePieces(pieces) {
  const each = Object.entries(pieces).map(
    ([square, { player, top, north }]) => `${square}${player[0]}${top}${north ?? ""}`,
  );
  return each.join(" ") || NO_PIECES;
}

/** @param {string} text @returns {Pieces} */
export function readPieces(text) {
  const entries = (text === NO_PIECES ? [] : text.split(" ")).map((word) => {
    const [, square, colour, top, north] = /^([a-z]\d)([ld])(\d)(\d)?$/.exec(word) ?? [];
    if (!square) throw new RequestError(422, `‘${word}’ is not a piece on a square`);
    return [
      square,
      {
        player: colour === "l" ? "light" : "dark",
        top: Number(top),
        north: north ? Number(north) : undefined,
      },
    ];
  });
  return Object.fromEntries(entries);
}

/** @param {Position} position @returns {Pieces} */
export function piecesOf({ dice = {}, tiles = {} }) {
  return Object.fromEntries([
    ...Object.entries(dice).map(([square, { player, top, north }]) => [square, { player, top, north }]),
    ...Object.entries(tiles).flatMap(([square, tile]) =>
      tile ? [[square, { player: tile.player, top: tile.pips }]] : [],
    ),
  ]);
}

/** The piece to put down: whose it is, its top, and for a die the side that faces the player. @param {boolean} dice */
export function createPalette(dice) {
  const numbers = (/** @type {number} */ least) =>
    Object.fromEntries([0, 1, 2, 3, 4, 5, 6].slice(least).map((pips) => [pips, String(pips)]));
  const element = h(
    "form",
    "palette",
    choice("Piece", "player", "light", { light: "Light", dark: "Dark", none: "Remove" }),
    choice(dice ? "On top" : "Pips", "top", "6", numbers(Number(dice))),
    dice && choice("Facing you", "facing", "3", numbers(1)),
  );
  const read = (/** @type {string} */ name) => String(new FormData(element).get(name));
  const keepPossible = () => {
    const sides = /** @type {HTMLInputElement[]} */ ([...element.querySelectorAll("[name=facing]")]);
    const top = Number(read("top"));
    for (const side of sides) side.disabled = [top, 7 - top].includes(Number(side.value));
    const possible = sides.filter((side) => !side.disabled);
    if (dice && !possible.some((side) => side.checked)) possible[0].checked = true;
  };
  element.addEventListener("change", keepPossible);
  keepPossible();
  /** @param {Player} bottom @returns {Pieces[string] | null} */
  const piece = (bottom) => {
    const [player, facing] = [read("player"), Number(read("facing"))];
    if (player !== "light" && player !== "dark") return null;
    const north = !dice ? undefined : bottom === "light" ? 7 - facing : facing;
    return { player, top: Number(read("top")), north };
  };
  return { element, piece };
}
