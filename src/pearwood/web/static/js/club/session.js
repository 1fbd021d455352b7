// Who this browser is to the club. A page is drawn for one person, and opens again once that is someone else.

import { listen, sleep } from "../lib/lifetime.js";
import { UNSENT } from "../lib/progress.js";
import { browserStorage, memberStorage, storedMembers, useProfile } from "../lib/storage.js";
import { isTemporary, request, retryDelay, UNAUTHORISED } from "../net/api.js";

/** @import { Identity } from "./types.js" */

const ACTIVE = "active-member";

/** @type {Identity | null} */
let current = null;
let holds = 0;
let stale = false;

/** Whether an opponent is waiting on this page, so that the club does not call the player away. */
export let engagement = { playing: false, timed: false };
/** The window fires this when a running clock has stopped holding them. */
export const CLOCK_STOPPED = "clock-stopped";

/** @param {boolean} playing @param {boolean} timed */
export function setEngagement(playing, timed) {
  const stopped = engagement.timed && !timed;
  engagement = { playing, timed };
  if (stopped) dispatchEvent(new Event(CLOCK_STOPPED));
}

/** As of this page's opening. Null on the static site, which has no club. */
export const identity = () => current;

/** Whether the club is members-only, and this is no member. @param {Identity | null} who */
export const isShutOut = (who) => Boolean(who?.members_only && !who.me);

/** @param {Identity} who */
export function beginSession(who) {
  current = who;
  setEngagement(false, false);
  const id = who.me?.id ?? null;
  useProfile(id);
  forgetThoseGone(who);
  // This is how a guest's other tabs, which have no socket, hear of a change.
  browserStorage.write(ACTIVE, id);
  listen(window, "storage", () => browserStorage.read(ACTIVE, null) === id || checkIdentity());
  listen(window, UNAUTHORISED, checkIdentity);
}

/** Progress that never reached the server is kept for when they sign in again. @param {Identity} who */
function forgetThoseGone({ profiles }) {
  for (const id of storedMembers()) {
    if (profiles.some((profile) => profile.id === id)) continue;
    const store = memberStorage(id);
    const kept = store.read(UNSENT, null) ? /^(lessons\.|puzzles\.|progress-)/ : null;
    for (const name of store.names()) if (!kept?.test(name)) store.write(name, null);
  }
}

/** @param {Identity} who */
const standing = (who) => [who.me?.id, who.me?.organiser, isShutOut(who)].join();

let checks = 0;

/** Asks the server, and opens the page again if it is now someone else's. */
export async function checkIdentity() {
  const check = ++checks;
  for (let failures = 0; check === checks; failures++) {
    try {
      const who = await request("GET", "/app/club/me");
      if (current && standing(who) !== standing(current)) reopen();
      return;
    } catch (error) {
      if (!isTemporary(error)) return;
    }
    await sleep(retryDelay(failures));
  }
}

export function reopen() {
  stale = true;
  if (!holds) location.reload();
}

/** Keeps the page as it is while it changes profile itself, until the function returned is called. */
export function holdPage() {
  holds++;
  return () => {
    holds--;
    if (stale) reopen();
  };
}
