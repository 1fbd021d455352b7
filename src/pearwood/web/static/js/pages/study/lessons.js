// A game's lessons: one small task after another.

import { askNewGame } from "../../components/new-game.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { currentAddress, saveToHistory } from "../../lib/address.js";
import { button, fill, h, set } from "../../lib/dom.js";
import { render, t } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { browserStorage } from "../../lib/storage.js";
import { sentence, shortTitle } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { chime } from "../../ui/sound.js";
import { showStudy } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, Lessons, Ply } from "../../types.js" */

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  /** @type {Lessons} */
  const { lessons } = await query("GET", `/app/study/lessons/${game}`);
  const passed = () => new Set(browserStorage.read(`lessons.${game}`, /** @type {string[]} */ ([])));
  let index = 0;
  let missed = false;

  const studyBoard = new StudyBoard(game, judge, () => missed && begin(index));
  const { board, commentary, points } = studyBoard;
  const steps = lessons.map((_, at) => h("button", { onclick: () => begin(at) }));
  const again = button(t("Try again"), () => begin(index));
  const onward = button(t("Skip"), () => (index + 1 < lessons.length ? begin(index + 1) : askNewGame(entry)));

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

  /** @param {"asked" | "right" | "wrong"} phase */
  function enter(phase) {
    missed = phase === "wrong";
    renderSteps();
    set(again, { hidden: phase === "asked", class: `button ${missed ? "primary" : ""}` });
    set(onward, { class: `button ${phase === "right" ? "primary" : ""}` });
    onward.textContent =
      index + 1 === lessons.length ? t("Play a game") : phase === "right" ? t("Next") : t("Skip");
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
    if (!fault) {
      browserStorage.write(`lessons.${game}`, [...passed().add(lesson.key)]);
      saveToHistory(currentAddress()); // a reload goes on to the next
    }
    if (!(await studyBoard.play(move, false))) return;
    if (fault) commentary.say(t("Not quite."), render(fault), "wrong");
    else {
      commentary.say(t("Well done!"), render(lesson.praise), "right");
      chime(true);
    }
    enter(fault ? "wrong" : "right");
    (fault ? again : onward).focus();
  }

  browserStorage.write("welcomed", true);
  listen(window, "storage", renderSteps); // a lesson passed in another tab
  const nav = h("nav", { class: "steps", "aria-label": t("Lessons") }, ...steps);
  const parts = [points, commentary.element, nav, h("div", "actions", again, onward)];
  showStudy(
    "lessons",
    t("Learn {game}", { game: shortTitle(entry) }),
    board,
    rulesButton(entry.title, game),
    parts,
  );
  const firstUnpassed = lessons.findIndex((lesson) => !passed().has(lesson.key));
  await begin(history.state?.lesson ?? Math.max(0, firstUnpassed));
}
