// The registry. Nothing outside this folder knows a game by name.

import { isCounting, onCountingChanged } from "../lib/counting.js";
import { loadStylesheet } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playerName } from "../lib/wording.js";

/** @import { Board, BoardHost } from "../board/view.js" */
/** @import { Message, Player, Ply, Position } from "../types.js" */

/** By the server's name for the game. @type {Record<string, () => Promise<GameDefinition>>} */
const MODULES = {
  nubiah: () => import("./nubiah/index.js"),
  pur: () => import("./cublino/pur/index.js"),
  contra: () => import("./cublino/contra/index.js"),
};

/**
 * What a game's index.js exports.
 * @typedef {object} GameDefinition
 * @property {new (host: BoardHost) => Board} View
 * @property {URL[]} stylesheets
 * @property {Message} blurb  For its card on the home page.
 * @property {Message} howToBegin  The aim and how to use the board, shown until a player has moved.
 * @property {string} sampleMoves  The start of a record, as an example in the import dialog.
 * @property {(switches: Record<string, string>) => Record<string, HouseRule>} houseRules  By switch, apart from `repeat` and `stall`. Their answers include the values of `switches`.
 * @property {Record<string, Message>} [namedRules]  House rules that have a name, by rules string.
 * @property {(ply: Ply) => string} describeMove  What a move other than a pass does, in sentences.
 * @property {(move: string) => string} pointOutPiece  A puzzle's hint: a sentence on the piece that makes a move.
 * @property {(position: Position, player: Player) => Message} tally  Its count says how a player is doing.
 * @property {(position: Position) => Record<string, Piece>} piecesOf  By square, for the editor.
 * @property {() => Palette} createPalette
 */

/** A switch as a form asks for it, and each of its values as a sentence. @typedef {{question: string, answers: Record<string, string>, sentences: Record<string, string>}} HouseRule */
/** @typedef {{player: Player, top: number, north?: number}} Piece */

/**
 * The editor's controls for the piece to put down, apart from its colour.
 * @typedef {object} Palette
 * @property {HTMLElement[]} fields
 * @property {(bottom: Player) => Omit<Piece, "player">} read
 * @property {(switches: Record<string, string>) => void} [follow]  Offers only the pieces that these rules have.
 */

/** @type {Record<string, GameDefinition>} */
const definitions = {};

/** Resolves once every game's styles apply, so that no board is drawn without them. */
export async function loadGames() {
  const loading = Object.entries(MODULES).map(async ([game, load]) => {
    definitions[game] = await load();
    await Promise.all(definitions[game].stylesheets.map(loadStylesheet));
  });
  await Promise.all(loading);
}

/** A server may have games that this app cannot draw. @param {string} game */
export const hasDefinition = (game) => game in MODULES;

/** @param {string} game */
export const definitionOf = (game) => definitions[game];

/** @param {string} game @param {BoardHost} [host]  Without one the board is only a picture. */
export function createBoard(game, host) {
  const board = new definitions[game].View(host ?? { onMove() {}, onCaption() {} });
  board.element.inert = !host;
  if (!host) return board;
  board.setCounting(isCounting());
  onCountingChanged((counting) => {
    board.setCounting(counting);
    host.onCaption("", false);
  });
  return board;
}

/** @param {string} game @param {Ply} ply */
export function narrateMove(game, ply) {
  if (ply.move === "pass") return t("{Player} has no move and passes.", { player: playerName(ply.player) });
  return definitions[game].describeMove(ply);
}
