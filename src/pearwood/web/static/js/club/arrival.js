// What is left to do once a profile has been made or signed in. It is noted before the request and done by the
// next page, so that neither a lost answer nor a reload skips it.

import { profileStorage, tabStorage } from "../lib/storage.js";
import { adoptProgress } from "./progress.js";
import { identity } from "./session.js";

/** @typedef {{adopt: boolean, codeUnseen: boolean}} Arrival */
/** `before` is who was signed in already. @typedef {Arrival & {before: string[], member?: string}} Noted */

const ARRIVAL = "arrival";
/** Names, in a member's storage, a mark that is there until they say that they have their recovery code. */
export const CODE_UNSEEN = "code-unseen";

/** @param {Arrival | null} arrival  Null after a refusal. @param {string} [member]  Once the server has said who. */
export function noteArrival(arrival, member) {
  const before = identity()?.profiles.map(({ id }) => id);
  tabStorage.write(ARRIVAL, arrival && { ...arrival, before, member });
}

/** @param {string} active @param {string[]} games */
export function completeArrival(active, games) {
  const arrival = tabStorage.read(ARRIVAL, /** @type {Noted | null} */ (null));
  if (!arrival) return;
  if (arrival.member ? arrival.member === active : !arrival.before.includes(active)) {
    if (arrival.adopt) adoptProgress(games);
    if (arrival.codeUnseen) profileStorage.write(CODE_UNSEEN, true);
  }
  tabStorage.write(ARRIVAL, null);
}
