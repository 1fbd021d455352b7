// The tournaments on the club's page.

import { hrefOf } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { askNewTournament } from "./new-tournament.js";
import { control, patch } from "./patch.js";
import { identity } from "./session.js";
import { describeTerms } from "./terms.js";
import { countPlayers, describeStage, describeSystem } from "./tournament-wording.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @import { TournamentSummary } from "./types.js" */

const section = h("section", "tournament-list");

/** The same section each time, brought up to date. @param {TournamentSummary[]} tournaments @param {CatalogueEntry[]} games */
export function tournamentList(tournaments, games) {
  const organiser = identity()?.me?.organiser;
  const add = control(h("button", "button", t("New tournament")), () => askNewTournament(games));
  patch(
    section,
    h("header", {}, h("h2", {}, t("Tournaments")), organiser && add),
    tournaments.length
      ? h("ul", {}, ...tournaments.map((tournament) => row(tournament, games)))
      : h("p", "small", t("There has been no tournament yet.")),
  );
  return section;
}

/** @param {TournamentSummary} tournament @param {CatalogueEntry[]} games */
function row(tournament, games) {
  const { id, name, stage, entrants } = tournament;
  const facts = [describeSystem(tournament), describeTerms(tournament, games), countPlayers(entrants)];
  const link = h(
    "a",
    { class: "game-link", href: hrefOf(`/tournament/${id}`) },
    h("strong", {}, h("bdi", {}, name)),
    h("span", `game-status ${stage === "finished" ? "" : "waiting"}`, describeStage(tournament)),
    h("span", "small", facts.join(" · ")),
  );
  return h("li", { "data-key": id }, link);
}
