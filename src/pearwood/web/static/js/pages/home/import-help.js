// What Import shows of a record that it cannot read, or has read with doubts.

import { createBoard, hasDefinition } from "../../games/index.js";
import { button, h } from "../../lib/dom.js";
import { render, t, tn } from "../../lib/i18n.js";
import { playerName, sentence } from "../../lib/wording.js";

/** @import { BadGame, ImportReport, Message, Slip } from "../../types.js" */

/**
 * @typedef {object} Ways
 * @property {(slip: Slip, move: string) => void} mend  Reads on, with another move in the slip's place.
 * @property {(word: string) => void} repair  Reads on, with one more of the service's repairs.
 * @property {(slip: Slip | undefined) => void} back  To the text.
 * @property {(rules: string) => string} nameOf
 */

/** @param {Message[]} messages */
export function noteList(messages) {
  const items = messages.map((message) => h("li", {}, sentence(render(message))));
  return items.length > 0 && h("ul", "import-notes", ...items);
}

/** @param {BadGame} bad @param {Message[]} warnings @param {Ways} ways */
export function helpWith(bad, warnings, { mend, repair, back, nameOf }) {
  const { slip, number } = bad;
  const otherRules = bad.rules.map((rules) =>
    button(t("Read as {rules}", { rules: nameOf(rules) }), () => repair(`${number}:${rules}`), "primary"),
  );
  const others = [
    slip && button(t("Leave it out"), () => mend(slip, "")),
    slip && button(t("Keep the game up to here"), () => repair(`${number}:keep`)),
    bad.among_others && button(t("Skip the bad games"), () => repair("skip")),
    button(t("Back to the text"), () => back(slip)),
  ];
  return h(
    "div",
    "import-help",
    noteList(warnings),
    slip && hasDefinition(slip.game) && picture(slip),
    h(
      "div",
      "import-ways",
      otherRules.length > 0 && group(t("Other rules read the whole game."), ...otherRules),
      slip && slip.near.length > 0 && meantMove(slip, mend),
      h("div", "import-choices", ...others),
    ),
  );
}

/** @param {ImportReport} report */
export function summary({ ids, warnings, skipped }) {
  return [
    h("p", { role: "status" }, tn("Imported {count} game.", "Imported {count} games.", ids.length)),
    skipped.length > 0 && h("p", {}, tn("Skipped {count} game:", "Skipped {count} games:", skipped.length)),
    noteList(skipped),
    warnings.length > 0 && h("p", {}, t("Please compare these lines with your sheet:")),
    noteList(warnings),
  ];
}

/** @param {string} legend @param {...HTMLElement} choices */
const group = (legend, ...choices) =>
  h("fieldset", {}, h("legend", {}, legend), h("div", "import-choices", ...choices));

/** @param {Slip} slip */
function picture({ game, board: { position, last } }) {
  const board = createBoard(game);
  board.show(position, last);
  const caption = t("The board before it. {Player} is to move.", { player: playerName(position.turn) });
  return h("figure", {}, h("div", "import-board", board.element), h("figcaption", {}, caption));
}

/** @param {Slip} slip @param {Ways["mend"]} mend */
function meantMove(slip, mend) {
  const readOn = () => (field.value.trim() ? mend(slip, field.value.trim()) : field.focus());
  const field = h("input", {
    "aria-label": t("Another move"),
    placeholder: t("Another move"),
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      readOn();
    },
  });
  const near = slip.near.map((move) => button(move, () => mend(slip, move)));
  return group(
    t("Which move was meant?"),
    ...near,
    h("div", "copyable", field, button(t("Read on"), readOn)),
  );
}
