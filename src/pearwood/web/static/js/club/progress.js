// A member's lessons and puzzles. The browser keeps them as it does a guest's, and merges them with the server's.

import { listen, sleep } from "../lib/lifetime.js";
import { collectProgress, KINDS, mergeProgress, PROGRESSED, UNSENT } from "../lib/progress.js";
import { browserStorage, profileStorage } from "../lib/storage.js";
import { isTemporary, request, retryDelay } from "../net/api.js";

const markUnsent = () => profileStorage.write(UNSENT, Math.random());

/** @param {string[]} games */
export const guestHasProgress = (games) =>
  Object.values(collectProgress(games, browserStorage)).some((byGame) => Object.keys(byGame).length);

/** Moves the guest's into the active profile. @param {string[]} games */
export function adoptProgress(games) {
  if (!guestHasProgress(games) || !markUnsent()) return;
  if (!mergeProgress(collectProgress(games, browserStorage), games).stored) return;
  for (const game of games) {
    const aided = `aided.${game}`;
    profileStorage.write(aided, profileStorage.read(aided, browserStorage.read(aided, null)));
    for (const kind of [...KINDS, "aided"]) browserStorage.write(`${kind}.${game}`, null);
  }
}

/** In one try. @param {string} member @param {string[]} games */
export async function exchangeProgress(member, games) {
  const mark = profileStorage.read(UNSENT, null);
  const body = { member, ...collectProgress(games) };
  const merged = await request("POST", "/app/club/me/progress", { body });
  mergeProgress(merged, games, (kind, game, value) => profileStorage.write(`${kind}.${game}`, value));
  if (profileStorage.read(UNSENT, null) === mark) profileStorage.write(UNSENT, null);
}

/**
 * Sends whatever is new while the page is open.
 * @param {string} member @param {string[]} games @param {boolean} fetch  Whether the page wants the server's too.
 * @returns {Promise<void>} Resolves after the first try.
 */
export function keepProgressInStep(member, games, fetch) {
  let running = false;
  let onTried = () => {};
  const run = async () => {
    if (running) return;
    running = true;
    for (let failures = 0, due = true; due; ) {
      try {
        await exchangeProgress(member, games);
        due = profileStorage.read(UNSENT, null) !== null;
      } catch (error) {
        due = isTemporary(error);
      }
      onTried();
      if (due) await sleep(retryDelay(failures++));
    }
    running = false;
  };
  listen(window, PROGRESSED, () => {
    markUnsent();
    run();
  });
  if (!fetch && !profileStorage.read(UNSENT, null)) return Promise.resolve();
  run();
  return new Promise((resolve) => {
    onTried = resolve;
  });
}
