// The editor's pieces: the one to put down, and those on the board.

import { definitionOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { RequestError } from "../../net/api.js";
import { choice, chosenIn } from "../../ui/forms.js";

/** @import { Player } from "../../types.js" */
/** @import { Piece } from "../../games/index.js" */
/** @typedef {Record<string, Piece>} Pieces */

const NO_PIECES = "none";

/** For an address: `d4l62` is a light piece on d4 with 6 on top and 2 north. @param {Pieces} pieces */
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
    if (!square) throw new RequestError(422, t("‘{text}’ is not a piece on a square", { text: word }));
    const player = colour === "l" ? "light" : "dark";
    return [square, { player, top: Number(top), north: north ? Number(north) : undefined }];
  });
  return Object.fromEntries(entries);
}

/** The piece to put down: whose it is, and whatever else the game asks. @param {string} game */
export function createPalette(game) {
  const owner = choice(t("Piece"), "player", "light", {
    light: t("Light"),
    dark: t("Dark"),
    none: t("Remove"),
  });
  const { fields, read, follow } = definitionOf(game).createPalette();
  /** @param {Player} bottom @returns {Piece | null} */
  const piece = (bottom) => {
    const player = chosenIn(owner);
    return player === "light" || player === "dark" ? { player, ...read(bottom) } : null;
  };
  return { element: h("form", "palette", owner, ...fields), piece, follow };
}
