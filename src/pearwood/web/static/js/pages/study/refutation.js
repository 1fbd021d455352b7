// Why a move fails, to be played through on the board.
//
//   const refutation = new Refutation(studyBoard);   // put `button` among the actions, and `element` beside them
//   await studyBoard.play(made, false);
//   const tried = await refutation.judge({ line: solution, chance: 1, proven: true }, true);
//   if (tried?.refutation) commentary.say(headline, render(tried.refutation.explanation), "wrong");
//
// It withdraws by itself as soon as the page shows anything else on the board.

import { button, fill, h, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/wording.js";
import { fetchVerdict, lineOf } from "../../net/lines.js";
import { iconButton } from "../../ui/icons.js";
import { showError } from "../../ui/messages.js";

/** @import { BestPlay, LineState, TriedMove } from "../../types.js" */
/** @import { Line } from "../../net/lines.js" */
/** @import { StudyBoard } from "./study-board.js" */

export class Refutation {
  /** Starts the replay. It is hidden while there is none to start. */
  button = button(t("Why?"), () => this.open());
  #label = h("p");
  #back = iconButton("previous", t("Step back"), () => this.#step(this.#at - 1));
  #forward = iconButton("next", t("Step forward"), () => this.#step(this.#at + 1));
  /** The controls of the replay. While they show, they take the place of the page's `.actions`. */
  element = h(
    "div",
    { class: "refutation", role: "group", "aria-label": t("The line"), hidden: true },
    iconButton("close", t("Leave the line"), () => this.#leave()),
    this.#label,
    this.#back,
    this.#forward,
  );
  #studyBoard;
  /** Up to and including the slip, and what follows it. @type {{slip: Line, replies: string[]} | null} */
  #offer = null;
  #at = 0;
  #stepping = false;
  /** @type {Element | null} */
  #opener = null;
  #judging = new AbortController();
  #onChange;

  /** @param {StudyBoard} studyBoard @param {() => void} [onChange]  Is told when `offered` changes. */
  constructor(studyBoard, onChange) {
    this.#studyBoard = studyBoard;
    this.#onChange = onChange;
    studyBoard.onShow = () => this.#stepping || this.#withdraw();
    this.button.hidden = true;
    for (const step of [this.#back, this.#forward]) set(step, { "data-repeatable": true });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get offered() {
    return Boolean(this.#offer);
  }

  /**
   * Has the move that the board has just shown judged, and offers its refutation if it has one.
   * @param {BestPlay} best  From the position before that move. Its chance is light's.
   * @param {boolean} [onlyMove]  Whether all but the best move are known to fail, as in a puzzle.
   * @returns {Promise<TriedMove | null>} Null if the board has moved on, or the request was refused and has said so.
   */
  async judge(best, onlyMove = false) {
    const state = /** @type {LineState} */ (this.#studyBoard.state);
    const { signal } = this.#judging;
    const attempt = { move: state.moves[state.moves.length - 1], best, only_move: onlyMove };
    try {
      const tried = await fetchVerdict(lineOf(state, state.moves.slice(0, -1)), attempt, signal);
      if (signal.aborted) return null;
      this.offer(lineOf(state), tried.refutation?.line ?? []);
      return tried;
    } catch (error) {
      if (!signal.aborted) showError(error);
      return null;
    }
  }

  /** For moves that are known already. @param {Line} slip  The line that they follow. @param {string[]} replies */
  offer(slip, replies) {
    this.#offer = replies.length ? { slip, replies } : null;
    this.button.hidden = !this.#offer;
    this.#onChange?.();
  }

  /** Shows the controls, and the first reply. */
  open() {
    if (!this.#offer || !this.element.hidden) return;
    this.#opener = document.activeElement;
    this.element.hidden = false;
    this.#at = 0;
    this.#step(1);
    this.#forward.focus();
  }

  /** @param {number} to  Plies after the slip. */
  async #step(to) {
    if (!this.#offer || to < 0 || to > this.#offer.replies.length || to === this.#at) return;
    const { slip, replies } = this.#offer;
    this.#at = to;
    set(this.#back, { "aria-disabled": to === 0 });
    set(this.#forward, { "aria-disabled": to === replies.length });
    this.#stepping = true;
    const moves = [...(slip.moves ?? []), ...replies.slice(0, to)];
    const shown = this.#studyBoard.show({ ...slip, moves }, { playable: false });
    this.#stepping = false;
    const state = await shown;
    if (!state) return;
    const { last } = state.scene;
    if (!last) return fill(this.#label, t("The start."));
    const values = { player: playerName(last.player), move: last.move, step: to, steps: replies.length };
    fill(this.#label, t("{Player}: {move} ({step}/{steps})", values));
  }

  #leave() {
    this.#step(0);
    this.#hide();
  }

  #hide() {
    const focused = this.element.contains(document.activeElement);
    this.element.hidden = true;
    fill(this.#label);
    if (focused && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  #withdraw() {
    this.#judging.abort();
    this.#judging = new AbortController();
    this.#hide();
    if (this.#offer) this.offer(this.#offer.slip, []);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      Home: () => this.#step(0),
      ArrowLeft: () => this.#step(this.#at - 1),
      ArrowRight: () => this.#step(this.#at + 1),
      End: () => this.#step(this.#offer?.replies.length ?? 0),
      Escape: () => this.#leave(),
    };
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation(); // or the game's own moves would step too
    keys[event.key]();
  }
}
