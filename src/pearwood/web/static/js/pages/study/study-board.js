// A board that belongs to no game. It shows any line of moves, and asks the server what can be played there.

import { createBoard, narrateMove } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { fetchLineState, lineOf } from "../../net/lines.js";
import { outage } from "../../ui/banner.js";
import { announce, showError } from "../../ui/messages.js";
import { Commentary } from "./layout.js";

/** @import { LineState, Ply } from "../../types.js" */
/** @import { Line } from "../../net/lines.js" */

export class StudyBoard {
  /** What the board last showed in full. @type {LineState | null} */
  state = null;
  /** The score, in a game that has one. */
  points = h("p", "points");
  commentary = new Commentary();
  /** Is told whenever another line is asked for. @type {(() => void) | null} */
  onShow = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #asked = 0;
  #playable = false;

  /** @param {string} game @param {(move: Ply) => void} onMove @param {() => unknown} [beforePress]  Such as taking back a wrong try. */
  constructor(game, onMove, beforePress) {
    const catchUp = async (/** @type {boolean} */ repeated) => {
      this.board.motion.hurry();
      const ready = await Promise.race([this.#queue.then(() => true), outage()]);
      // The second half of a tap that moved must not sweep away the verdict on that move.
      if (ready && !repeated) await beforePress?.();
    };
    this.board = createBoard(game, { onMove, onCaption: this.commentary.caption, catchUp });
  }

  /**
   * Shows a line, acting out its last move if the board stands just before it.
   * @param {Line} line
   * @param {{playable?: boolean, made?: Ply, delay?: number}} [options]  A move `made` here need not wait for the server.
   * @returns {Promise<LineState | null>} Null if it was refused, or something else has been asked for since.
   */
  show(line, { playable = true, made, delay = 0 } = {}) {
    const asked = ++this.#asked;
    this.onShow?.();
    if (!made) this.board.offer([], null); // a move now would be one in the position that is going
    this.board.motion.hurry();
    const shown = this.#queue.then(async () => {
      if (asked !== this.#asked) return null;
      const acted = made && this.board.animate(made);
      try {
        const state = await fetchLineState(line).finally(() => acted);
        const { last } = state.scene;
        const follows =
          state.start === this.state?.start && state.moves.slice(0, -1).join() === this.state.moves.join();
        if (last && follows && !made && asked === this.#asked) await this.board.animate(last, delay);
        if (last && follows) announce(narrateMove(state.game, last));
        this.#draw(state, playable && asked === this.#asked);
        return asked === this.#asked ? state : null;
      } catch (error) {
        if (this.state) this.#draw(this.state, this.#playable);
        showError(error);
        return null;
      }
    });
    this.#queue = shown;
    return shown;
  }

  /** Plays a move that the board has offered. @param {Ply} made @param {boolean} playable */
  play(made, playable) {
    const state = /** @type {LineState} */ (this.state);
    return this.show(lineOf(state, [...state.moves, made.move]), { made, playable });
  }

  /** @param {string} move */
  suggest(move) {
    const offered = this.board.moves.find((ply) => ply.move === move);
    if (offered) this.board.suggest(offered);
  }

  /** @param {LineState} state @param {boolean} playable */
  #draw(state, playable) {
    this.state = state;
    this.#playable = playable;
    const { position, last } = state.scene;
    const moves = playable ? state.legal.filter(({ move }) => move !== "pass") : [];
    const score = state.final_points ?? position.points;
    fill(this.points, score && t("Points: light {light}, dark {dark}", score));
    this.board.offer([], null); // which puts back whatever was picked up
    this.board.show(position, last);
    this.board.offer(moves, moves.length ? position.turn : null);
  }
}
