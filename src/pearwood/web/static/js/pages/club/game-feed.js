// A list of the club's games, the latest first, which grows on request.

import { t } from "../../lib/i18n.js";
import { query } from "../../net/api.js";
import { action, once, rows } from "./parts.js";

/** @import { ClubGame, ClubGames } from "../../club/types.js" */

const GAMES_A_PAGE = 20;
const GAMES_A_REQUEST = 100;

export class GameFeed {
  /** @type {ClubGame[]} */
  #games = [];
  #more = false;
  #wanted = GAMES_A_PAGE;
  #loads = 0;
  #filter;
  #showMore;

  /** @param {Record<string, string>} filter @param {() => void} redraw */
  constructor(filter, redraw) {
    this.#filter = filter;
    this.#showMore = once(() => {
      this.#wanted += GAMES_A_PAGE;
      return this.load().then(redraw);
    });
  }

  /** All that are shown, since an old result can be corrected. */
  async load() {
    const load = ++this.#loads;
    /** @type {Map<string, ClubGame>} */
    const games = new Map();
    let more = true;
    for (let skip = 0; more && skip < this.#wanted; skip += GAMES_A_REQUEST) {
      const count = Math.min(GAMES_A_REQUEST, this.#wanted - skip);
      const fields = new URLSearchParams({ ...this.#filter, skip: `${skip}`, count: `${count}` });
      /** @type {ClubGames} */
      const page = await query("GET", `/app/club/games?${fields}`);
      for (const game of page.games) games.set(game.id, game);
      more = page.more;
    }
    if (load === this.#loads) [this.#games, this.#more] = [[...games.values()], more];
  }

  /** @param {(game: ClubGame) => HTMLElement} row */
  draw(row) {
    return [
      rows(this.#games.map(row), t("There has been no game yet.")),
      this.#more && action(t("Show more"), this.#showMore, "quiet"),
    ];
  }
}
