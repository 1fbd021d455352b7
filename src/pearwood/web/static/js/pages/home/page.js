import { askNewGame } from "../../components/new-game.js";
import { prepareRules } from "../../components/rules-dialog.js";
import { createBoard, definitionOf } from "../../games/index.js";
import { button, h, sleep } from "../../lib/dom.js";
import { browserStorage } from "../../lib/storage.js";
import { shortTitle } from "../../lib/wording.js";
import { iconButton } from "../../ui/icons.js";
import { showPage } from "../../ui/layout.js";
import { GameList } from "./game-list.js";

/** @import { CatalogueEntry } from "../../types.js" */

const LIST_WAIT_MS = 400;

/** @param {CatalogueEntry[]} games */
export async function open(games) {
  const list = new GameList(games);
  const welcome = h(
    "div",
    "welcome",
    h("h1", {}, "Three wooden games of pips"),
    h("p", {}, "For two, from 7 to 99, in 5 to 20 minutes."),
  );
  const cards = h("div", "cards", ...games.map(card));
  const lessons = !browserStorage.read("welcomed", false) && offerLessons(games);
  // Games that wait go on top, and would push the Play buttons from under a finger.
  await Promise.race([list.loaded, sleep(LIST_WAIT_MS)]);
  showPage(h("main", "home", list.waiting, welcome, lessons, cards, list.element));
}

/** @param {CatalogueEntry[]} games */
function offerLessons(games) {
  const skip = iconButton("close", "No lessons, thank you", () => {
    browserStorage.write("welcomed", true);
    element.remove();
  });
  const links = games.map(({ game, title }) =>
    h("a", { class: "button", href: `/learn/${game}` }, shortTitle({ title })),
  );
  const text = h("p", {}, h("strong", {}, "New here?"), " Learn a game in two minutes.");
  const element = h(
    "aside",
    { class: "first-visit", "aria-label": "Lessons" },
    text,
    h("div", "actions", ...links),
    skip,
  );
  return element;
}

/** @param {CatalogueEntry} entry */
function card(entry) {
  const { game, title, picture } = entry;
  const board = createBoard(game);
  board.show(picture.position);
  board.offer([picture.move], picture.move.player);
  board.suggest(picture.move);
  const play = button("Play", () => askNewGame(entry), "primary");
  const rules = button("Rules", prepareRules(title, game), "quiet");
  play.setAttribute("aria-label", `Play ${title}`);
  rules.setAttribute("aria-label", `Rules of ${title}`);
  const studies = Object.entries({ learn: "Learn", puzzles: "Puzzles", analysis: "Analyse" }).map(
    ([page, label]) =>
      h("a", { class: "button quiet", href: `/${page}/${game}`, "aria-label": `${label}: ${title}` }, label),
  );
  return h(
    "section",
    "card",
    h("div", { class: "picture", "aria-hidden": true }, board.element),
    h(
      "div",
      "about",
      h("h2", {}, title),
      h("p", {}, definitionOf(game).blurb),
      h("div", "actions", play, rules),
    ),
    h("div", "studies", ...studies),
  );
}
