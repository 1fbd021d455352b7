// What every page does for a member. A guest's browser never fetches this.

import { inAddress } from "../lib/address.js";
import { pageSignal, sleep } from "../lib/lifetime.js";
import { profileStorage } from "../lib/storage.js";
import { completeArrival } from "./arrival.js";
import { answerCalls } from "./calls.js";
import { keepProgressInStep } from "./progress.js";
import { identity } from "./session.js";

export { memberLine } from "./home-line.js";

/** @import { CatalogueEntry } from "../types.js" */

const PROGRESS_WAIT_MS = 1500;
/** These begin where the player left off, perhaps on another device. */
const PROGRESS_PAGES = ["learn", "puzzles"];

/** @type {AbortSignal | undefined} */
let preparedFor;

/** @param {CatalogueEntry[]} games @param {string} page @param {string} name  The two parts of the address. */
export async function prepareMember(games, page, name) {
  const me = identity()?.me;
  if (!me || preparedFor === pageSignal()) return;
  preparedFor = pageSignal();
  const names = games.map(({ game }) => game);
  completeArrival(me.id, names);
  profileStorage.write("name", me.name); // for games by link
  if (inAddress("projector") === null) answerCalls(games, me.id, page === "game" ? name : null);
  const needed = PROGRESS_PAGES.includes(page);
  const tried = keepProgressInStep(me.id, names, needed || !page); // the home page makes backups
  if (needed) await Promise.race([tried, sleep(PROGRESS_WAIT_MS)]);
}
