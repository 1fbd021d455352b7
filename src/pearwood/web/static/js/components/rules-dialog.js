// What the games and their switches are, in words. The server alone applies the rules.

import { h } from "../lib/dom.js";
import { counted } from "../lib/wording.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/messages.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @typedef {Record<string, string>} Switches */

/** @type {Record<string, string>} */
export const BLURBS = {
  nubiah: "Push your nine tiles onto the board, and your opponent’s back out.",
  pur: "Roll and leap your dice across, to land with the most pips on top.",
  contra: "Gang up on the other side’s dice, and be the first to get one across.",
};

/** Each switch as a question, with its answers. @type {Record<string, [string, Switches]>} */
export const SWITCHES = {
  stuck: ["A player with no move", { pass: "passes", lose: "loses" }],
  "jump-turn": ["A jump", { on: "turns the die over", off: "does not turn the die" }],
  "tip-jump": ["After a tip", { off: "the move is over", on: "the die may jump on" }],
  backward: ["Moving backward", { off: "is not allowed", on: "is allowed" }],
  battle: ["Dice fight", { surround: "when two surround one", contact: "as soon as they touch" }],
  arrival: ["A die that gets across", { instant: "wins at once", survive: "must survive its battles" }],
};

/** @param {Switches} on */
function dice(on) {
  return [
    "Each side has seven dice, which start with 6 on top. Light moves first.† Opposite faces add up to 7.",
    `A tip rolls a die over one edge onto the empty square next to it. Dice go ${
      on.backward === "on" ? "forward, sideways or backward" : "forward or sideways"
    }, never diagonally, even on the far row.†`,
  ];
}

/** @type {Record<string, (on: Switches) => [string, string[]]>} */
const RULES = {
  nubiah: (on) => [
    "Be the first to have all nine of your tiles on the board.",
    [
      "You hold three blanks and the tiles 1 to 6.† Light moves first.",
      "Push one tile in at either end of a lane. The lane slides along, and the far tile drops out.",
      "If the lane holds any tile of your opponent’s, even a blank, your pips in it plus your new tile must be more than theirs. The tile about to drop out still counts.†",
      "A plain pear-wood tile that drops out leaves the game. A player’s tile goes back to its owner’s hand, so pushing out your own tile with your last one is no win.†",
      `You must move if you can. If you cannot, you ${on.stuck === "lose" ? "lose" : "pass"}.†`,
    ],
  ],
  pur: (on) => [
    "Get your dice to the far row with as many pips on top as you can.",
    [
      ...dice(on),
      "A jump crosses one neighbouring die of either colour, onto the empty square behind it. Nothing is captured.†",
      on["jump-turn"] === "on"
        ? "Every jump turns the die over, by a half turn."
        : "A jump does not turn the die.",
      `A move is one tip or a chain of jumps, ${
        on["tip-jump"] === "on" ? "or a tip and then a chain" : "not both"
      }. A chain may turn corners and stop at any point, but never visits a square twice. With no move, you pass.†`,
      "The game ends when one player has all seven dice on the far row. Both add up the top faces of their dice that have arrived, and the higher score wins, whoever finished. Equal scores draw.†",
    ],
  ],
  contra: (on) => [
    "Be the first to get one die to the far row.",
    [
      ...dice(on),
      "A move is one tip. There are no jumps. With no move, you pass.†",
      ...(on.battle === "contact"
        ? [
            "The die that moved fights each opposing die next to it. The attack is the top faces of all the mover’s dice next to that die; the defence is those of all opposing dice next to the one that moved.",
            "A higher attack removes the opposing die, a higher defence the die that moved, and a tie nothing.",
          ]
        : [
            "A die with two or more opposing dice next to it is contested. Its owner adds up its top face and those of their own dice next to it; the opponent adds up theirs next to it.",
            "The die is removed if its owner’s total is lower. A tie removes nothing.†",
            "Every tip is followed by one round of battles over the whole board.† All are decided before any die leaves.",
          ]),
      `A die on the far row wins ${on.arrival === "survive" ? "if it survives that move’s battles" : "at once"}.†`,
      "A player with no dice loses. If both lose their last together, it is a draw.†",
    ],
  ],
};

/** @param {string} game @param {Switches} on */
function endings(game, on) {
  const causes = [
    "neither player can move",
    on.repeat !== "0" && `the same position stands ${on.repeat} times`,
    on.stall !== "0" &&
      `${on.stall} turns go by with ${game === "nubiah" ? "no plain tile pushed out" : "no die moving forward or removed"}`,
  ].filter(Boolean);
  const result =
    game === "pur"
      ? "It is scored as it stands, and each opposing die still on its starting row scores 6 for you"
      : "It is then a draw";
  return `The game also ends if ${causes.join(", or if ")}. ${result}.†`;
}

/** "classic" or "house rules"; "" for the standard game. @param {string} game @param {string} rules */
export const editionOf = (game, rules) =>
  rules === game ? "" : rules.includes(",") ? "house rules" : "classic";

/** Which rules are in force, in a line. @param {CatalogueEntry} entry @param {{rules: string, switches: Switches}} chosen */
export function describeRules({ game, presets }, { rules, switches }) {
  const [preset] = rules.split(",");
  const edition = preset === game ? "Standard rules" : "Classic rules";
  const changed = Object.entries(switches).filter(([name, value]) => presets[preset][name] !== value);
  if (!changed.length) return edition;
  const [[name, value]] = changed;
  const [question, answers] = SWITCHES[name] ?? [];
  if (changed.length > 1 || !question) return `${edition} with ${counted(changed.length, "house rule")}`;
  return `${edition}, but ${question.toLowerCase()} ${answers[value]}`;
}

/** For the top bar. @param {() => unknown} onclick */
export function rulesButton(onclick) {
  return h(
    "button",
    { type: "button", class: "button quiet rules-button", onclick },
    icon("rules"),
    h("span", {}, "Rules"),
  );
}

/** @param {CatalogueEntry} entry @param {Switches} switches */
export function showRules({ game, title }, switches) {
  const [aim, rules] = RULES[game](switches);
  const credit = game === "nubiah" ? "Nubiah is a game by Joachim Leitgeb. " : "";
  const dialog = openDialog(
    `How to play ${title}`,
    h("p", "aim", aim),
    h("ol", "rules", ...[...rules, endings(game, switches)].map((rule) => h("li", {}, rule))),
    h("p", "small", `${credit}† Pearwood’s decision, where the rulebook is silent or can be read two ways.`),
  );
  dialog.querySelector(".dialog-body")?.setAttribute("tabindex", "0"); // so that keys can scroll it
}
