// A tournament for a whole room to read. Nobody touches it, so what does not fit takes turns.

import { memberLabel } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { countPlayers } from "../../club/tournament-wording.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { every, listen } from "../../lib/lifetime.js";
import { query } from "../../net/api.js";
import { showError } from "../../ui/messages.js";
import { qrCode } from "../../ui/share-link.js";
import { describeTournament, describeWait, headline, pointsText, scoreText } from "./wording.js";

/** @import { CatalogueEntry, Link } from "../../types.js" */
/** @import { ClubGame, MemberName, Standing, Tournament } from "../../club/types.js" */

/** Of one column. The type is as large as the rows allow. */
const [FEWEST_ROWS, MOST_ROWS] = [12, 20];
const TURN_MS = 10_000;

export class Projector {
  element = h("main", "projector");
  #turn = 0;
  /** @type {Tournament | undefined} */
  #tournament;
  /** @type {Link | undefined} */
  #link;
  #games;

  /** @param {CatalogueEntry[]} games @param {string} id */
  constructor(games, id) {
    this.#games = games;
    const redraw = () => this.#tournament && this.draw(this.#tournament);
    every(TURN_MS, () => {
      this.#turn++;
      redraw();
    });
    query("GET", `/app/club/tournaments/${id}/link`).then((link) => {
      this.#link = link;
      redraw();
    }, showError);
    keepAwake();
    listen(document, "visibilitychange", keepAwake);
  }

  /** @param {Tournament} tournament */
  draw(tournament) {
    this.#tournament = tournament;
    const { name, stage, round, entrants } = tournament;
    const entering = stage === "entry";
    const standings = tournament.standings.filter(({ withdrawn }) => !entering || !withdrawn);
    const columns = standings.length > MOST_ROWS ? 2 : 1;
    const rows = Math.min(MOST_ROWS, Math.ceil(standings.length / columns));
    const games = tournament.boards.at(-1) ?? [];
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty(
      "--lines",
      String(Math.max(FEWEST_ROWS, rows, Math.min(MOST_ROWS, games.length))),
    );
    this.element.dataset.columns = String(columns);
    const header = h(
      "header",
      {},
      h("h1", "name", h("bdi", {}, name)),
      h("h2", "name", h("bdi", {}, headline(tournament))),
      h("p", {}, describeTournament(tournament, this.#games)),
      h("p", {}, describeWait(tournament)),
    );
    const table = standings.map((standing) => standingRow(standing, entering));
    patch(
      this.element,
      header,
      this.#panel("places", entering ? countPlayers(entrants) : t("Standings"), table, columns * MOST_ROWS),
      entering
        ? this.#invitation()
        : this.#panel("pairings", t("Round {round}", { round }), games.map(gameRow), MOST_ROWS),
    );
  }

  /** @param {string} kind @param {string} title @param {HTMLElement[]} rows @param {number} room */
  #panel(kind, title, rows, room) {
    const pages = Math.max(1, Math.ceil(rows.length / room));
    const page = this.#turn % pages;
    return h(
      "section",
      kind,
      h("h3", {}, title, pages > 1 && h("span", {}, t("Page {page} of {pages}", { page: page + 1, pages }))),
      h("ol", {}, ...rows.slice(page * room, (page + 1) * room)),
    );
  }

  #invitation() {
    // A link that only this computer can open is of no use to the room.
    if (!this.#link?.reachable) return null;
    const { qr, link } = this.#link;
    return h("section", "invitation", h("h3", {}, t("Scan this to enter")), qrCode(qr), h("p", {}, link));
  }
}

/** Browsers allow this only over HTTPS and on the server's own computer. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {MemberName} member @param {boolean} [won] */
const nameCell = (member, won) =>
  h("span", { class: "name", "data-won": won }, h("bdi", {}, memberLabel(member)));

/** @param {Standing} standing @param {boolean} entering */
const standingRow = ({ rank, member, points, withdrawn }, entering) =>
  h(
    "li",
    { "data-withdrawn": withdrawn },
    h("span", "place-number", !entering && String(rank)),
    nameCell(member),
    h("b", {}, !entering && pointsText(points)),
  );

/** @param {ClubGame} game */
function gameRow(game) {
  const { light, dark, board, result } = game;
  if (!dark)
    return h(
      "li",
      {},
      h("span", "place-number"),
      h("span"),
      nameCell(light),
      h("span", "bye", t("Sits out")),
    );
  return h(
    "li",
    {},
    h("span", "place-number", String(board)),
    h("span", "token wood light"),
    nameCell(light, result === "1-0"),
    h("b", {}, scoreText(game)),
    h("span", "token wood dark"),
    nameCell(dark, result === "0-1"),
  );
}
