// Puzzles: find the one move that wins, turn after turn.

import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { definitionOf } from "../../games/index.js";
import { inAddress, navigate, saveToHistory } from "../../lib/address.js";
import { button, h, set } from "../../lib/dom.js";
import { capital, msg, render, sentences, t, tn } from "../../lib/i18n.js";
import { browserStorage } from "../../lib/storage.js";
import { other, playerName, shortTitle, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";
import { addressOf, fetchLines, lineOf } from "../../net/lines.js";
import { openDialog } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { showStudy } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, LineState, Message, Ply, Puzzles } from "../../types.js" */
/** @typedef {"asked" | "moving" | "wrong" | "solved"} Phase */

const REPLY_AFTER_MS = 350;
const MARKS = { solved: "✓", missed: "✕" };
/** @type {Record<string, Message>} */
const GRADES = { easy: msg("easy"), medium: msg("medium"), hard: msg("hard") };

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  /** @type {Puzzles} */
  const { puzzles, daily } = await query("GET", `/app/study/puzzles/${game}?day=${day}`);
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
  const toolbar = new Toolbar();
  const again = button(t("Try again"), () => (phase === "solved" ? begin(index) : ask()));
  const onward = button(t("Skip"), () => begin(nextUntried(index)));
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
    enter("moving");
    const moves = line.slice(0, found);
    const state = await studyBoard.show({ rules: game, position, moves }, { delay: REPLY_AFTER_MS });
    if (!state) return;
    if (board.bottom !== state.first) board.flip(state.first);
    const task = tn("Win in {count} move.", "Win in {count} moves.", (line.length - found + 1) / 2);
    const name = index === daily ? t("Today’s puzzle") : t("Puzzle {number}", { number: index + 1 });
    const reply = { player: playerName(other(state.first)), move: moves.at(-1) ?? "" };
    if (found)
      commentary.say(t("That’s it."), sentences(t("{Player} answers {move}.", reply), task), "right");
    else
      commentary.say(
        `${name}, ${render(GRADES[grade])}.`,
        sentences(t("You play {player}.", { player: playerName(state.first) }), task),
      );
    commentary.caption("", false);
    enter("asked");
  }

  /** @param {Ply} move */
  async function judge(move) {
    const wins = Boolean(move.outcome && winnerOf(move.outcome.result) === move.player);
    const right = wins || move.move === puzzles[index].line[found];
    if (!right) giveUpCredit();
    else if (wins && unaided) note("solved");
    enter("moving");
    const state = await studyBoard.play(move, false);
    if (!state) return board.moves.length ? enter("asked") : undefined;
    if (!right) return refute(state);
    if (!wins) {
      found += 2;
      return ask();
    }
    commentary.say(unaided ? t("Solved!") : t("That’s the win."), render(state.ending), "right");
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
    const [answer] = state.outcome ? [] : await fetchLines(lineOf(state), 0).catch(() => []);
    if (answer && studyBoard.state === state && phase === "wrong") {
      const reply = t("{Player} answers {move}.", {
        player: playerName(state.scene.position.turn),
        move: answer.line[0],
      });
      commentary.say(t("Not that one."), sentences(reply, render(answer.explanation)), "wrong");
    }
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
      const label = [
        t("Puzzle {number}", { number: at + 1 }),
        mark && (mark === "solved" ? t("solved") : t("missed")),
      ]
        .filter(Boolean)
        .join(", ");
      const attributes = { "aria-label": label, "data-mark": mark, onclick };
      const element = h("button", attributes, String(at + 1), mark && h("small", {}, MARKS[mark]));
      return { grade, element };
    });
    const groups = [...new Set(choices.map(({ grade }) => grade))].flatMap((grade) => [
      h("h3", {}, capital(render(GRADES[grade]))),
      h("div", "numbers", ...choices.filter((one) => one.grade === grade).map(({ element }) => element)),
    ]);
    const solved = puzzles.filter(({ position }) => progress[position] === "solved").length;
    const dialog = openDialog(t("{solved} of {all} solved", { solved, all: puzzles.length }), ...groups);
  }

  /** @param {Phase} next */
  function enter(next) {
    phase = next;
    const wrong = phase === "wrong";
    set(again, { hidden: !wrong && phase !== "solved", class: `button ${wrong ? "primary" : ""}` });
    set(onward, { class: `button ${phase === "solved" ? "primary" : ""}` });
    onward.textContent = phase === "solved" ? t("Next puzzle") : t("Skip");
    const analyse = () => {
      if (phase !== "solved") giveUpCredit();
      const { state } = studyBoard;
      if (state) navigate(addressOf("analysis", game, lineOf(state), { side: board.bottom }));
    };
    toolbar.update([
      tool("hint", t("Hint"), hint, phase === "asked"),
      tool("check", t("Solution"), reveal, phase === "asked"),
      tool("search", t("Analyse"), analyse),
      tool("sun", t("Today’s"), () => begin(daily)),
      tool("list", t("All"), showAll),
    ]);
  }

  const parts = [points, commentary.element, h("div", "actions", again, onward), toolbar.element];
  showStudy(
    "puzzles",
    t("{game} puzzles", { game: shortTitle(entry) }),
    board,
    rulesButton(entry.title, game),
    parts,
  );
  await begin(asked === null ? nextUntried(-1) : Number(asked) - 1, history.state ?? {});
}
