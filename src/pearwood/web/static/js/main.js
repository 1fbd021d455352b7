import { growGrain } from "./board/wood-grain.js";
import { sleep } from "./lib/dom.js";
import { isTemporary, query, RequestError } from "./net/api.js";
import { ignoreSecondTaps } from "./ui/double-tap.js";
import { showDeadEnd } from "./ui/layout.js";
import { causeOf } from "./ui/messages.js";

/** @import { Offering } from "./types.js" */

const RETRY_MS = 2000;

/** The pages about one of the three games. @type {Record<string, () => Promise<{open(offering: Offering): Promise<void>}>>} */
const STUDIES = {
  learn: () => import("./pages/study/lessons.js"),
  puzzles: () => import("./pages/study/puzzles.js"),
  analysis: () => import("./pages/study/analysis.js"),
  editor: () => import("./pages/study/editor.js"),
};

/** A browser remembers a failed import, so only recover.js's reload mends it. @template T @param {Promise<T>} module @returns {Promise<T>} */
function loaded(module) {
  return module.catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    dispatchEvent(new Event("module-lost"));
    return new Promise(() => {});
  });
}

async function openPage() {
  /** @type {{games: Offering[]}} */
  const { games } = await query("GET", "/app/catalogue");
  const [, page, name] = location.pathname.split("/");
  if (!page) return (await loaded(import("./pages/home/page.js"))).showHome(games);
  if (page === "game") return (await loaded(import("./pages/game/page.js"))).showGame(games, name);
  if (page === "review") return (await loaded(import("./pages/study/review.js"))).open(games, name);
  const offering = games.find(({ game }) => game === name);
  if (!offering) throw new RequestError(404, `the games are ${games.map(({ game }) => game).join(", ")}`);
  return (await loaded(STUDIES[page]())).open(offering);
}

// A page that Back brings out of the browser's cache would show an old list, or have lost its connection.
addEventListener("pageshow", (event) => event.persisted && location.reload());
ignoreSecondTaps();
growGrain();
for (;;) {
  try {
    await openPage();
    break;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const cause = causeOf(error);
    if (!isTemporary(error)) {
      showDeadEnd("This link cannot be opened", cause);
      break;
    }
    showDeadEnd("One moment", `${cause} This page keeps trying.`);
    await sleep(RETRY_MS);
  }
}
