import { installWoodGrain } from "./board/wood-grain.js";
import { hasDefinition, loadGames } from "./games/index.js";
import { sleep } from "./lib/dom.js";
import { isTemporary, query, RequestError } from "./net/api.js";
import { ignoreSecondTaps } from "./ui/double-tap.js";
import { showMessagePage } from "./ui/layout.js";
import { errorMessage } from "./ui/messages.js";

/** @import { CatalogueEntry } from "./types.js" */

const RETRY_MS = 2000;

/** By the first part of the address. @type {Record<string, () => Promise<{open(games: CatalogueEntry[], name: string): Promise<void>}>>} */
const PAGES = {
  "": () => import("./pages/home/page.js"),
  game: () => import("./pages/game/page.js"),
  review: () => import("./pages/study/review.js"),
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
    dispatchEvent(new Event("module-lost"));
    return new Promise(() => {});
  });
}

/** @param {string} page @param {string} name @returns {Promise<(games: CatalogueEntry[]) => Promise<void>>} */
async function loadPage(page, name) {
  if (page in PAGES)
    return PAGES[page]().then(
      ({ open }) =>
        (games) =>
          open(games, name),
    );
  const { open } = await STUDIES[page]();
  return (games) => {
    const entry = games.find(({ game }) => game === name);
    if (!entry) throw new RequestError(404, `the games are ${games.map(({ game }) => game).join(", ")}`);
    return open(entry);
  };
}

// The page, the games and the catalogue are all fetched at once.
const [, page, name] = location.pathname.split("/");
const modules = loaded(Promise.all([loadPage(page, name), loadGames()]));
const grain = installWoodGrain();

async function openPage() {
  /** @type {{games: CatalogueEntry[]}} */
  const { games } = await query("GET", "/app/catalogue");
  const [[open]] = await Promise.all([modules, grain]);
  return open(games.filter(({ game }) => hasDefinition(game)));
}

// A page that Back brings out of the browser's cache would show an old list, or have lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
ignoreSecondTaps();
for (;;) {
  try {
    await openPage();
    break;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const cause = errorMessage(error);
    if (!isTemporary(error)) {
      showMessagePage("This link cannot be opened", cause);
      break;
    }
    showMessagePage("One moment", `${cause} This page keeps trying.`);
    await sleep(RETRY_MS);
  }
}
