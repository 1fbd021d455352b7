// Puzzles: find the one move that wins, turn after turn.

import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { definitionOf } from "../../games/index.js";
import { inAddress, navigate, saveToHistory } from "../../lib/address.js";
import { button, h, set } from "../../lib/dom.js";
import { render, sentences, t, tn } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { other, playerName, shortTitle, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";
import { addressOf, lineOf } from "../../net/lines.js";
import { chime } from "../../ui/sound.js";
import { showStudy } from "./layout.js";
import { GRADES, showPuzzleList } from "./puzzle-list.js";
import { PuzzleProgress, today } from "./puzzle-progress.js";
import { Refutation } from "./refutation.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, LineState, Ply, Puzzles } from "../../types.js" */
/** @typedef {"asked" | "moving" | "wrong" | "solved"} Phase */

const REPLY_AFTER_MS = 350;

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  /** @type {Puzzles} */
  const { puzzles, daily } = await query("GET", `/app/study/puzzles/${game}?day=${today()}`);
  const asked = inAddress("number");
  if (asked !== null && !puzzles[Number(asked) - 1]) {
    throw new RequestError(404, t("the puzzles are numbered from 1 to {last}", { last: puzzles.length }));
  }
  let index = 0;
  /** Plies of the solution that are on the board, or will be once a wrong try is taken back. */
  let found = 0;
  let unaided = true;
  /** @type {Phase} */
  let phase = "moving";

  const studyBoard = new StudyBoard(game, judge, () => phase === "wrong" && ask());
  const { board, commentary, points } = studyBoard;
  const refutation = new Refutation(studyBoard);
  const toolbar = new Toolbar();
  const again = button(t("Try again"), () => (phase === "solved" ? begin(index) : ask()));
  const onward = button(t("Skip"), () => begin(nextUntried(index)));
  const progress = new PuzzleProgress(game);
  const keepAttempt = (attempt = { found, unaided }) =>
    saveToHistory(`/puzzles/${game}?number=${index + 1}`, attempt);
  const isSolved = (/** @type {number} */ at) => progress.marks()[puzzles[at].position] === "solved";
  const isFinished = (/** @type {number} */ at) =>
    isSolved(at) || progress.aidedToday()[puzzles[at].position] === "finished";

  /** @param {number} after */
  function nextUntried(after) {
    const marks = progress.marks();
    const order = puzzles.map((_, step) => (after + 1 + step) % puzzles.length);
    return order.find((at) => !marks[puzzles[at].position]) ?? order[0];
  }

  /** @param {number} at @param {{found?: number, unaided?: boolean}} [attempt]  As a reload left it. */
  async function begin(at, attempt = {}) {
    [index, found, unaided] = [at, attempt.found ?? 0, attempt.unaided ?? true];
    await ask();
  }

  /** Shows the solution so far, and waits for the next move. */
  async function ask() {
    const { position, line } = puzzles[index];
    keepAttempt();
    enter("moving");
    const moves = line.slice(0, found);
    const state = await studyBoard.show({ rules: game, position, moves }, { delay: REPLY_AFTER_MS });
    if (!state) return;
    if (board.bottom !== state.first) board.flip(state.first);
    sayTask(state);
    commentary.caption("", false);
    enter("asked");
  }

  /** @param {LineState} state */
  function sayTask({ first, moves }) {
    const { line, grade } = puzzles[index];
    const task = tn("Win in {count} move.", "Win in {count} moves.", (line.length - found + 1) / 2);
    if (found) {
      const reply = t("{Player} replies with {move}.", {
        player: playerName(other(first)),
        move: moves[found - 1],
      });
      return commentary.say(t("That’s it."), sentences(reply, task), "right");
    }
    const name = index === daily ? t("Today’s puzzle") : t("Puzzle {number}", { number: index + 1 });
    const text = sentences(t("You play {player}.", { player: playerName(first) }), task);
    if (isSolved(index)) commentary.say(t("{puzzle}: solved ✓", { puzzle: name }), text, "right");
    else if (isFinished(index))
      commentary.say(t("{puzzle}: finished.", { puzzle: name }), sentences(text, tomorrow()));
    else commentary.say(`${name}, ${render(GRADES[grade])}.`, text);
  }

  const tomorrow = () => t("Solve it unaided tomorrow to earn its ✓.");

  /** @param {Ply} move */
  async function judge(move) {
    const wins = Boolean(move.outcome && winnerOf(move.outcome.result) === move.player);
    const right = wins || move.move === puzzles[index].line[found];
    if (!right) giveUpCredit();
    const counts = wins && progress.noteWin(puzzles[index].position, unaided);
    if (wins) keepAttempt({ found: 0, unaided: true }); // a reload starts afresh
    enter("moving");
    const state = await studyBoard.play(move, false);
    if (!state) return board.moves.length ? enter("asked") : undefined;
    if (!right) return refute(state);
    if (!wins) {
      found += 2;
      return ask();
    }
    const text = sentences(render(state.ending), !isSolved(index) && tomorrow());
    commentary.say(counts ? t("Solved!") : t("That’s the win."), text, "right");
    chime(true);
    enter("solved");
    onward.focus();
  }

  /** @param {LineState} state */
  async function refute(state) {
    const plain = state.outcome && sentences(t("That ends the game without a win."), render(state.ending));
    commentary.say(t("Not that one."), plain ?? t("That gives the win away."), "wrong");
    enter("wrong");
    again.focus();
    if (state.outcome) return;
    const best = {
      line: puzzles[index].line.slice(found),
      chance: Number(state.first === "light"),
      proven: true,
    };
    const why = (await refutation.judge(best, true))?.refutation;
    if (why) commentary.say(t("Not that one."), render(why.explanation), "wrong");
  }

  function hint() {
    const move = puzzles[index].line[found];
    giveUpCredit();
    commentary.say(t("Hint:"), definitionOf(game).pointOutPiece(move));
  }

  function reveal() {
    const move = puzzles[index].line[found];
    giveUpCredit();
    studyBoard.suggest(move);
    commentary.say(t("The move is {move}.", { move }), t("Play it to go on."));
  }

  function giveUpCredit() {
    unaided = false;
    keepAttempt();
    progress.noteAid(puzzles[index].position);
  }

  /** @param {Phase} next */
  function enter(next) {
    phase = next;
    const wrong = phase === "wrong";
    set(again, { hidden: !wrong && phase !== "solved", class: `button ${wrong ? "primary" : ""}` });
    set(onward, { class: `button ${phase === "solved" ? "primary" : ""}` });
    onward.textContent = phase === "solved" || (!wrong && isFinished(index)) ? t("Next puzzle") : t("Skip");
    renderToolbar();
  }

  function analyse() {
    if (phase !== "solved") giveUpCredit();
    const { state } = studyBoard;
    if (state) navigate(addressOf("analysis", game, lineOf(state), { side: board.bottom }));
  }

  function renderToolbar() {
    toolbar.update([
      tool("hint", t("Hint"), hint, phase === "asked"),
      tool("check", t("Solution"), reveal, phase === "asked"),
      tool("search", t("Analyse"), analyse),
      tool("sun", isSolved(daily) ? t("Today’s ✓") : t("Today’s"), () => begin(daily)),
      tool("list", t("All"), () => showPuzzleList({ puzzles, daily }, progress.marks(), begin)),
    ]);
  }

  listen(window, "storage", renderToolbar); // today's puzzle solved in another tab
  const actions = h("div", "actions", again, refutation.button, onward);
  const parts = [points, commentary.element, refutation.element, actions, toolbar.element];
  showStudy(
    "puzzles",
    t("{game} puzzles", { game: shortTitle(entry) }),
    board,
    rulesButton(entry.title, game),
    parts,
  );
  await begin(asked === null ? nextUntried(-1) : Number(asked) - 1, history.state ?? {});
}
