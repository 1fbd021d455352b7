// What the page says about the game.

import { capital, counted, isOver, toMove, verdict, whyOver } from "../../lib/wording.js";

/** @import { Board } from "../../board/view.js" */
/** @import { Ply, Snapshot, GameState } from "../../types.js" */

const STALL_WARNING_TURNS = 10;

/** @param {Board} board @param {Ply} ply */
export function narrateMove(board, ply) {
  const player = capital(ply.player);
  return ply.move === "pass" ? `${player} has no move and passes.` : `${player}: ${board.describe(ply)}`;
}

/** Whose turn it is, or who won. @param {GameState} state @param {Snapshot} snapshot */
export function describeTurn(state, { position: { turn } }) {
  if (state.outcome) return verdict(state, state.outcome.result);
  if (state.called_off) return "Called off";
  if (state.opponent.startsWith("level") && turn !== state.side) return "The computer is thinking";
  return toMove(state, turn);
}

/** @param {Pick<GameState, "game" | "outcome"> & {called_off?: boolean}} state @param {Snapshot} snapshot */
export function tellEnding({ game, outcome, called_off }, { position }) {
  if (called_off) return "The game has no result.";
  if (!outcome) return "";
  if (outcome.reason !== "goal" || !position.score) return whyOver(game, outcome, position);
  const { dice = {}, score } = position;
  /** @param {"light" | "dark"} player @param {string} goal */
  const sum = (player, goal) => {
    const tops = Object.entries(dice).flatMap(([square, die]) =>
      die.player === player && square[1] === goal ? [die.top] : [],
    );
    return `${capital(player)}: ${tops.length > 1 ? `${tops.join(" + ")} = ` : ""}${score[player]}.`;
  };
  return `One side has all seven dice across.\n${sum("light", "7")}\n${sum("dark", "1")}`;
}

/** A word of warning as repetition or stall draws near, or "". @param {GameState} state */
export function tellDanger(state) {
  if (isOver(state)) return "";
  const { game, occurrences, repeats_left, quiet_left, legal } = state;
  const ends = game === "pur" ? "ends and is scored" : "is drawn";
  if (quiet_left !== null && quiet_left <= STALL_WARNING_TURNS) {
    return `${counted(quiet_left, "more turn")} without progress and the game ${ends}.`;
  }
  if (repeats_left === 1 && occurrences > 1) {
    return `This position has stood ${occurrences} times. Once more and the game ${ends}.`;
  }
  const repeating = legal.find(({ outcome }) => outcome?.reason === "repetition");
  return repeating ? `If ${repeating.move} repeats the position again, the game ${ends}.` : "";
}

/** @type {Record<string, string>} */
const HOW_TO_BEGIN = {
  nubiah: "Get all your tiles onto the board. Pick a tile from your rack, then an arrow to push it in.",
  pur: "Bring your dice to the far row with many pips on top. Pick a die to see where it can go.",
  contra: "Be the first to get a die to the far row. Pick a die to see where it can go.",
};

/** Whether this seat has made a move of its own. @param {GameState} state */
export function hasMoved({ moves, seat, first }) {
  return moves.some(
    (move, ply) => move !== "pass" && (seat === "both" || ply % 2 === Number(seat !== first)),
  );
}

/** The last move; or the aim and how to move, for someone who may never have played. @param {Board} board @param {GameState} state @param {Snapshot} snapshot */
export function describeLastMove(board, state, { ply, last }) {
  const beginning = state.legal.length > 0 && ply === state.moves.length && !hasMoved(state);
  const story = last && (!beginning || last.move === "pass") ? narrateMove(board, last) : "";
  return beginning ? `${story} ${HOW_TO_BEGIN[state.game]}`.trim() : story;
}

/** @param {GameState} state */
export function describeSpectators(state) {
  const { seat, opponent, spectators, joined } = state;
  if (seat) return opponent === "friend" && spectators > 0 ? `${spectators} watching.` : "";
  if (isOver(state) || !joined) return "";
  return `You are watching${spectators > 1 ? `, with ${counted(spectators - 1, "other")}` : ""}.`;
}
