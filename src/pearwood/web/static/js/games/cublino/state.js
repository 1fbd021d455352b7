// What input means in Cublino: pick a die, then the square that it will land on. The targets are the squares.

import { withSelection } from "../../board/state.js";
import { sentences, t } from "../../lib/i18n.js";
import { describeMove, describeMoves, diceIn, landingOf, originOf, removedBy } from "./moves.js";

/** @import { BoardState, Device, Transition } from "../../board/state.js" */
/** @import { Ply } from "../../types.js" */

/** @param {BoardState} state @param {string} square */
const ownerOf = ({ position }, square) => diceIn(position)[square]?.player;

/** @param {BoardState} state @param {string} square */
export const canPickUp = (state, square) => ownerOf(state, square) === state.player;

/** The moves of the selected die. @param {BoardState} state */
export const selectedMoves = ({ moves, selected }) => moves.filter((move) => originOf(move) === selected);

/** Those of them that end on a square. @param {BoardState} state @param {string | null} square */
export const movesTo = (state, square) =>
  selectedMoves(state).filter((move) => landingOf(move).target === square);

/** The moves to the square that is pointed at, or only the hint if it is among them. @param {BoardState} state */
export function previewed(state) {
  const moves = movesTo(state, state.pointed);
  return state.suggested && moves.includes(state.suggested) ? [state.suggested] : moves;
}

/** Where the previewed move removes a die; without one, the dice that the selected die could remove. @param {BoardState} state */
export function threatened(state) {
  if (state.counting) return [];
  const moves = previewed(state);
  const squares = new Set((moves.length ? moves : selectedMoves(state)).flatMap(removedBy));
  return [...squares].filter((square) => moves.length || ownerOf(state, square));
}

/** @param {BoardState} state @returns {BoardState} */
export const reconcile = (state) =>
  state.selected && !canPickUp(state, state.selected) ? { ...state, selected: null } : state;

/** @param {BoardState} state @param {string} square @param {Device} device @param {boolean} repeated @returns {Transition | null} */
export function press(state, square, device, repeated) {
  const moves = movesTo(state, square);
  if (!moves.length) {
    return device === "drag" ? null : select(state, square === state.selected && !repeated ? null : square);
  }
  if (moves.length > 1) return { state, candidates: moves };
  const [move] = moves;
  // Asking for a second tap would tell a player who counts that a die is about to go.
  const warns = device === "touch" && !state.counting && removedBy(move).length > 0;
  if (warns && !(state.armed && state.pointed === square)) {
    const caption = sentences(t("Tap again to move."), describeMove(move));
    return { state: { ...state, pointed: square, armed: true }, caption, aloud: true };
  }
  return play(state, move);
}

/** @param {BoardState} state @param {Ply} move @returns {Transition} */
export const play = (state, move) => ({ state: withSelection(state, null), move });

/** @param {BoardState} state @param {string | null} square @returns {Transition | null} */
export function point(state, square) {
  const moves = movesTo(state, square);
  const pointed = moves.length ? square : null;
  // A hint stays up while the pointer is on its way there.
  if (pointed === state.pointed || (!pointed && state.suggested)) return null;
  return {
    state: { ...state, pointed, armed: false, suggested: null },
    caption: describeMoves(moves, state.counting),
  };
}

/** @param {BoardState} state @param {string} square */
export const grab = (state, square) => (canPickUp(state, square) ? select(state, square) : null);

/** @param {BoardState} state */
export const cancel = (state) => select(state, null);

/** @param {BoardState} state @param {Ply} move @returns {BoardState} */
export function suggest(state, move) {
  const pointed = landingOf(move).target;
  return { ...state, selected: originOf(move), pointed, armed: true, suggested: move };
}

/** @param {BoardState} state @param {string | null} square @returns {Transition} */
function select(state, square) {
  const next = reconcile(withSelection(state, square));
  if (!square || !state.moves.length) return { state: next, caption: "" };
  return { state: next, caption: next.selected ? whereTo(next) : whyNot(state, square), aloud: true };
}

/** @param {BoardState} state */
function whereTo(state) {
  const reachable = new Set(selectedMoves(state).map((move) => landingOf(move).target));
  return reachable.size
    ? t("It can go to {squares}.", { squares: [...reachable].join(", ") })
    : t("That die has no move.");
}

/** @param {BoardState} state @param {string} square  Which holds no die of the player's. */
function whyNot(state, square) {
  const { player, selected } = state;
  const light = player === "light";
  if (ownerOf(state, square))
    return light ? t("That die is dark’s. Pick a light one.") : t("That die is light’s. Pick a dark one.");
  if (selected) return t("The die on {origin} cannot go to {target}.", { origin: selected, target: square });
  return light ? t("Pick a light die first.") : t("Pick a dark die first.");
}
