// What the page says about the game.

import { definitionOf, narrateMove } from "../../games/index.js";
import { counted, isOver, levelOf, toMove, verdict } from "../../lib/wording.js";

/** @import { GameState, Snapshot } from "../../types.js" */

/** Whose turn it is, or who won. @param {GameState} state @param {Snapshot} snapshot */
export function describeTurn(state, { position: { turn } }) {
  if (state.outcome) return verdict(state, state.outcome.result);
  if (state.called_off) return "Called off";
  if (levelOf(state.opponent) && turn !== state.side) return "The computer is thinking";
  return toMove(state, turn);
}

/** Why the game is over, or "". @param {GameState} state */
export const describeEnding = ({ ending, called_off }) =>
  called_off ? "The game has no result." : (ending ?? "");

/** Whether this seat has made a move of its own. @param {GameState} state */
export function hasMoved({ moves, seat, first }) {
  return moves.some(
    (move, ply) => move !== "pass" && (seat === "both" || ply % 2 === Number(seat !== first)),
  );
}

/** The last move; or the aim and how to move, for someone who may never have played. @param {GameState} state @param {Snapshot} snapshot */
export function describeLastMove(state, { ply, last }) {
  const beginning = state.legal.length > 0 && ply === state.moves.length && !hasMoved(state);
  const story = last && (!beginning || last.move === "pass") ? narrateMove(state.game, last) : "";
  return beginning ? `${story} ${definitionOf(state.game).howToBegin}`.trim() : story;
}

/** @param {GameState} state */
export function describeSpectators(state) {
  const { seat, opponent, spectators, joined } = state;
  if (seat) return opponent === "friend" && spectators > 0 ? `${spectators} watching.` : "";
  if (isOver(state) || !joined) return "";
  return `You are watching${spectators > 1 ? `, with ${counted(spectators - 1, "other")}` : ""}.`;
}
