// A ladder for each game: its rated players, the best first.

import { memberLink, ratingText } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { h } from "../../lib/dom.js";
import { t, tp } from "../../lib/i18n.js";
import { tabStorage } from "../../lib/storage.js";
import { shortTitle } from "../../lib/wording.js";
import { choice, chosenIn } from "../../ui/forms.js";
import { section } from "./parts.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Member } from "../../club/types.js" */

export class Ladders {
  #table = h("div");
  /** @type {Member[]} */
  #members = [];
  #game;
  #me;

  /** @param {CatalogueEntry[]} games @param {string | undefined} me */
  constructor(games, me) {
    this.#me = me;
    const titles = Object.fromEntries(games.map((entry) => [entry.game, shortTitle(entry)]));
    this.#game = choice(tp("which of the three", "Game"), "ladder", tabStorage.read("ladder", ""), titles);
    this.#game.addEventListener("change", () => {
      tabStorage.write("ladder", chosenIn(this.#game));
      this.update(this.#members);
    });
    this.element = section("ladders", t("Ladders"), null, this.#game, this.#table);
  }

  /** @param {Member[]} members */
  update(members) {
    if (!this.#members.length && !tabStorage.read("ladder", "")) this.#chooseLongest(members);
    this.#members = members;
    const game = String(chosenIn(this.#game));
    const ranked = members
      .flatMap((member) => (member.ratings[game] ? [{ member, ...member.ratings[game] }] : []))
      .sort((one, other) => other.rating - one.rating);
    if (!ranked.length) return patch(this.#table, h("p", "small", t("There has been no rated game yet.")));
    const headings = [t("Place"), t("Name"), t("Rating"), t("Games")].map((text) =>
      h("th", { scope: "col" }, text),
    );
    const lines = ranked.map((entry) =>
      h(
        "tr",
        { "data-key": entry.member.id, "aria-current": entry.member.id === this.#me || null },
        h("td", {}, String(1 + ranked.findIndex(({ rating }) => rating === entry.rating))),
        h("th", { scope: "row" }, memberLink(entry.member)),
        h("td", {}, h("b", {}, ratingText(entry))),
        h("td", {}, String(entry.games)),
      ),
    );
    patch(
      this.#table,
      h("table", "ladder", h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...lines)),
      ranked.some(({ provisional }) => provisional) && provisionalNote(),
    );
  }

  /** A club that plays one game should not open on another's empty ladder. @param {Member[]} members */
  #chooseLongest(members) {
    const length = (/** @type {HTMLInputElement} */ { value }) =>
      members.filter(({ ratings }) => ratings[value]).length;
    const [longest] = [...this.#game.querySelectorAll("input")].sort((a, b) => length(b) - length(a));
    longest.checked = true;
  }
}

export const provisionalNote = () =>
  h("p", "small", t("A rating with a question mark rests on only a few games."));
