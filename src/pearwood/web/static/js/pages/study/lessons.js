// A game's lessons: one small task after another.

import { askNewGame } from "../../components/new-game.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { definitionOf } from "../../games/index.js";
import { currentAddress, navigate, saveToHistory } from "../../lib/address.js";
import { button, fill, h, set } from "../../lib/dom.js";
import { render, t } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { saveProgress } from "../../lib/progress.js";
import { browserStorage, profileStorage } from "../../lib/storage.js";
import { sentence, shortTitle } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { chime } from "../../ui/sound.js";
import { showStudy } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, Lessons, Ply, Position } from "../../types.js" */

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  /** @type {Lessons} */
  const { lessons } = await query("GET", `/app/study/lessons/${game}`);
  const passed = () => new Set(profileStorage.read(`lessons.${game}`, /** @type {string[]} */ ([])));
  const firstUnpassed = () => lessons.findIndex((lesson) => !passed().has(lesson.key));
  /** Past the last lesson once all are done. */
  let index = 0;
  let missed = false;
  /** Whether the way on is a game, rather than the next lesson. */
  let atEnd = false;

  const studyBoard = new StudyBoard(game, judge, () => missed && begin(index));
  const { board, commentary, points } = studyBoard;
  const steps = lessons.map((_, at) => h("button", { onclick: () => begin(at) }));
  const again = button(t("Try again"), () => begin(index));
  const onward = button(t("Skip"), () => (atEnd ? askNewGame(entry) : begin(index + 1)));
  const puzzles = button(t("Puzzles"), () => navigate(`/puzzles/${game}`));

  function renderSteps() {
    for (const [at, step] of steps.entries()) {
      const done = passed().has(lessons[at].key);
      const lesson = { number: at + 1, title: lessons[at].title };
      const label = done
        ? t("Lesson {number}: {title}, done", lesson)
        : t("Lesson {number}: {title}", lesson);
      set(step, { "aria-label": label, "aria-current": at === index ? "step" : null, "data-done": done });
      fill(step, h("span", {}, done ? icon("check") : String(at + 1)));
    }
  }

  /** @param {"asked" | "right" | "wrong" | "done"} phase @param {boolean} [completes]  The last that was missing is passed. */
  function enter(phase, completes = false) {
    missed = phase === "wrong";
    atEnd = completes || index + 1 >= lessons.length;
    renderSteps();
    set(again, { hidden: !missed && phase !== "right", class: `button ${missed ? "primary" : ""}` });
    set(puzzles, { hidden: phase !== "done" });
    set(onward, { class: `button ${phase === "right" || phase === "done" ? "primary" : ""}` });
    onward.textContent = atEnd ? t("Play a game") : phase === "right" ? t("Next") : t("Skip");
  }

  /** For whoever comes back with every lesson passed. */
  async function conclude() {
    if (!(await studyBoard.show({ rules: game }, { playable: false }))) return;
    index = lessons.length;
    const text = t("You are ready for a game. To do a lesson again, press its tick.");
    commentary.say(t("You have finished every lesson!"), text, "right");
    enter("done");
  }

  /** Those of some squares whose piece a move has left as it was. @param {string[]} squares @param {Position} before @param {Position} after */
  function untouched(squares, before, after) {
    const [was, is] = [before, after].map(definitionOf(game).piecesOf);
    return squares.filter((square) => JSON.stringify(was[square]) === JSON.stringify(is[square]));
  }

  /** @param {number} at */
  async function begin(at) {
    const lesson = lessons[at];
    if (!(await studyBoard.show({ rules: game, position: lesson.position }))) return;
    index = at;
    saveToHistory(currentAddress(), { lesson: at });
    board.ring(lesson.focus);
    commentary.say(sentence(render(lesson.title)), render(lesson.task));
    commentary.caption("", false);
    enter("asked");
  }

  /** @param {Ply} move */
  async function judge(move) {
    const lesson = lessons[index];
    board.ring([]);
    const fault = lesson.faults[move.move];
    const [before, unfinished] = [studyBoard.state, firstUnpassed() >= 0];
    if (!fault) {
      saveProgress("lessons", game, [...passed().add(lesson.key)]);
      saveToHistory(currentAddress()); // a reload goes on to the next
    }
    const after = await studyBoard.play(move, false);
    if (!before || !after) return;
    // What is said about a wrong try may point to a ring.
    if (fault) board.ring(untouched(lesson.focus, before.scene.position, after.scene.position));
    if (fault) commentary.say(t("Not quite."), render(fault), "wrong");
    else {
      commentary.say(t("Well done!"), render(lesson.praise), "right");
      chime(true);
    }
    enter(fault ? "wrong" : "right", unfinished && firstUnpassed() < 0);
    (fault ? again : onward).focus();
  }

  browserStorage.write("welcomed", true);
  listen(window, "storage", renderSteps); // a lesson passed in another tab
  const nav = h("nav", { class: "steps", "aria-label": t("Lessons") }, ...steps);
  const parts = [points, commentary.element, nav, h("div", "actions", again, puzzles, onward)];
  showStudy(
    "lessons",
    t("Learn {game}", { game: shortTitle(entry) }),
    board,
    rulesButton(entry.title, game),
    parts,
  );
  const at = history.state?.lesson ?? firstUnpassed();
  await (at < 0 ? conclude() : begin(at));
}
