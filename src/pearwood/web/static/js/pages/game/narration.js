// What the page says about the game.

import { definitionOf, narrateMove } from "../../games/index.js";
import { render, sentences, t, tn } from "../../lib/i18n.js";
import { isBot, isOver, levelOf, nameOf, toMove, verdict } from "../../lib/wording.js";

/** @import { GameState, Snapshot } from "../../types.js" */

/** Whose turn it is, or who won. @param {GameState} state @param {Snapshot} snapshot */
export function describeTurn(state, { position: { turn } }) {
  if (state.outcome) return verdict(state, state.outcome.result);
  if (state.called_off) return t("Called off");
  if (levelOf(state.opponent) && turn !== state.side) return t("The computer is thinking");
  if (isBot(state.opponent) && turn !== state.side) {
    const name = nameOf(state, turn);
    return state.failure ? t("{name} could not move", { name }) : t("{name} is thinking", { name });
  }
  return toMove(state, turn);
}

/** Without what programs write there for programs, such as [%emt 0:00:01]. @param {Snapshot} snapshot */
export const commentsForPeople = ({ comments }) =>
  comments.map((comment) => comment.replace(/\[%(?:emt|eval|clk) [^\]]*\]/g, "").trim()).filter(Boolean);

/** Why the game is over, or "". @param {GameState} state */
export const describeEnding = ({ ending, called_off }) =>
  called_off ? t("The game has no result.") : render(ending);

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
  return beginning ? sentences(story, render(definitionOf(state.game).howToBegin)) : story;
}

/** @param {GameState} state */
export function describeSpectators(state) {
  const { seat, opponent, spectators, joined } = state;
  if (seat)
    return opponent === "friend" && spectators > 0
      ? tn("{count} watching.", "{count} watching.", spectators)
      : "";
  if (isOver(state) || !joined) return "";
  if (spectators < 2) return t("You are watching.");
  return tn(
    "You are watching, with {count} other.",
    "You are watching, with {count} others.",
    spectators - 1,
  );
}
