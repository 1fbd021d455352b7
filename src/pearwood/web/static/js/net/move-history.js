// A state brings only the latest moves. This keeps the earlier ones, and fetches them a page at a time.

import { query } from "./api.js";

/** @import { GameState } from "../types.js" */

export const MOVES_A_PAGE = 1000;

/** The index of the first move that is known. @param {string[]} moves */
export const firstKnown = (moves) => Math.max(0, moves.findIndex(Boolean));

export class MoveHistory {
  /** One for every ply; "" for the earliest, until they are fetched. @type {string[]} */
  moves = [];
  #fetching = false;

  /** @param {GameState} state  As it was sent. */
  merge({ moves: latest, moves_from: from }) {
    const overlaps = this.moves[from] === latest[0];
    this.moves = [...(overlaps ? this.moves.slice(0, from) : Array(from).fill("")), ...latest];
  }

  /** @param {string} id @returns Whether there are more moves now. */
  async fetchEarlier(id) {
    const stop = firstKnown(this.moves);
    if (!stop || this.#fetching) return false;
    const start = Math.max(0, stop - MOVES_A_PAGE);
    this.#fetching = true;
    try {
      const { moves } = await query("GET", `/app/games/${id}/moves?start=${start}&stop=${stop}`);
      const known = firstKnown(this.moves);
      if (known <= start || known > start + moves.length) return false;
      this.moves = this.moves.map((move, index) => move || (moves[index - start] ?? ""));
      return true;
    } finally {
      this.#fetching = false;
    }
  }
}
