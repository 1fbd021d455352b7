// The table of who leads, and what its tie-breaks mean.

import { memberLink } from "../../club/names.js";
import { control } from "../../club/patch.js";
import { countPlayers } from "../../club/tournament-wording.js";
import { h } from "../../lib/dom.js";
import { msg, render, t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/messages.js";
import { pointsText } from "./wording.js";

/** @import { Message } from "../../types.js" */
/** @import { Standing, TieBreak, Tournament } from "../../club/types.js" */

/** @type {Record<TieBreak, {name: Message, meaning: Message}>} */
const TIE_BREAKS = {
  direct: {
    name: msg("Against each other"),
    meaning: msg("Your points against those who are level with you, once you have all played each other."),
  },
  sonneborn_berger: {
    name: msg("Sonneborn-Berger"),
    meaning: msg("Add up the points of everyone you beat, and half the points of everyone you drew with."),
  },
  buchholz_cut: {
    name: msg("Buchholz without the lowest"),
    meaning: msg("Add up the points of everyone you played, but leave out the one with the fewest."),
  },
  buchholz: {
    name: msg("Buchholz"),
    meaning: msg("Add up the points of everyone you played. Strong opponents make it high."),
  },
  wins: { name: msg("Wins"), meaning: msg("In how many rounds you got a whole point.") },
  dark_games: {
    name: msg("Games as dark"),
    meaning: msg("How often you played dark. That is a little harder, because light moves first."),
  },
};

/** A tie-break's column has a letter, since no name would fit on a phone. @param {number} index */
const letter = (index) => "ABCDEF"[index];

/** @param {Tournament} tournament @param {string | undefined} me */
export function standings(tournament, me) {
  const { stage, standings, tie_breaks, entrants } = tournament;
  if (stage === "entry") {
    const entered = standings.filter(({ withdrawn }) => !withdrawn);
    const rows = entered.map(({ member }) =>
      h("li", { "data-key": member.id, "data-me": member.id === me }, memberLink(member)),
    );
    return [
      h("header", {}, h("h2", {}, entrants ? countPlayers(entrants) : t("Nobody has entered yet"))),
      h("ul", "entrants", ...rows),
    ];
  }
  const explain = control(h("button", "button quiet", t("Who is ahead?")), () => explainOrder(tournament));
  const head = h(
    "tr",
    {},
    h("th", { scope: "col", class: "place-number", "aria-label": t("Place") }, "#"),
    h("th", { scope: "col", class: "who" }, t("Name")),
    h("th", { scope: "col", class: "total" }, t("Points")),
    ...tie_breaks.map((kind, index) => {
      const name = render(TIE_BREAKS[kind].name);
      return h("th", { scope: "col", class: "tie-break", title: name, "aria-label": name }, letter(index));
    }),
  );
  const body = h("tbody", {}, ...standings.map((standing) => row(standing, me)));
  return [
    h("header", {}, h("h2", {}, t("Standings")), explain),
    h("table", "standings", h("thead", {}, head), body),
  ];
}

/** @param {Standing} standing @param {string | undefined} me */
const row = ({ rank, member, points, tie_breaks, withdrawn }, me) =>
  h(
    "tr",
    { "data-key": member.id, "data-me": member.id === me },
    h("td", "place-number", String(rank)),
    h("th", { scope: "row", class: "who" }, memberLink(member), withdrawn && h("small", {}, t("withdrawn"))),
    h("td", "total", pointsText(points)),
    ...tie_breaks.map((value) => h("td", "tie-break", pointsText(value))),
  );

/** @param {Tournament} tournament */
function explainOrder({ system, tie_breaks }) {
  const steps = tie_breaks.map((kind) =>
    h("li", {}, h("strong", {}, render(TIE_BREAKS[kind].name)), h("p", {}, render(TIE_BREAKS[kind].meaning))),
  );
  const dialog = openDialog(
    t("Who is ahead?"),
    h("p", {}, t("A win gives you 1 point, and a draw gives you half a point.")),
    system === "swiss" && h("p", {}, t("If nobody is left for you to play in a round, you get 1 point too.")),
    h(
      "p",
      {},
      t(
        "With the same points, whoever has more in column A is ahead. If that is the same too, B decides, and so on.",
      ),
    ),
    h("ol", { class: "rules", type: "A" }, ...steps),
    system === "swiss" &&
      h("p", "small", t("A round in which you had no game counts as one against a pretend player.")),
  );
  dialog.querySelector(".dialog-body")?.setAttribute("tabindex", "0"); // so that keys can scroll it
}
