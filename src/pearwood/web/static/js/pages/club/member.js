// A member's page: their ratings and their games.

import { gameRow } from "../../club/game-rows.js";
import { followClub } from "../../club/live.js";
import { memberLabel, memberName, ratingText } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { steadily } from "../../club/redraw.js";
import { identity } from "../../club/session.js";
import { navigate } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t, tn, tp } from "../../lib/i18n.js";
import { query, RequestError } from "../../net/api.js";
import { showMessagePage } from "../../ui/layout.js";
import { GameFeed } from "./game-feed.js";
import { provisionalNote } from "./ladders.js";
import { marksOf } from "./member-list.js";
import { askChallenge } from "./new-challenge.js";
import { action, linkButton, rows, section, showClubPage } from "./parts.js";
import { ratingGraph } from "./rating-graph.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Member, MemberPage } from "../../club/types.js" */

/** @param {CatalogueEntry[]} games @param {string} id */
export async function open(games, id) {
  const main = h("main", "club member-page");
  const redraw = steadily(main, () => {
    const list = feed.draw((game) => gameRow(game, games, { of: id }));
    patch(
      main,
      heading(page.member, games),
      ratings(page, games),
      section("games", t("Games"), null, ...list),
    );
  });
  const feed = new GameFeed({ member: id }, redraw);
  /** @returns {Promise<MemberPage>} */
  const load = async () => (await Promise.all([query("GET", `/app/club/members/${id}`), feed.load()]))[0];
  let page = await load();
  redraw();
  showClubPage(main, memberLabel(page.member));
  followClub(async () => {
    try {
      page = await load();
      redraw();
    } catch (error) {
      if (!(error instanceof RequestError && error.status === 404)) throw error;
      if (main.isConnected) showMessagePage(t("A former member"), t("This person has left the club."));
    }
  });
}

/** @param {Member} member @param {CatalogueEntry[]} games */
function heading(member, games) {
  const me = identity()?.me;
  const own = me?.id === member.id;
  const challenge = () => askChallenge(games, member, () => navigate("/club"));
  const presence = h("small", `presence ${member.here ? "here" : ""}`, member.here ? t("here") : t("away"));
  return h(
    "header",
    "member-heading",
    h("h1", {}, memberName(member)),
    h("p", "member-marks", presence, ...marksOf(member)),
    h(
      "div",
      "row-actions",
      member.playing && linkButton(own ? t("Play") : t("Watch"), `/game/${member.playing}`),
      own
        ? linkButton(t("My profile"), "/club/profile")
        : me && action(tp("button", "Challenge"), challenge, "primary"),
    ),
  );
}

/** @param {MemberPage} page @param {CatalogueEntry[]} games */
function ratings({ member, graphs }, games) {
  const rated = games.filter(({ game }) => member.ratings[game]);
  const cards = rated.map(({ game, title }) => {
    const rating = member.ratings[game];
    return h(
      "li",
      { class: "rating", "data-key": game },
      h("strong", {}, title),
      h("span", "small", tn("{count} rated game", "{count} rated games", rating.games)),
      h("b", {}, ratingText(rating)),
      graphs[game]?.length > 0 && ratingGraph(graphs[game]),
    );
  });
  const note = rated.some(({ game }) => member.ratings[game].provisional) && provisionalNote();
  return section("ratings", t("Ratings"), null, rows(cards, t("There has been no rated game yet.")), note);
}
