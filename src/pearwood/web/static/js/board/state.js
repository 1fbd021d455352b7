// A board's state, apart from its DOM. Each game's state.js says what input does to it, in pure functions that
// know no rules: the legal moves come from the server. A view (view.js) holds the state and draws it.

/** @import { Player, Ply, Position } from "../types.js" */
/** @typedef {"mouse" | "touch" | "keyboard" | "drag"} Device */

/**
 * A target is something to press, such as a square, named by its button's `data-target`.
 * @typedef {object} BoardState
 * @property {Position | null} position
 * @property {Ply | null} last  The move that led to it.
 * @property {Ply[]} moves  Those on offer, each with what it would do.
 * @property {Player | null} player  Whose pieces can be picked up, even while there is no move to make.
 * @property {Player} bottom  Who sits at the bottom.
 * @property {string | null} selected  The target of the piece that is picked up.
 * @property {string | null} pointed  The target whose move is being previewed.
 * @property {boolean} armed  Whether the next tap there moves. A finger cannot hover, so a first tap may only preview.
 * @property {Ply | null} suggested  A hint.
 * @property {boolean} counting  "Count it yourself": nothing may show a sum, or what a move would come to.
 * @property {string | null} refused  The target of a move that a player who counts has tried in vain.
 */

/**
 * The next state, and what the view must do about it.
 * @typedef {object} Transition
 * @property {BoardState} state
 * @property {string} [caption]  What is being previewed or refused; "" for nothing.
 * @property {boolean} [aloud]  Whether a screen reader is told the caption.
 * @property {string} [focus]  The target that the keyboard goes on to.
 * @property {Ply} [move]  The player has chosen it.
 * @property {Ply[]} [candidates]  The press could mean any of these, so the view asks.
 */

/**
 * What a game's state.js exports. Null means that the input changes nothing.
 * @typedef {object} Interaction
 * @property {(state: BoardState) => BoardState} reconcile  Drops a selection that the position or the player has outdated.
 * @property {(state: BoardState, target: string, device: Device, repeated: boolean) => Transition | null} press  `repeated` by a double click.
 * @property {(state: BoardState, target: string | null) => Transition | null} point  The pointer or the focus has come to a target, or left them all.
 * @property {(state: BoardState, target: string) => Transition | null} grab  A drag has begun.
 * @property {(state: BoardState) => Transition} cancel  Puts the selected piece back.
 * @property {(state: BoardState, move: Ply) => BoardState} suggest  Selects and previews one of the moves on offer.
 * @property {(state: BoardState, digit: string) => string | null} [shortcut]  The target that a key stands for.
 */

/** @type {BoardState} */
export const EMPTY_BOARD = {
  position: null,
  last: null,
  moves: [],
  player: null,
  bottom: "light",
  selected: null,
  pointed: null,
  armed: false,
  suggested: null,
  counting: false,
  refused: null,
};

/** @param {BoardState} state @returns {BoardState} */
export const withoutPreview = (state) => ({
  ...state,
  pointed: null,
  armed: false,
  suggested: null,
  refused: null,
});

/** @param {BoardState} state @param {string | null} selected @returns {BoardState} */
export const withSelection = (state, selected) => ({ ...withoutPreview(state), selected });
