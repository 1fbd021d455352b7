// Puzzles: find the one move that wins, turn after turn.

import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { definitionOf } from "../../games/index.js";
import { button, h, set } from "../../lib/dom.js";
import { browserStorage, saveToHistory } from "../../lib/storage.js";
import { capital, counted, shortTitle, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";
import { addressOf, lineOf } from "../../net/lines.js";
import { openDialog } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { fetchLines } from "./analysis.js";
import { Commentary, showStudy } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, LineState, Ply, Puzzle, Puzzles } from "../../types.js" */

const REPLY_AFTER_MS = 350;
const MARKS = { solved: "✓", missed: "✕" };

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  /** @type {Puzzles} */
  const { puzzles, daily } = await query("GET", `/app/study/puzzles/${entry.game}?day=${day}`);
  const asked = new URLSearchParams(location.search).get("number");
  if (asked !== null && !puzzles[Number(asked) - 1]) {
    throw new RequestError(404, `the puzzles are numbered from 1 to ${puzzles.length}`);
  }
  const page = new PuzzlePage(entry, puzzles, daily);
  await page.begin(asked === null ? page.nextUntried(-1) : Number(asked) - 1, history.state ?? {});
}

class PuzzlePage {
  #commentary = new Commentary();
  #toolbar = new Toolbar();
  #again = button("Try again", () => (this.#phase === "solved" ? this.begin(this.#index) : this.#ask()));
  #onward = button("Skip", () => this.begin(this.nextUntried(this.#index)));
  #index = 0;
  /** Plies of the solution that are on the board, or will be once a wrong try is taken back. */
  #found = 0;
  /** @type {"asked" | "moving" | "wrong" | "solved"} */
  #phase = "moving";
  #unaided = true;
  #game;
  #puzzles;
  #daily;
  #studyBoard;

  /** @param {CatalogueEntry} entry @param {Puzzle[]} puzzles @param {number} daily */
  constructor(entry, puzzles, daily) {
    this.#game = entry.game;
    this.#puzzles = puzzles;
    this.#daily = daily;
    this.#studyBoard = new StudyBoard(entry.game, {
      onMove: (move) => this.#judge(move),
      onCaption: this.#commentary.caption,
      catchUp: async () => void (this.#phase === "wrong" && (await this.#ask())),
    });
    showStudy(
      "puzzles",
      `${shortTitle(entry)} puzzles`,
      this.#studyBoard.board,
      rulesButton(entry.title, entry.game),
      this.#studyBoard.points,
      this.#commentary.element,
      h("div", "actions", this.#again, this.#onward),
      this.#toolbar.element,
    );
  }

  /** By position, which outlasts a puzzle's number. @returns {Record<string, keyof typeof MARKS>} */
  get #progress() {
    return browserStorage.read(`puzzles.${this.#game}`, {});
  }

  get #puzzle() {
    return this.#puzzles[this.#index];
  }

  /** @param {number} after */
  nextUntried(after) {
    const progress = this.#progress;
    const order = this.#puzzles.map((_, step) => (after + 1 + step) % this.#puzzles.length);
    return order.find((index) => !progress[this.#puzzles[index].position]) ?? order[0];
  }

  /** @param {number} index @param {{found?: number, unaided?: boolean}} [attempt]  As a reload left it. */
  async begin(index, { found = 0, unaided = true } = {}) {
    [this.#index, this.#found, this.#unaided] = [index, found, unaided];
    await this.#ask();
  }

  #keepAttempt() {
    saveToHistory(`?number=${this.#index + 1}`, { found: this.#found, unaided: this.#unaided });
  }

  /** Shows the solution so far, and waits for the next move. */
  async #ask() {
    const { position, line, grade } = this.#puzzle;
    this.#keepAttempt();
    this.#render("moving");
    const moves = line.slice(0, this.#found);
    const state = await this.#studyBoard.show(
      { rules: this.#game, position, moves },
      { delay: REPLY_AFTER_MS },
    );
    if (!state) return;
    const { board } = this.#studyBoard;
    if (board.bottom !== state.first) board.flip(state.first);
    const left = counted((line.length - this.#found + 1) / 2, "move");
    const name = this.#index === this.#daily ? "Today’s puzzle" : `Puzzle ${this.#index + 1}`;
    if (this.#found)
      this.#commentary.say("That’s it.", `The answer was ${moves.at(-1)}. Now win in ${left}.`, "right");
    else this.#commentary.say(`${name}, ${grade}.`, `You are ${state.first}. Win in ${left}.`);
    this.#commentary.caption("", false);
    this.#render("asked");
  }

  /** @param {Ply} move */
  async #judge(move) {
    const wins = Boolean(move.outcome && winnerOf(move.outcome.result) === move.player);
    const right = wins || move.move === this.#puzzle.line[this.#found];
    if (!right) this.#giveUpCredit();
    else if (wins && this.#unaided) this.#note("solved");
    this.#render("moving");
    const state = await this.#studyBoard.play(move, false);
    if (!state) return this.#studyBoard.board.moves.length ? this.#render("asked") : undefined;
    if (!right) return this.#refute(state);
    if (!wins) {
      this.#found += 2;
      return this.#ask();
    }
    this.#commentary.say(this.#unaided ? "Solved!" : "That’s the win.", state.ending ?? "", "right");
    chime(true);
    this.#render("solved");
    this.#onward.focus();
  }

  /** @param {LineState} state */
  async #refute(state) {
    const plain = state.outcome
      ? `That ends the game without a win. ${state.ending}`
      : "That gives the win away.";
    this.#commentary.say("Not that one.", plain, "wrong");
    this.#render("wrong");
    this.#again.focus();
    const [answer] = state.outcome ? [] : await fetchLines(lineOf(state), 0).catch(() => []);
    if (answer && this.#studyBoard.state === state && this.#phase === "wrong") {
      const why = `${capital(state.scene.position.turn)} answers ${answer.line[0]}, which ${answer.reason}.`;
      this.#commentary.say("Not that one.", why, "wrong");
    }
  }

  #hint() {
    const move = this.#puzzle.line[this.#found];
    this.#giveUpCredit();
    this.#commentary.say("Hint:", `look at ${definitionOf(this.#game).describePiece(move)}.`);
  }

  #reveal() {
    const move = this.#puzzle.line[this.#found];
    this.#giveUpCredit();
    this.#studyBoard.suggest(move);
    this.#commentary.say(`The move is ${move}.`, "Play it to go on.");
  }

  #giveUpCredit() {
    this.#unaided = false;
    this.#keepAttempt();
    if (!this.#progress[this.#puzzle.position]) this.#note("missed");
  }

  /** @param {keyof typeof MARKS} mark */
  #note(mark) {
    browserStorage.write(`puzzles.${this.#game}`, { ...this.#progress, [this.#puzzle.position]: mark });
  }

  #showAll() {
    const progress = this.#progress;
    const choices = this.#puzzles.map(({ position, grade }, index) => {
      const mark = progress[position];
      const onclick = () => {
        dialog.close();
        this.begin(index);
      };
      const label = [`Puzzle ${index + 1}`, mark].filter(Boolean).join(", ");
      const attributes = { type: "button", "aria-label": label, "data-mark": mark, onclick };
      return {
        grade,
        element: h("button", attributes, String(index + 1), mark && h("small", {}, MARKS[mark])),
      };
    });
    const groups = [...new Set(choices.map(({ grade }) => grade))].flatMap((grade) => [
      h("h3", {}, capital(grade)),
      h("div", "numbers", ...choices.filter((one) => one.grade === grade).map(({ element }) => element)),
    ]);
    const solved = this.#puzzles.filter(({ position }) => progress[position] === "solved").length;
    const dialog = openDialog(`${solved} of ${this.#puzzles.length} solved`, ...groups);
  }

  /** @param {"asked" | "moving" | "wrong" | "solved"} phase */
  #render(phase) {
    this.#phase = phase;
    set(this.#again, {
      hidden: phase !== "wrong" && phase !== "solved",
      class: `button ${phase === "wrong" ? "primary" : ""}`,
    });
    set(this.#onward, { class: `button ${phase === "solved" ? "primary" : ""}` });
    this.#onward.textContent = phase === "solved" ? "Next puzzle" : "Skip";
    const analyse = () => {
      if (phase !== "solved") this.#giveUpCredit();
      if (this.#studyBoard.state)
        location.assign(
          addressOf("analysis", this.#game, lineOf(this.#studyBoard.state), {
            side: this.#studyBoard.board.bottom,
          }),
        );
    };
    this.#toolbar.update([
      tool("hint", "Hint", () => this.#hint(), phase === "asked"),
      tool("check", "Solution", () => this.#reveal(), phase === "asked"),
      tool("search", "Analyse", analyse),
      tool("sun", "Today’s", () => this.begin(this.#daily)),
      tool("list", "All", () => this.#showAll()),
    ]);
  }
}
