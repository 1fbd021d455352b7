// The dialog that lists all of a game's puzzles.

import { h } from "../../lib/dom.js";
import { capital, msg, render, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/messages.js";

/** @import { Message, Puzzles } from "../../types.js" */
/** @import { Mark } from "./puzzle-progress.js" */

const SIGNS = { solved: "✓", missed: "✕" };
/** @type {Record<string, Message>} */
export const GRADES = { easy: msg("easy"), medium: msg("medium"), hard: msg("hard") };

/** @param {Puzzles} all @param {Record<string, Mark>} marks @param {(index: number) => unknown} onChosen */
export function showPuzzleList({ puzzles, daily }, marks, onChosen) {
  const choices = puzzles.map(({ position, grade }, at) => {
    const mark = marks[position];
    const onclick = () => {
      dialog.close();
      onChosen(at);
    };
    const name = t("Puzzle {number}", { number: at + 1 });
    const label = mark ? `${name}, ${mark === "solved" ? t("solved") : t("missed")}` : name;
    const attributes = {
      "aria-label": label,
      "aria-current": at === daily ? "date" : null,
      "data-mark": mark,
      onclick,
    };
    return { grade, element: h("button", attributes, String(at + 1), mark && h("small", {}, SIGNS[mark])) };
  });
  const groups = [...new Set(choices.map(({ grade }) => grade))].flatMap((grade) => [
    h("h3", {}, capital(render(GRADES[grade]))),
    h("div", "numbers", ...choices.filter((one) => one.grade === grade).map(({ element }) => element)),
  ]);
  const solved = puzzles.filter(({ position }) => marks[position] === "solved").length;
  const dialog = openDialog(t("{solved} of {all} solved", { solved, all: puzzles.length }), ...groups);
}
