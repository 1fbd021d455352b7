// "My levels": where Match me has the player in each game. It shows once a game has counted.

import { describeJourney, fetchProgress, levelGraph } from "../../components/level-history.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { levelText } from "../../lib/wording.js";

/** @import { CatalogueEntry, MatchMeProgress } from "../../types.js" */

export class Levels {
  #rows = h("ul");
  element = h("section", { class: "my-levels", hidden: true }, h("h2", {}, t("My levels")), this.#rows);
  #loading = new AbortController();
  #games;

  /** @param {CatalogueEntry[]} games */
  constructor(games) {
    this.#games = games;
  }

  /** A failure leaves it as it is: the list of games says why. */
  async load() {
    this.#loading.abort();
    this.#loading = new AbortController();
    const played = (await fetchProgress(this.#loading.signal).catch(() => null))?.filter(
      ({ games }) => games,
    );
    if (!played) return;
    fill(this.#rows, ...played.map((progress) => this.#row(progress)));
    this.element.hidden = !played.length;
  }

  /** @param {MatchMeProgress} progress */
  #row(progress) {
    return h(
      "li",
      {},
      h("strong", {}, this.#games.find(({ game }) => game === progress.game)?.title),
      h("b", {}, t("Level {level}", { level: levelText(progress.level) })),
      h("span", "small", describeJourney(progress)),
      levelGraph(progress),
    );
  }
}
