// A game's socket sends the whole state once, and from then on what has changed.

/** @import { GameState, Snapshot } from "../types.js" */

/** @typedef {Partial<GameState> & {added?: Snapshot[]}} Change  `added` is the boards after new moves. */

// As in service/game_state.py.
const RECENT_SNAPSHOTS = 3;
const RECENT_MOVES = 100;

/** The state that a page which asked for whole states would hold. @param {GameState | null} before @param {Change} change */
export function applyChange(before, { added, ...fields }) {
  const state = /** @type {GameState} */ ({ ...before, ...fields });
  if (!added) return state;
  const moves = [...state.moves, ...added.map(({ last }) => last?.move ?? "")].slice(-RECENT_MOVES);
  const scenes = [...state.scenes, ...added].slice(-RECENT_SNAPSHOTS);
  return { ...state, moves, moves_from: state.plies - moves.length, scenes };
}
