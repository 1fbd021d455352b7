// A tournament as its players, its organiser and onlookers see it.

import { followClub } from "../../club/live.js";
import { control, patch } from "../../club/patch.js";
import { identity } from "../../club/session.js";
import { hrefOf, inAddress, saveToHistory } from "../../lib/address.js";
import { button, h, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { query } from "../../net/api.js";
import { choice, chosenIn } from "../../ui/forms.js";
import { announce, openDialog, showError } from "../../ui/messages.js";
import { showLink } from "../../ui/share-link.js";
import { boardList, roundPicker } from "./boards.js";
import { Commands } from "./commands.js";
import { EntrantsDialog } from "./entrants-dialog.js";
import { ownCard, ownNews, stageCard } from "./own-card.js";
import { standings } from "./standings.js";
import { describeTournament, openGames } from "./wording.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Tournament } from "../../club/types.js" */

export class TournamentScreen {
  #me = identity()?.me;
  #title = h("header", "tournament-title");
  #card = h("section", "own-card");
  #organising = h("section", { class: "organising actions", "aria-label": t("For the organiser") });
  /** A phone shows one of the two at a time. */
  #tabs = choice(t("Show"), "view", inAddress("view") ?? (this.#me?.organiser ? "games" : "standings"), {
    standings: t("Standings"),
    games: t("Games"),
  });
  #standings = h("section", "standings-part");
  #boards = h("section", "games-part");
  #links = h("footer", "actions");
  element = h("main", "tournament", this.#title, this.#card, this.#me?.organiser && this.#organising);
  /** The round in view, or 0 to follow the latest. */
  #round = Number(inAddress("round")) || 0;
  /** @type {string[] | undefined} */
  #news;
  /** @type {EntrantsDialog | undefined} */
  #entrants;
  #games;
  #reload;
  #commands;

  /** @param {CatalogueEntry[]} games @param {() => unknown} reload */
  constructor(games, reload) {
    this.#games = games;
    this.#reload = reload;
    this.#commands = new Commands(reload);
    this.#tabs.classList.add("tabs");
    this.element.append(this.#tabs, this.#standings, this.#boards, this.#links);
    if (this.#me?.organiser) followClub(() => this.#entrants?.loadMembers());
  }

  /** @param {Tournament} tournament */
  draw(tournament) {
    const { name, stage, boards } = tournament;
    const me = this.#me?.id;
    set(this.element, {
      "data-stage": stage,
      "data-view": boards.length ? chosenIn(this.#tabs) : "standings",
    });
    patch(
      this.#title,
      h("h1", {}, h("bdi", {}, name)),
      h("p", "small", describeTournament(tournament, this.#games)),
    );
    // An organiser who does not play needs the room for the boards, and can still enter under "Who plays?".
    const aside =
      this.#me?.organiser &&
      stage !== "entry" &&
      !tournament.standings.some(({ member }) => member.id === me);
    patch(this.#card, ...(aside ? stageCard(tournament) : ownCard(tournament, me, this.#commands)));
    patch(this.#organising, ...this.#organiserButtons(tournament));
    patch(this.#standings, ...standings(tournament, me));
    this.#drawRound(tournament);
    patch(this.#links, ...this.#linkButtons(tournament));
    this.#organising.hidden = stage === "finished";
    this.#tabs.hidden = this.#boards.hidden = !boards.length;
    this.#tabs.onchange = () => this.#turnTo(tournament, this.#round);
    this.#entrants?.draw(tournament);

    const news = ownNews(tournament, me);
    for (const text of news) if (text && this.#news && !this.#news.includes(text)) announce(text);
    this.#news = news;
  }

  /** @param {Tournament} tournament */
  #drawRound(tournament) {
    const last = tournament.boards.length;
    if (!last) return;
    const round = tournament.boards[this.#round - 1] ? this.#round : last;
    patch(
      this.#boards,
      roundPicker(round, last, (chosen) => this.#turnTo(tournament, chosen === last ? 0 : chosen)),
      boardList(tournament, round, this.#me?.id, this.#me?.organiser ? this.#reload : null),
    );
  }

  /** The address keeps what is in view, for a reload and for Back from a game. @param {Tournament} tournament @param {number} round */
  #turnTo(tournament, round) {
    this.#round = round;
    saveToHistory(
      `/tournament/${tournament.id}?view=${chosenIn(this.#tabs)}${round ? `&round=${round}` : ""}`,
    );
    this.draw(tournament);
  }

  /** All three are always there, so that none takes another's place under a finger. @param {Tournament} tournament */
  #organiserButtons(tournament) {
    const { stage, round, rounds, entrants } = tournament;
    const commands = this.#commands;
    const idle = !openGames(tournament).length;
    const ready = stage === "entry" ? entrants >= 2 : idle && round < rounds;
    const start = stage === "entry" ? t("Start the tournament") : t("Start the next round");
    return [
      control(h("button", "button primary", start), ready && (() => commands.startRound(tournament))),
      control(h("button", "button", t("Who plays?")), () => {
        this.#entrants = new EntrantsDialog(tournament, this.#reload);
      }),
      stage === "entry"
        ? control(h("button", "button", t("Delete")), () => commands.delete(tournament))
        : control(h("button", "button", t("Finish now")), idle && (() => commands.finish(tournament))),
    ];
  }

  /** @param {Tournament} tournament */
  #linkButtons(tournament) {
    const { id, stage } = tournament;
    return [
      control(h("button", "button quiet", t("Share")), () => share(id).catch(showError)),
      h("a", { class: "button quiet", href: hrefOf(`/tournament/${id}?projector`) }, t("Projector")),
      stage !== "entry" &&
        control(h("button", "button quiet", t("Export")), () => this.#askExport(tournament)),
    ];
  }

  /** @param {Tournament} tournament */
  #askExport(tournament) {
    const files = {
      "standings.csv": t("Standings, as a spreadsheet"),
      "games.csv": t("Results, as a spreadsheet"),
      "games.pgn": t("Games, with their moves"),
    };
    const buttons = Object.entries(files).map(([file, label]) =>
      button(label, () => {
        dialog.close();
        this.#commands.save(tournament, file);
      }),
    );
    const dialog = openDialog(t("Export"), h("div", "result-options", ...buttons));
  }
}

/** @param {string} id */
async function share(id) {
  const link = await query("GET", `/app/club/tournaments/${id}/link`);
  if (!document.querySelector("dialog")) showLink(t("Share"), t("This link opens the tournament."), link);
}
