// "My games": resume, export, import, back up and delete. It keeps itself up to date.

import { editionOf } from "../../components/house-rules.js";
import { hrefOf, navigate } from "../../lib/address.js";
import { button, fill, h } from "../../lib/dom.js";
import { dayAndMonth, sentences, t, tn } from "../../lib/i18n.js";
import { listen, sleep } from "../../lib/lifetime.js";
import { forgetUnsentMove, unsentMove } from "../../lib/storage.js";
import { describeOffer, levelOf, moveNumber, nameOf, other, toMove, verdict } from "../../lib/wording.js";
import { exportRecord, query, RequestError, request } from "../../net/api.js";
import { form } from "../../ui/forms.js";
import { iconButton } from "../../ui/icons.js";
import { announce, errorMessage, openDialog, showError } from "../../ui/messages.js";
import { askBackup } from "./backup.js";
import { askImport } from "./import.js";

/** @import { CatalogueEntry, GameList as GameListPage, GameSummary } from "../../types.js" */

const GAMES_A_PAGE = 20;
const GAMES_A_REQUEST = 100;
const REFRESH_MS = 3000;
const HIDDEN_REFRESH_MS = 15_000; // the tab's title still has to call the player back

export class GameList {
  #waitingRows = h("ul");
  #otherRows = h("ul");
  #note = h("p", "small");
  #more = button(t("Show more"), () => this.#showMore(), "quiet");
  #heading = h("h2", { tabindex: -1 }, t("My games"));
  /** Games in which a friend waits for this player. */
  waiting = h(
    "section",
    { class: "game-list waiting-games", hidden: true },
    h("h2", {}, t("Waiting for you")),
    this.#waitingRows,
  );
  /** By what they show, so that a refresh leaves the focus and a finger's target alone. @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #wanted = GAMES_A_PAGE;
  #loading = new AbortController();
  /** What was last drawn, as text. */
  #drawn = "";
  #games;
  #onChange;

  /** @param {CatalogueEntry[]} games @param {() => unknown} onChange  Games have come, gone or moved on. */
  constructor(games, onChange) {
    this.#games = games;
    this.#onChange = onChange;
    this.#more.hidden = true;
    const importer = button(t("Import"), () => askImport(games, () => this.#load()), "quiet");
    const names = games.map(({ game }) => game);
    const backup = button(t("Backup"), () => askBackup(names, () => this.#load()), "quiet");
    const header = h("header", {}, this.#heading, importer, backup);
    this.element = h("section", "game-list", header, this.#otherRows, this.#note, this.#more);
    listen(document, "visibilitychange", () => document.hidden || this.#load());
    this.loaded = this.#load();
    this.loaded.then(() => this.#keepFresh());
  }

  async #keepFresh() {
    for (;;) {
      await sleep(document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
      await this.loaded;
      await this.#load();
    }
  }

  #showMore() {
    this.#wanted = this.#rows.size + GAMES_A_PAGE;
    this.#load();
  }

  /** Replaces the whole list, so no game can show twice. @returns {Promise<void>} */
  #load() {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.loaded = fetchGames(this.#wanted, signal).then(
      (page) => this.#draw(page),
      (error) => void (signal.aborted || fill(this.#note, errorMessage(error))),
    );
    return this.loaded;
  }

  /** @param {GameListPage} page */
  #draw({ games, more }) {
    const rows = games.map((summary) => {
      const key = JSON.stringify([summary, unsentMove(summary.id)]);
      return { summary, key, element: this.#rows.get(key) ?? this.#row(summary) };
    });
    this.#rows = new Map(rows.map(({ key, element }) => [key, element]));
    const drawn = [...this.#rows.keys()].join();
    if (drawn !== this.#drawn) this.#onChange();
    this.#drawn = drawn;
    const waiting = rows.filter(({ summary }) => summary.waiting);
    const others = rows.filter(({ summary }) => !summary.waiting);
    arrange(this.#waitingRows, waiting);
    arrange(this.#otherRows, others);
    this.waiting.hidden = !waiting.length;
    this.#more.hidden = !more;
    this.#note.textContent = games.length ? "" : t("Games that you start are kept here, finished or not.");
    const call = waiting.some(({ summary }) => isOwnTurn(summary)) ? t("Your turn") : t("An offer");
    document.title = waiting.length ? `${call} · Pearwood` : "Pearwood";
  }

  /** @param {GameSummary} summary */
  #row(summary) {
    const title = this.#games.find(({ game }) => game === summary.game)?.title ?? t("A game");
    const label = `${title}, ${players(summary)}`;
    const date = dayAndMonth(new Date(summary.updated * 1000));
    const moves = tn(
      "{count} move",
      "{count} moves",
      summary.plies && moveNumber(summary.plies, summary.first),
    );
    const facts = [players(summary), editionOf(summary.game, summary.rules), moves, date].filter(Boolean);
    // Each in a bdi, or a name that runs from the right would draw the numbers into itself.
    const details = facts.flatMap((fact, index) => [index > 0 && " · ", h("bdi", { dir: "ltr" }, fact)]);
    const due = summary.waiting || isOwnTurn(summary);
    const status = h("span", `game-status ${due ? "waiting" : ""}`, describeStatus(summary));
    const onBoard = `/analysis/${summary.game}?game=${summary.id}`;
    const link = { class: "game-link", href: hrefOf(isAnalysis(summary) ? onBoard : `/game/${summary.id}`) };
    const analyse =
      summary.analysed &&
      !isAnalysis(summary) &&
      iconButton("search", t("Variations of {game}", { game: label }), () => navigate(onBoard));
    const open = h("a", link, h("strong", {}, title), status, h("span", "small", ...details));
    const save = iconButton("save", t("Export {game}", { game: label }), () =>
      exportRecord(summary.id).catch(showError),
    );
    const remove = iconButton("trash", t("Delete {game}", { game: label }), () =>
      this.#askDelete(summary, label),
    );
    return h("li", {}, open, analyse, !summary.damaged && save, remove);
  }

  /** @param {GameSummary} summary @param {string} label */
  #askDelete({ id, token, opponent }, label) {
    const remove = async () => {
      await request("DELETE", `/app/games/${id}`, { token }).catch(async (error) => {
        // Another tab may have deleted it, or a first try whose answer was lost.
        if (!(error instanceof RequestError) || !error.status) throw error;
        if ((await request("GET", `/app/games/${id}/seat`)).token) throw error;
      });
      forgetUnsentMove(id);
      dialog.close();
      announce(t("Deleted."));
      this.#heading.focus({ preventScroll: true });
      this.#load();
    };
    const question = form(
      remove,
      t("Delete"),
      h("p", {}, sentences(`${label}.`, t("This cannot be undone."))),
      levelOf(opponent) && h("p", "small", t("Match me goes by the games that you keep.")),
    );
    const keep = button(t("Keep it"), () => dialog.close());
    question.querySelector(".primary")?.before(keep);
    const dialog = openDialog(t("Delete this game?"), question);
    keep.focus({ preventScroll: true });
  }
}

/** The first `wanted` games. @param {number} wanted @param {AbortSignal} signal */
async function fetchGames(wanted, signal) {
  /** @type {Map<string, GameSummary>} */
  const games = new Map();
  let more = true;
  for (let skip = 0; more && skip < wanted; skip += GAMES_A_REQUEST) {
    const count = Math.min(GAMES_A_REQUEST, wanted - skip);
    const page = await query("GET", `/app/games?skip=${skip}&count=${count}`, { signal });
    for (const summary of page.games) games.set(summary.id, summary);
    more = page.more;
  }
  return { games: [...games.values()], more };
}

/** Like `fill`, but what is in its place already is not touched. @param {HTMLElement} list @param {{element: HTMLElement}[]} rows */
function arrange(list, rows) {
  for (const row of [...list.children]) if (!rows.some(({ element }) => element === row)) row.remove();
  for (const [index, { element }] of rows.entries()) {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  }
}

/** @param {GameSummary} summary */
const isAnalysis = ({ analysed, opponent }) => analysed && opponent === "local";

/** @param {GameSummary} summary */
const isOwnTurn = ({ result, called_off, damaged, joined, seat, turn }) =>
  result === "*" && !called_off && !damaged && joined && seat === turn;

/** @param {GameSummary} summary */
function players(summary) {
  const { seat, names } = summary;
  if (seat !== "both")
    return names[other(seat)]
      ? t("against {name}", { name: nameOf(summary, other(seat)) })
      : t("against a friend");
  if (!names.light && !names.dark)
    return isAnalysis(summary) ? t("on the analysis board") : t("at one screen");
  return t("{first} and {second}", { first: nameOf(summary, "light"), second: nameOf(summary, "dark") });
}

/** @param {GameSummary} summary */
function describeStatus(summary) {
  const { offer, seat } = summary;
  if (summary.damaged) return t("Cannot be opened");
  if (isAnalysis(summary)) return t("Analysis");
  if (unsentMove(summary.id)) return t("Open it to send your move");
  if (offer && offer.by !== seat) return describeOffer(offer.kind, nameOf(summary, offer.by));
  if (summary.called_off) return t("Called off");
  if (summary.result !== "*") return verdict(summary, summary.result);
  return summary.joined ? toMove(summary, summary.turn) : t("Not joined yet");
}
