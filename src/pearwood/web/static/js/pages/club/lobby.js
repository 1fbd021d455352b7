// The club's own page: who is here, challenges, tournaments, games to watch and the ladders.

import { CODE_UNSEEN } from "../../club/arrival.js";
import { challengeRow } from "../../club/challenge-rows.js";
import { gameRow, ownGameRow } from "../../club/game-rows.js";
import { followClub, onNews } from "../../club/live.js";
import { clubName, memberLink } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { steadily } from "../../club/redraw.js";
import { checkIdentity, identity } from "../../club/session.js";
import { tournamentList } from "../../club/tournament-list.js";
import { tournamentStyles } from "../../club/tournament-wording.js";
import { button, h } from "../../lib/dom.js";
import { msg, parts, t } from "../../lib/i18n.js";
import { sleep } from "../../lib/lifetime.js";
import { profileStorage } from "../../lib/storage.js";
import { query } from "../../net/api.js";
import { showPage } from "../../ui/layout.js";
import { Ladders } from "./ladders.js";
import { MemberList } from "./member-list.js";
import { askChallenge } from "./new-challenge.js";
import { action, linkButton, rows, section } from "./parts.js";
import { askWhoPlays, otherPeople } from "./people.js";
import { askNewRecoveryCode } from "./recovery-code.js";
import { askNewProfile, askSignIn } from "./sign-in.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Lobby, Member, MemberName, News } from "../../club/types.js" */

const NEWS_WAIT_MS = 600;

/** @param {CatalogueEntry[]} games */
export async function openLobby(games) {
  const me = identity()?.me ?? null;
  /** @type {Lobby} */
  let lobby = await query("GET", "/app/club");
  /** @type {News} */
  let news = { me, challenges: [], games: [] };
  const challenge = (/** @type {MemberName | null} */ to) =>
    askChallenge(games, to, () => mine.scrollIntoView({ block: "nearest" }));
  const card = me ? h("div", "club-card") : guestCard(games);
  const [mine, watching] = [h("div", "club-stack"), h("div")];
  const members = new MemberList(me?.id, challenge);
  const ladders = new Ladders(games, me?.id);
  const main = h(
    "main",
    "club lobby",
    h("h1", {}, h("bdi", {}, clubName())),
    h("div", "club-stack", card, mine, tournamentList(lobby.tournaments, games)),
    h("div", "club-stack", members.element, watching, ladders.element),
  );
  const redraw = steadily(main, () => {
    if (me) patch(card, ...memberCard({ ...me, ...news.me }, games, redraw));
    patch(mine, ...ownSections(news, games, challenge));
    tournamentList(lobby.tournaments, games);
    members.update(lobby.members);
    const playing = lobby.games.map((game) => gameRow(game, games));
    patch(
      watching,
      section("watch", t("Games to watch"), null, rows(playing, t("Nobody is playing just now."))),
    );
    ladders.update(lobby.members);
  });
  followClub(async () => {
    lobby = await query("GET", "/app/club");
    if (lobby.members.find(({ id }) => id === me?.id)?.organiser !== me?.organiser) checkIdentity();
    redraw();
  });
  // Challenges come by the socket, and would push all else down.
  const heard = new Promise((resolve) =>
    onNews((latest) => {
      news = latest;
      redraw();
      resolve(null);
    }),
  );
  await Promise.all([tournamentStyles, Promise.race([heard, sleep(NEWS_WAIT_MS)])]);
  redraw();
  showPage(main);
  document.title = `${clubName()} · Pearwood`;
}

/** @param {CatalogueEntry[]} games */
const guestCard = (games) =>
  h(
    "div",
    "club-card",
    h(
      "p",
      {},
      t(
        "With a profile you can challenge others, get a rating and play in tournaments. All it takes is a name.",
      ),
    ),
    otherPeople(),
    h(
      "div",
      "actions",
      button(t("Make a profile"), () => askNewProfile(games), "primary"),
      button(t("Sign in"), () => askSignIn(games)),
    ),
  );

/** @param {Member} me @param {CatalogueEntry[]} games @param {() => void} redraw */
function memberCard(me, games, redraw) {
  const reminder = h(
    "p",
    "caution",
    t("You have not noted a recovery code. Without one, you could lose your profile."),
    action(t("New code"), () => askNewRecoveryCode(me.name, redraw)),
  );
  return [
    h("p", "own-name", ...parts(msg("Playing as {name}", { name: memberLink(me) }))),
    h(
      "div",
      "actions",
      linkButton(t("My profile"), "/club/profile"),
      action(t("Switch"), () => askWhoPlays(games)),
      me.organiser && linkButton(t("Organise"), "/club/organiser"),
    ),
    profileStorage.read(CODE_UNSEEN, false) ? reminder : null,
  ];
}

/** @param {News} news @param {CatalogueEntry[]} games @param {(to: null) => void} challenge */
function ownSections({ me, challenges, games: own }, games, challenge) {
  const shown = challenges.filter(({ by, declined }) => !declined || by.id === me?.id);
  const list = rows(
    shown.map((one) => challengeRow(one, me?.id, games)),
    t("Nobody is looking for a game just now."),
  );
  const anyone = me && action(t("Challenge anyone"), () => challenge(null), "primary");
  return [
    section("challenges", t("Challenges"), anyone, list),
    own.length > 0 &&
      section("own-games", t("Your games"), null, rows(own.map((one) => ownGameRow(one, games)))),
  ];
}
