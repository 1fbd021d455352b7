// The view of each game.

import { CublinoBoard } from "./cublino/view.js";
import { NubiahBoard } from "./nubiah/view.js";

/** @import { Board, BoardHost } from "../board/view.js" */

/** @type {Record<string, new (host: BoardHost) => Board>} */
const VIEWS = { nubiah: NubiahBoard, pur: CublinoBoard, contra: CublinoBoard };

/** @param {string} game @param {BoardHost} [host]  Without one the board is only a picture. */
export function createBoard(game, host) {
  const board = new VIEWS[game](host ?? { onMove() {}, onCaption() {} });
  board.element.inert = !host;
  return board;
}
