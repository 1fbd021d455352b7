import { installWoodGrain } from "./board/wood-grain.js";
import { hasDefinition, loadGames } from "./games/index.js";
import { sleep } from "./lib/dom.js";
import { isTemporary, query, RequestError } from "./net/api.js";
import { ignoreSecondTaps } from "./ui/double-tap.js";
import { showMessagePage } from "./ui/layout.js";
import { errorMessage } from "./ui/messages.js";

/** @import { CatalogueEntry } from "./types.js" */

const RETRY_MS = 2000;

/** The pages about one game. @type {Record<string, () => Promise<{open(entry: CatalogueEntry): Promise<void>}>>} */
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

const gamesLoaded = loaded(loadGames());

/** A page's module, once the games that it draws have arrived too. @template T @param {Promise<T>} module */
const ready = async (module) => (await Promise.all([loaded(module), gamesLoaded]))[0];

async function openPage() {
  /** @type {{games: CatalogueEntry[]}} */
  const catalogue = await query("GET", "/app/catalogue");
  const games = catalogue.games.filter(({ game }) => hasDefinition(game));
  const [, page, name] = location.pathname.split("/");
  if (!page) return (await ready(import("./pages/home/page.js"))).showHome(games);
  if (page === "game") return (await ready(import("./pages/game/page.js"))).showGame(games, name);
  if (page === "review") return (await ready(import("./pages/study/review.js"))).open(games, name);
  const entry = games.find(({ game }) => game === name);
  if (!entry) throw new RequestError(404, `the games are ${games.map(({ game }) => game).join(", ")}`);
  return (await ready(STUDIES[page]())).open(entry);
}

// A page that Back brings out of the browser's cache would show an old list, or have lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
ignoreSecondTaps();
installWoodGrain();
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
