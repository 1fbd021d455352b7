// Puzzles: find the one move that wins, turn after turn.

import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { definitionOf } from "../../games/index.js";
import { inAddress, navigate, saveToHistory } from "../../lib/address.js";
import { button, h, set } from "../../lib/dom.js";
import { browserStorage } from "../../lib/storage.js";
import { capital, counted, shortTitle, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";
import { addressOf, fetchLines, lineOf } from "../../net/lines.js";
import { openDialog } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { showStudy } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, LineState, Ply, Puzzles } from "../../types.js" */
/** @typedef {"asked" | "moving" | "wrong" | "solved"} Phase */

const REPLY_AFTER_MS = 350;
const MARKS = { solved: "✓", missed: "✕" };

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  /** @type {Puzzles} */
  const { puzzles, daily } = await query("GET", `/app/study/puzzles/${game}?day=${day}`);
  const asked = inAddress("number");
  if (asked !== null && !puzzles[Number(asked) - 1]) {
    throw new RequestError(404, `the puzzles are numbered from 1 to ${puzzles.length}`);
  }
  let index = 0;
  /** Plies of the solution that are on the board, or will be once a wrong try is taken back. */
  let found = 0;
  let unaided = true;
  /** @type {Phase} */
  let phase = "moving";

  const studyBoard = new StudyBoard(game, judge, () => phase === "wrong" && ask());
  const { board, commentary, points } = studyBoard;
  const toolbar = new Toolbar();
  const again = button("Try again", () => (phase === "solved" ? begin(index) : ask()));
  const onward = button("Skip", () => begin(nextUntried(index)));
  /** By position, which outlasts a puzzle's number. @returns {Record<string, keyof typeof MARKS>} */
  const readProgress = () => browserStorage.read(`puzzles.${game}`, {});
  const keepAttempt = () => saveToHistory(`/puzzles/${game}?number=${index + 1}`, { found, unaided });

  /** @param {number} after */
  function nextUntried(after) {
    const progress = readProgress();
    const order = puzzles.map((_, step) => (after + 1 + step) % puzzles.length);
    return order.find((at) => !progress[puzzles[at].position]) ?? order[0];
  }

  /** @param {number} at @param {{found?: number, unaided?: boolean}} [attempt]  As a reload left it. */
  async function begin(at, attempt = {}) {
    [index, found, unaided] = [at, attempt.found ?? 0, attempt.unaided ?? true];
    await ask();
  }

  /** Shows the solution so far, and waits for the next move. */
  async function ask() {
    const { position, line, grade } = puzzles[index];
    keepAttempt();
    render("moving");
    const moves = line.slice(0, found);
    const state = await studyBoard.show({ rules: game, position, moves }, { delay: REPLY_AFTER_MS });
    if (!state) return;
    if (board.bottom !== state.first) board.flip(state.first);
    const left = counted((line.length - found + 1) / 2, "move");
    const name = index === daily ? "Today’s puzzle" : `Puzzle ${index + 1}`;
    if (found) commentary.say("That’s it.", `The answer was ${moves.at(-1)}. Now win in ${left}.`, "right");
    else commentary.say(`${name}, ${grade}.`, `You are ${state.first}. Win in ${left}.`);
    commentary.caption("", false);
    render("asked");
  }

  /** @param {Ply} move */
  async function judge(move) {
    const wins = Boolean(move.outcome && winnerOf(move.outcome.result) === move.player);
    const right = wins || move.move === puzzles[index].line[found];
    if (!right) giveUpCredit();
    else if (wins && unaided) note("solved");
    render("moving");
    const state = await studyBoard.play(move, false);
    if (!state) return board.moves.length ? render("asked") : undefined;
    if (!right) return refute(state);
    if (!wins) {
      found += 2;
      return ask();
    }
    commentary.say(unaided ? "Solved!" : "That’s the win.", state.ending ?? "", "right");
    chime(true);
    render("solved");
    onward.focus();
  }

  /** @param {LineState} state */
  async function refute(state) {
    const plain = state.outcome && `That ends the game without a win. ${state.ending}`;
    commentary.say("Not that one.", plain ?? "That gives the win away.", "wrong");
    render("wrong");
    again.focus();
    const [answer] = state.outcome ? [] : await fetchLines(lineOf(state), 0).catch(() => []);
    if (answer && studyBoard.state === state && phase === "wrong") {
      const why = `${capital(state.scene.position.turn)} answers ${answer.line[0]}, which ${answer.reason}.`;
      commentary.say("Not that one.", why, "wrong");
    }
  }

  function hint() {
    const move = puzzles[index].line[found];
    giveUpCredit();
    commentary.say("Hint:", `look at ${definitionOf(game).describePiece(move)}.`);
  }

  function reveal() {
    const move = puzzles[index].line[found];
    giveUpCredit();
    studyBoard.suggest(move);
    commentary.say(`The move is ${move}.`, "Play it to go on.");
  }

  function giveUpCredit() {
    unaided = false;
    keepAttempt();
    if (!readProgress()[puzzles[index].position]) note("missed");
  }

  /** @param {keyof typeof MARKS} mark */
  function note(mark) {
    browserStorage.write(`puzzles.${game}`, { ...readProgress(), [puzzles[index].position]: mark });
  }

  function showAll() {
    const progress = readProgress();
    const choices = puzzles.map(({ position, grade }, at) => {
      const mark = progress[position];
      const onclick = () => {
        dialog.close();
        begin(at);
      };
      const label = [`Puzzle ${at + 1}`, mark].filter(Boolean).join(", ");
      const attributes = { "aria-label": label, "data-mark": mark, onclick };
      const element = h("button", attributes, String(at + 1), mark && h("small", {}, MARKS[mark]));
      return { grade, element };
    });
    const groups = [...new Set(choices.map(({ grade }) => grade))].flatMap((grade) => [
      h("h3", {}, capital(grade)),
      h("div", "numbers", ...choices.filter((one) => one.grade === grade).map(({ element }) => element)),
    ]);
    const solved = puzzles.filter(({ position }) => progress[position] === "solved").length;
    const dialog = openDialog(`${solved} of ${puzzles.length} solved`, ...groups);
  }

  /** @param {Phase} next */
  function render(next) {
    phase = next;
    const wrong = phase === "wrong";
    set(again, { hidden: !wrong && phase !== "solved", class: `button ${wrong ? "primary" : ""}` });
    set(onward, { class: `button ${phase === "solved" ? "primary" : ""}` });
    onward.textContent = phase === "solved" ? "Next puzzle" : "Skip";
    const analyse = () => {
      if (phase !== "solved") giveUpCredit();
      const { state } = studyBoard;
      if (state) navigate(addressOf("analysis", game, lineOf(state), { side: board.bottom }));
    };
    toolbar.update([
      tool("hint", "Hint", hint, phase === "asked"),
      tool("check", "Solution", reveal, phase === "asked"),
      tool("search", "Analyse", analyse),
      tool("sun", "Today’s", () => begin(daily)),
      tool("list", "All", showAll),
    ]);
  }

  const parts = [points, commentary.element, h("div", "actions", again, onward), toolbar.element];
  showStudy("puzzles", `${shortTitle(entry)} puzzles`, board, rulesButton(entry.title, game), parts);
  await begin(asked === null ? nextUntried(-1) : Number(asked) - 1, history.state ?? {});
}
