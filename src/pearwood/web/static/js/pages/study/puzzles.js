// Puzzles: find the one move that wins, turn after turn.

import { rulesButton, showRules } from "../../components/rules-dialog.js";
import { Tools, tool } from "../../components/toolbar.js";
import { button, h, set } from "../../lib/dom.js";
import { browserStorage, keepPlace } from "../../lib/storage.js";
import { capital, counted, shortTitle, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";
import { addressOf, lineOf } from "../../net/lines.js";
import { openDialog } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { tellEnding } from "../game/narration.js";
import { fetchLines } from "./analysis.js";
import { showStudy, Words } from "./layout.js";
import { Sandbox } from "./study-board.js";

/** @import { Offering, Ply, View } from "../../types.js" */
/** @typedef {{position: string, line: string[], grade: string}} Puzzle */

const REPLY_AFTER_MS = 350;
const MARKS = { solved: "✓", missed: "✕" };

/** @param {Offering} offering */
export async function open(offering) {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const { puzzles, daily } = await query("GET", `/app/study/puzzles/${offering.game}?day=${day}`);
  const asked = new URLSearchParams(location.search).get("number");
  if (asked !== null && !puzzles[Number(asked) - 1]) {
    throw new RequestError(404, `the puzzles are numbered from 1 to ${puzzles.length}`);
  }
  const page = new PuzzlePage(offering, puzzles, daily);
  await page.begin(asked === null ? page.nextUntried(-1) : Number(asked) - 1, history.state ?? {});
}

class PuzzlePage {
  #words = new Words();
  #tools = new Tools();
  #again = button("Try again", () => (this.#stage === "solved" ? this.begin(this.#index) : this.#ask()));
  #onward = button("Skip", () => this.begin(this.nextUntried(this.#index)));
  #index = 0;
  /** Plies of the solution that are on the board, or will be once a wrong try is taken back. */
  #found = 0;
  /** @type {"asked" | "moving" | "wrong" | "solved"} */
  #stage = "moving";
  #unaided = true;
  #game;
  #puzzles;
  #daily;
  #sandbox;

  /** @param {Offering} offering @param {Puzzle[]} puzzles @param {number} daily */
  constructor(offering, puzzles, daily) {
    this.#game = offering.game;
    this.#puzzles = puzzles;
    this.#daily = daily;
    this.#sandbox = new Sandbox(offering.game, {
      onMove: (move) => this.#judge(move),
      onCaption: this.#words.caption,
      catchUp: async () => void (this.#stage === "wrong" && (await this.#ask())),
    });
    showStudy(
      "puzzles",
      `${shortTitle(offering)} puzzles`,
      this.#sandbox.board,
      rulesButton(() => showRules(offering, offering.presets[offering.game])),
      this.#sandbox.points,
      this.#words.element,
      h("div", "actions", this.#again, this.#onward),
      this.#tools.element,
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
    keepPlace(`?number=${this.#index + 1}`, { found: this.#found, unaided: this.#unaided });
  }

  /** Shows the solution so far, and waits for the next move. */
  async #ask() {
    const { position, line, grade } = this.#puzzle;
    this.#keepAttempt();
    this.#render("moving");
    const moves = line.slice(0, this.#found);
    const view = await this.#sandbox.show({ rules: this.#game, position, moves }, { delay: REPLY_AFTER_MS });
    if (!view) return;
    const { board } = this.#sandbox;
    if (board.bottom !== view.first) board.flip(view.first);
    const left = counted((line.length - this.#found + 1) / 2, "move");
    const name = this.#index === this.#daily ? "Today’s puzzle" : `Puzzle ${this.#index + 1}`;
    if (this.#found)
      this.#words.say("That’s it.", `The answer was ${moves.at(-1)}. Now win in ${left}.`, "right");
    else this.#words.say(`${name}, ${grade}.`, `You are ${view.first}. Win in ${left}.`);
    this.#words.caption("", false);
    this.#render("asked");
  }

  /** @param {Ply} move */
  async #judge(move) {
    const wins = Boolean(move.outcome && winnerOf(move.outcome.result) === move.player);
    const right = wins || move.move === this.#puzzle.line[this.#found];
    if (!right) this.#giveUpCredit();
    else if (wins && this.#unaided) this.#note("solved");
    this.#render("moving");
    const view = await this.#sandbox.play(move, false);
    if (!view) return this.#sandbox.board.moves.length ? this.#render("asked") : undefined;
    if (!right) return this.#refute(view);
    if (!wins) {
      this.#found += 2;
      return this.#ask();
    }
    this.#words.say(this.#unaided ? "Solved!" : "That’s the win.", tellEnding(view, view.scene), "right");
    chime(true);
    this.#render("solved");
    this.#onward.focus();
  }

  /** @param {View} view */
  async #refute(view) {
    const plain = view.outcome
      ? `That ends the game without a win. ${tellEnding(view, view.scene)}`
      : "That gives the win away.";
    this.#words.say("Not that one.", plain, "wrong");
    this.#render("wrong");
    this.#again.focus();
    const [answer] = view.outcome ? [] : await fetchLines(lineOf(view), 0).catch(() => []);
    if (answer && this.#sandbox.view === view && this.#stage === "wrong") {
      const why = `${capital(view.scene.position.turn)} answers ${answer.line[0]}, which ${answer.reason}.`;
      this.#words.say("Not that one.", why, "wrong");
    }
  }

  #hint() {
    const move = this.#puzzle.line[this.#found];
    this.#giveUpCredit();
    const piece = move.includes("@")
      ? `your ${Number(move[0]) || "blank"}`
      : `the die on ${move.slice(0, 2)}`;
    this.#words.say("Hint:", `look at ${piece}.`);
  }

  #reveal() {
    const move = this.#puzzle.line[this.#found];
    this.#giveUpCredit();
    this.#sandbox.suggest(move);
    this.#words.say(`The move is ${move}.`, "Play it to go on.");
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

  /** @param {"asked" | "moving" | "wrong" | "solved"} stage */
  #render(stage) {
    this.#stage = stage;
    set(this.#again, {
      hidden: stage !== "wrong" && stage !== "solved",
      class: `button ${stage === "wrong" ? "primary" : ""}`,
    });
    set(this.#onward, { class: `button ${stage === "solved" ? "primary" : ""}` });
    this.#onward.textContent = stage === "solved" ? "Next puzzle" : "Skip";
    const analyse = () => {
      if (stage !== "solved") this.#giveUpCredit();
      if (this.#sandbox.view)
        location.assign(
          addressOf("analysis", this.#game, lineOf(this.#sandbox.view), { side: this.#sandbox.board.bottom }),
        );
    };
    this.#tools.update([
      tool("hint", "Hint", () => this.#hint(), stage === "asked"),
      tool("check", "Solution", () => this.#reveal(), stage === "asked"),
      tool("search", "Analyse", analyse),
      tool("sun", "Today’s", () => this.begin(this.#daily)),
      tool("list", "All", () => this.#showAll()),
    ]);
  }
}
