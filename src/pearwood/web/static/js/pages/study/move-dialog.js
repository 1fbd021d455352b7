// One move of an analysis: its comments and its mark, and what can be done with its line.

import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { choice, chosenIn } from "../../ui/forms.js";
import { openDialog } from "../../ui/messages.js";
import { LAST_MOVE_MARK, MARKS } from "./tree-list.js";

/** @import { MoveNode } from "../../lib/move-tree.js" */

const BEST_TO_WORST = [3, 1, 5, 6, 2, 4];
const COACHS = "Pearwood: "; // the next review replaces a comment that starts so

/**
 * Every change holds at once, so closing the dialog or the page loses nothing.
 * @param {MoveNode} node @param {string} title @param {() => void} onChange
 * @param {Record<string, (() => unknown) | false>} actions  By label.
 * @param {boolean} typing  Whether to begin in the comment.
 */
export function askAboutMove(node, title, onChange, actions, typing) {
  const fields = [
    ...commentFields(node.startingComments, onChange, false),
    ...commentFields(node.comments, onChange, true),
  ];
  const buttons = Object.entries(actions).map(
    ([label, act]) =>
      act &&
      button(label, () => {
        dialog.close();
        act();
      }),
  );
  const dialog = openDialog(
    title,
    node.parent && h("div", "line-actions", ...buttons),
    ...fields.map((field) => h("label", "field-label", t("Comment"), field)),
    node.parent && markField(node, onChange),
    h(
      "div",
      "actions",
      button(t("Done"), () => dialog.close(), "primary"),
    ),
  );
  dialog.classList.add("move-dialog");
  listen(dialog, "close", onChange); // Safari may have refused the address while one typed
  if (typing) fields.at(-1)?.focus();
}

/** @param {string[]} comments @param {() => void} onChange @param {boolean} inviting  Whether one of the player's own may be added. */
function commentFields(comments, onChange, inviting) {
  const blank = inviting && comments.every((text) => text.startsWith(COACHS)) ? [""] : [];
  const texts = [...comments, ...blank];
  return texts.map((text, index) => {
    const field = h("textarea", { rows: 3, dir: "auto" }, text);
    field.addEventListener("input", () => {
      texts[index] = field.value.trim();
      comments.splice(0, comments.length, ...texts.filter(Boolean));
      onChange();
    });
    return field;
  });
}

/** @param {MoveNode} node @param {() => void} onChange */
function markField(node, onChange) {
  const judgesMove = (/** @type {number} */ mark) => mark > 0 && mark <= LAST_MOVE_MARK;
  // Keys that are numbers would be put in order.
  const options = Object.fromEntries(BEST_TO_WORST.map((mark) => [`$${mark}`, MARKS[mark]]));
  const field = choice(t("Mark"), "mark", `$${node.marks.find(judgesMove)}`, { $: "–", ...options });
  const names = [
    t("No mark"),
    t("Brilliant"),
    t("Good"),
    t("Interesting"),
    t("Doubtful"),
    t("Mistake"),
    t("Blunder"),
  ];
  for (const [index, input] of field.querySelectorAll("input").entries()) {
    input.ariaLabel = input.title = names[index];
  }
  field.addEventListener("change", () => {
    const mark = Number(chosenIn(field)?.slice(1));
    node.marks = [...(mark ? [mark] : []), ...node.marks.filter((other) => !judgesMove(other))];
    onChange();
  });
  return field;
}
