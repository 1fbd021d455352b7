// A game's lessons: one small task after another.

import { askNewGame } from "../../components/new-game.js";
import { rulesButton, showRules } from "../../components/rules-dialog.js";
import { button, fill, h, set } from "../../lib/dom.js";
import { browserStorage, keepPlace } from "../../lib/storage.js";
import { shortTitle } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { chime } from "../../ui/sound.js";
import { showStudy, Words } from "./layout.js";
import { Sandbox } from "./study-board.js";

/** @import { Offering, Ply } from "../../types.js" */
/** @typedef {{title: string, task: string, position: string, praise: string, focus: string[], faults: Record<string, string | null>}} Lesson */

/** @param {Offering} offering */
export async function open(offering) {
  const { game, presets } = offering;
  /** @type {{lessons: Lesson[]}} */
  const { lessons } = await query("GET", `/app/study/lessons/${game}`);
  const passed = () => new Set(browserStorage.read(`lessons.${game}`, /** @type {string[]} */ ([])));
  let index = 0;
  let missed = false;

  const words = new Words();
  const sandbox = new Sandbox(game, {
    onMove: judge,
    onCaption: words.caption,
    catchUp: async () => void (missed && (await begin(index))),
  });
  const steps = lessons.map((_, at) => h("button", { type: "button", onclick: () => begin(at) }));
  const again = button("Try again", () => begin(index));
  const onward = button("Skip", () => (index + 1 < lessons.length ? begin(index + 1) : askNewGame(offering)));

  function renderSteps() {
    for (const [at, step] of steps.entries()) {
      const done = passed().has(lessons[at].title);
      const label = `Lesson ${at + 1}: ${lessons[at].title}${done ? ", done" : ""}`;
      set(step, { "aria-label": label, "aria-current": at === index ? "step" : null, "data-done": done });
      fill(step, h("span", {}, done ? icon("check") : String(at + 1)));
    }
  }

  /** @param {"asked" | "right" | "wrong"} stage */
  function render(stage) {
    missed = stage === "wrong";
    renderSteps();
    set(again, { hidden: stage === "asked", class: `button ${missed ? "primary" : ""}` });
    set(onward, { class: `button ${stage === "right" ? "primary" : ""}` });
    onward.textContent = index + 1 === lessons.length ? "Play a game" : stage === "right" ? "Next" : "Skip";
  }

  /** @param {number} at */
  async function begin(at) {
    const lesson = lessons[at];
    if (!(await sandbox.show({ rules: game, position: lesson.position }))) return;
    index = at;
    keepPlace(location.href, { lesson: at });
    sandbox.board.ring(lesson.focus);
    words.say(`${lesson.title}.`, lesson.task);
    words.caption("", false);
    render("asked");
  }

  /** @param {Ply} move */
  async function judge(move) {
    const lesson = lessons[index];
    sandbox.board.ring([]);
    const fault = lesson.faults[move.move];
    if (!fault) {
      browserStorage.write(`lessons.${game}`, [...passed().add(lesson.title)]);
      keepPlace(location.href); // a reload goes on to the next
    }
    if (!(await sandbox.play(move, false))) return;
    if (fault) words.say("Not quite.", fault, "wrong");
    else {
      words.say("Well done!", lesson.praise, "right");
      chime(true);
    }
    render(fault ? "wrong" : "right");
    (fault ? again : onward).focus();
  }

  browserStorage.write("welcomed", true);
  addEventListener("storage", renderSteps); // a lesson passed in another tab
  showStudy(
    "lessons",
    `Learn ${shortTitle(offering)}`,
    sandbox.board,
    rulesButton(() => showRules(offering, presets[game])),
    sandbox.points,
    words.element,
    h("nav", { class: "steps", "aria-label": "Lessons" }, ...steps),
    h("div", "actions", again, onward),
  );
  const firstUnpassed = lessons.findIndex((lesson) => !passed().has(lesson.title));
  await begin(history.state?.lesson ?? Math.max(0, firstUnpassed));
}
