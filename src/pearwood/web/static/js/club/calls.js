// Reaching a member on any page: taking them to a game that has begun, or ringing the bell in the top bar.

import { navigate } from "../lib/address.js";
import { fill, h, set } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { listen } from "../lib/lifetime.js";
import { profileStorage, tabStorage } from "../lib/storage.js";
import { icon } from "../ui/icons.js";
import { cornerSlot, pageShown } from "../ui/layout.js";
import { announce, openDialog } from "../ui/messages.js";
import { chime } from "../ui/sound.js";
import { challengeRow, challengeTitle, isFor } from "./challenge-rows.js";
import { ownGameRow } from "./game-rows.js";
import { onNews } from "./live.js";
import { memberLabel } from "./names.js";
import { patch } from "./patch.js";
import { steadily } from "./redraw.js";
import { CLOCK_STOPPED, engagement } from "./session.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @import { Challenge, News, OwnGame } from "./types.js" */

const OPENED_KEPT = 100;

/** @param {CatalogueEntry[]} games @param {string} me @param {string | null} showing  The id of this page's game. */
export function answerCalls(games, me, showing) {
  const bell = new Bell(games, me);
  /** @type {News | undefined} */
  let latest;
  const answer = async (/** @type {News} */ news) => {
    latest = news;
    await pageShown(); // only then has a game's page said whether it is being played
    const fresh = freshIds(news, me);
    const unopened = unopenedGames(news, showing);
    // A tournament's game is lost by staying away, so only a running clock goes before it.
    const due =
      unopened.find(({ tournament }) => tournament && !engagement.timed) ??
      unopened.find(({ id }) => fresh.games.includes(id) && !engagement.playing);
    if (due) return navigate(`/game/${due.id}`);
    const challenges = news.challenges.filter((challenge) => isFor(challenge, me));
    bell.update(challenges, unopened);
    const calls = [
      ...challenges.filter(({ id }) => fresh.challenges.includes(id)).map((one) => challengeTitle(one, me)),
      ...unopened
        .filter(({ id }) => fresh.games.includes(id))
        .map(({ opponent }) => t("Your game against {name} has begun", { name: memberLabel(opponent) })),
    ];
    for (const call of calls) announce(call);
    if (calls.length && !engagement.playing) chime(true);
  };
  onNews(answer);
  listen(window, CLOCK_STOPPED, () => latest && answer(latest));
}

/** What this tab has not heard of before. To a new tab, nothing is news. @param {News} news @param {string} me */
function freshIds(news, me) {
  const [games, challenges] = [news.games, news.challenges].map((list) => list.map(({ id }) => id));
  const now = { me, games, challenges };
  const stored = tabStorage.read("club-news", now);
  const before = stored.me === me ? stored : now;
  tabStorage.write("club-news", now);
  return {
    games: games.filter((id) => !before.games.includes(id)),
    challenges: challenges.filter((id) => !before.challenges.includes(id)),
  };
}

/** A game that has been open in this browser calls no more, so that one can leave it. @param {News} news @param {string | null} showing */
function unopenedGames({ games }, showing) {
  const opened = profileStorage.read("opened", /** @type {string[]} */ ([]));
  if (showing && !opened.includes(showing) && games.some(({ id }) => id === showing))
    profileStorage.write("opened", [...opened, showing].slice(-OPENED_KEPT));
  return games.filter(({ id }) => id !== showing && !opened.includes(id));
}

class Bell {
  #count = h("b", { "aria-hidden": true });
  #button = h(
    "button",
    { class: "icon-button bell", onclick: () => this.#open() },
    icon("bell"),
    this.#count,
  );
  #list = h("ul", "club-rows");
  /** @type {{challenges: Challenge[], games: OwnGame[]}} */
  #waiting = { challenges: [], games: [] };
  #redraw = steadily(cornerSlot, () => this.#drawButton());
  #redrawList = steadily(this.#list, () => this.#drawList());
  #games;
  #me;

  /** @param {CatalogueEntry[]} games @param {string} me */
  constructor(games, me) {
    this.#games = games;
    this.#me = me;
  }

  /** @param {Challenge[]} challenges @param {OwnGame[]} games */
  update(challenges, games) {
    this.#waiting = { challenges, games };
    this.#redraw();
    this.#redrawList();
  }

  #drawButton() {
    const count = this.#waiting.challenges.length + this.#waiting.games.length;
    const label = tn("{count} game is waiting for you", "{count} games are waiting for you", count);
    set(this.#button, { "aria-label": label, title: label });
    fill(this.#count, String(count));
    if (!count) this.#button.remove();
    else if (!cornerSlot.contains(this.#button)) fill(cornerSlot, this.#button);
  }

  #drawList() {
    const rows = [
      ...this.#waiting.games.map((game) => ownGameRow(game, this.#games)),
      ...this.#waiting.challenges.map((challenge) => challengeRow(challenge, this.#me, this.#games)),
    ];
    patch(this.#list, ...rows, !rows.length && h("li", "small", t("Nothing is waiting now.")));
  }

  #open() {
    openDialog(t("Waiting for you"), this.#list);
  }
}
