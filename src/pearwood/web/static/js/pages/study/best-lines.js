// The engine's three best lines on the analysis board, and its word on the best.

import { fill, h } from "../../lib/dom.js";
import { render, sentences, t, tn } from "../../lib/i18n.js";
import { playerName, winnerOf } from "../../lib/wording.js";
import { fetchLines, lineOf } from "../../net/lines.js";
import { errorMessage } from "../../ui/messages.js";

/** @import { BestLine, LineState, Ply } from "../../types.js" */
/** @import { StudyBoard } from "./study-board.js" */

const EFFORTS = [0, 1]; // a glance, and then a longer look
const MOVES_SHOWN = 8;

export class BestLines {
  element = h("div", { class: "best-lines", role: "group", "aria-label": t("Best moves") });
  /** The first move of each line. @type {string[]} */
  moves = [];
  #searching = new AbortController();
  #studyBoard;
  #play;

  /** @param {StudyBoard} studyBoard @param {(move: Ply) => void} play */
  constructor(studyBoard, play) {
    this.#studyBoard = studyBoard;
    this.#play = play;
  }

  clear() {
    this.#searching.abort();
    this.moves = [];
    fill(this.element);
  }

  /** @param {LineState} state */
  async search(state) {
    const { commentary } = this.#studyBoard;
    commentary.caption("", false);
    if (state.outcome) {
      const winner = winnerOf(state.outcome.result);
      return commentary.say(
        winner ? t("{Player} wins.", { player: playerName(winner) }) : t("A draw."),
        render(state.ending),
      );
    }
    const turn = t("{Player} to move.", { player: playerName(state.scene.position.turn) });
    commentary.say(turn, t("Thinking…"), "", false);
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    try {
      for (const effort of EFFORTS) {
        const lines = await fetchLines(lineOf(state), effort, signal);
        const done = effort === EFFORTS.at(-1) || lines.every(({ score }) => score.proven);
        this.#show(state, lines);
        const advice = sentences(t("{move} is best.", { move: this.moves[0] }), render(lines[0].explanation));
        commentary.say(turn, advice, "", done);
        if (done) return;
      }
    } catch (error) {
      if (!signal.aborted) commentary.say(turn, errorMessage(error));
    }
  }

  /** @param {LineState} state @param {BestLine[]} lines */
  #show(state, lines) {
    const { children } = this.element;
    const focused = [...children].indexOf(/** @type {Element} */ (document.activeElement));
    this.moves = lines.map(({ line }) => line[0]);
    fill(this.element, ...lines.map((line) => this.#button(state, line)));
    /** @type {HTMLElement | undefined} */ (children[focused])?.focus();
  }

  /** @param {LineState} state @param {BestLine} best */
  #button(state, { line: [first, ...rest], score, twins }) {
    const move = /** @type {Ply} */ (state.legal.find((ply) => ply.move === first));
    const mirrors = tn("and its mirror image", "and {count} mirror images", twins.length);
    const onpointerenter = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && this.#studyBoard.suggest(first);
    return h(
      "button",
      {
        onclick: () => this.#play(move),
        onpointerenter,
        onpointerleave: () => this.#studyBoard.board.putBack(),
      },
      h("span", "idea", h("b", {}, first), twins.length > 0 && h("span", "twins", ` ${mirrors}`)),
      h("span", "score", render(score.text)),
      h("span", "continuation", rest.slice(0, MOVES_SHOWN).join(" ")),
    );
  }
}
