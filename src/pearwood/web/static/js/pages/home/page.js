import { identity } from "../../club/session.js";
import { askNewGame } from "../../components/new-game.js";
import { prepareRules } from "../../components/rules-dialog.js";
import { createBoard, definitionOf } from "../../games/index.js";
import { hrefOf } from "../../lib/address.js";
import { button, h } from "../../lib/dom.js";
import { msg, render, t } from "../../lib/i18n.js";
import { sleep } from "../../lib/lifetime.js";
import { browserStorage } from "../../lib/storage.js";
import { shortTitle } from "../../lib/wording.js";
import { backEnd } from "../../net/back-end.js";
import { iconButton } from "../../ui/icons.js";
import { cornerButton, showPage } from "../../ui/layout.js";
import { GameList } from "./game-list.js";
import { Levels } from "./levels.js";

/** @import { CatalogueEntry } from "../../types.js" */

const LIST_WAIT_MS = 400;
const STUDIES = { learn: msg("Learn"), puzzles: msg("Puzzles"), analysis: msg("Analyse") };

/** @param {CatalogueEntry[]} games */
export async function open(games) {
  const levels = new Levels(games);
  const list = new GameList(games, () => levels.load());
  const heading = h("h1", {}, t("Three wooden games of pips"));
  const welcome = h("div", "welcome", heading, h("p", {}, t("For two, from 7 to 99, in 5 to 20 minutes.")));
  const cards = h("div", "cards", ...games.map(card));
  const lessons = !browserStorage.read("welcomed", false) && offerLessons(games);
  const club = identity();
  const member = club?.me && (await import("../../club/member.js")).memberLine(club.me);
  // Games that wait go on top, and would push the Play buttons from under a finger.
  if (backEnd.remote) await Promise.race([list.loaded, sleep(LIST_WAIT_MS)]);
  showPage(
    h(
      "main",
      "home",
      member,
      list.waiting,
      welcome,
      lessons,
      cards,
      levels.element,
      backEnd.aboutDevice?.(),
      list.element,
    ),
    club && !member && cornerButton("people", t("Club"), { href: hrefOf("/club") }),
  );
}

/** @param {CatalogueEntry[]} games */
function offerLessons(games) {
  const skip = iconButton("close", t("No lessons, thank you"), () => {
    browserStorage.write("welcomed", true);
    element.remove();
  });
  const links = games.map((entry) =>
    h("a", { class: "button", href: hrefOf(`/learn/${entry.game}`) }, shortTitle(entry)),
  );
  const text = h("p", {}, h("strong", {}, t("New here?")), " ", t("Learn a game in two minutes."));
  const actions = h("div", "actions", ...links);
  const element = h("aside", { class: "first-visit", "aria-label": t("Lessons") }, text, actions, skip);
  return element;
}

/** @param {CatalogueEntry} entry */
function card(entry) {
  const { game, title, picture } = entry;
  const board = createBoard(game);
  board.show(picture.position);
  board.offer([picture.move], picture.move.player);
  board.suggest(picture.move);
  const play = button(t("Play"), () => askNewGame(entry), "primary");
  const rules = button(t("Rules"), prepareRules(title, game), "quiet");
  play.setAttribute("aria-label", t("Play {game}", { game: title }));
  rules.setAttribute("aria-label", t("Rules of {game}", { game: title }));
  const studies = Object.entries(STUDIES).map(([page, label]) =>
    h(
      "a",
      { class: "button quiet", href: hrefOf(`/${page}/${game}`), "aria-label": `${render(label)}: ${title}` },
      render(label),
    ),
  );
  const frame = h("div", { class: "picture", "aria-hidden": true }, board.element);
  const blurb = h("p", "small", render(definitionOf(game).blurb));
  const about = h("div", "about", h("h2", {}, title), blurb, h("div", "actions", play, rules));
  return h("section", "card", frame, about, h("div", "studies", ...studies));
}
