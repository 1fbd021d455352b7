// Opens the page that the address names.

import { installWoodGrain } from "./board/wood-grain.js";
import { beginSession, isShutOut } from "./club/session.js";
import { loadClubStyles } from "./club/styles.js";
import { hasDefinition, loadGames } from "./games/index.js";
import { ONE_DOCUMENT, parsedAddress } from "./lib/address.js";
import { sentences, t } from "./lib/i18n.js";
import { LANGUAGE_CHANGED, loadLanguage } from "./lib/language.js";
import { leavePage, never, sleep, whileOpen } from "./lib/lifetime.js";
import { isTemporary, query, RequestError } from "./net/api.js";
import { backEnd } from "./net/back-end.js";
import { ignoreSecondTaps } from "./ui/double-tap.js";
import { retirePage, showMessagePage } from "./ui/layout.js";
import { errorMessage } from "./ui/messages.js";
import { prepareSound } from "./ui/sound.js";

/** @import { Identity } from "./club/types.js" */
/** @import { CatalogueEntry } from "./types.js" */

const RETRY_MS = 2000;

/** By the first part of the address. @type {Record<string, () => Promise<{open(games: CatalogueEntry[], name: string): Promise<void>}>>} */
const PAGES = {
  "": () => import("./pages/home/page.js"),
  game: () => import("./pages/game/page.js"),
  review: () => import("./pages/study/review.js"),
};
/** Only a server has these. @type {typeof PAGES} */
const CLUB_PAGES = {
  club: () => import("./pages/club/page.js"),
  member: () => import("./pages/club/member.js"),
  tournament: () => import("./pages/tournament/page.js"),
};
/** Those whose address names a game. @type {Record<string, () => Promise<{open(entry: CatalogueEntry): Promise<void>}>>} */
const STUDIES = {
  learn: () => import("./pages/study/lessons.js"),
  puzzles: () => import("./pages/study/puzzles.js"),
  analysis: () => import("./pages/study/analysis.js"),
  editor: () => import("./pages/study/editor.js"),
};

/** A browser remembers a failed import, so only boot/recover.js's reload mends it. @template T @param {Promise<T>} module @returns {Promise<T>} */
function loaded(module) {
  return module.catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    return reloadWhenReachable();
  });
}

export function reloadWhenReachable() {
  dispatchEvent(new Event("module-lost"));
  return never;
}

/** Nothing is drawn before this. */
export const languageReady = () => loadLanguage().catch(reloadWhenReachable);

/** @param {string} page @param {string} name @returns {Promise<(games: CatalogueEntry[]) => Promise<void>>} */
async function loadPage(page, name) {
  if (backEnd.remote && Object.hasOwn(CLUB_PAGES, page)) {
    const [{ open }] = await Promise.all([CLUB_PAGES[page](), loadClubStyles()]);
    return (games) => open(games, name);
  }
  if (Object.hasOwn(PAGES, page)) {
    const { open } = await PAGES[page]();
    return (games) => open(games, name);
  }
  if (!Object.hasOwn(STUDIES, page))
    return () => Promise.reject(new RequestError(404, t("there is no such page")));
  const { open } = await STUDIES[page]();
  return (games) => {
    const entry = games.find(({ game }) => game === name);
    if (!entry)
      throw new RequestError(
        404,
        t("the games are {choices}", { choices: games.map(({ game }) => game).join(", ") }),
      );
    return open(entry);
  };
}

/** @type {Promise<unknown> | undefined} */
let boardsReady;

async function openPage() {
  const [, page, name = ""] = parsedAddress().pathname.split("/");
  // The page, the games and the catalogue are all fetched at once.
  const opener = loaded(loadPage(page, name));
  boardsReady ??= Promise.all([loaded(loadGames()), installWoodGrain()]);
  await whileOpen(languageReady());
  if (page) {
    prepareSound();
    backEnd.onOpening?.();
  }
  await keepTrying(async () => {
    /** @type {{games: CatalogueEntry[], club?: Identity}} */
    const { games, club } = await query("GET", "/app/catalogue");
    const known = games.filter(({ game }) => hasDefinition(game));
    if (club) beginSession(club);
    if (club && isShutOut(club) && !(page === "game" && (await holdsSeat(name)))) {
      const [{ open }] = await loaded(
        Promise.all([import("./pages/club/members-only.js"), loadClubStyles()]),
      );
      return open(known);
    }
    const member = club?.me && loaded(Promise.all([import("./club/member.js"), loadClubStyles()]));
    const [open, modules] = await whileOpen(Promise.all([opener, member, boardsReady]));
    await modules?.[0].prepareMember(known, page, name);
    await open(known);
  });
}

/** Whoever has a seat in a game may finish it, though the club is now members-only. @param {string} id */
async function holdsSeat(id) {
  const answer = await query("GET", `/app/games/${id}/seat`).catch(() => null);
  return Boolean(answer?.token);
}

/** @param {() => Promise<void>} open */
async function keepTrying(open) {
  for (;;) {
    try {
      return await whileOpen(open());
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const cause = errorMessage(error);
      if (!isTemporary(error)) return showMessagePage(t("This link cannot be opened"), cause);
      showMessagePage(t("One moment"), sentences(cause, t("This page keeps trying.")));
      await sleep(RETRY_MS);
    }
  }
}

function turnPage() {
  leavePage();
  retirePage();
  openPage();
}

export function startApp() {
  // A page that Back brings out of the browser's cache would show an old list, or have lost its connection.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  if (ONE_DOCUMENT) addEventListener("popstate", turnPage);
  addEventListener(LANGUAGE_CHANGED, turnPage); // a page keeps its work through this, as through a reload
  ignoreSecondTaps();
  openPage();
}
