// The lessons passed and the puzzles' marks, out to a backup or a profile and back in.

import { profileStorage } from "./storage.js";

/** @import { Store } from "./storage.js" */
/** @typedef {"lessons" | "puzzles"} Kind */
/** By a lesson's key or a puzzle's position. A lesson that is listed is solved. @typedef {Map<string, "solved" | "missed">} Marks */

/** @type {Kind[]} */
export const KINDS = ["lessons", "puzzles"];
// Far beyond real progress, yet no file can fill the browser's storage.
const MOST_MARKS = 2000;
const LONGEST_NAME = 100;

/** The window fires this when there is more. */
export const PROGRESSED = "progressed";
/** Names, in a member's storage, a mark that is there while the server may lack some of their progress. */
export const UNSENT = "progress-unsent";

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Kind} kind @param {string} game @param {unknown} value @returns Whether it will outlast the page. */
export function saveProgress(kind, game, value) {
  const stored = profileStorage.write(`${kind}.${game}`, value);
  dispatchEvent(new Event(PROGRESSED));
  return stored;
}

/** @param {string[]} games @returns {Record<Kind, Record<string, unknown>>} */
export function collectProgress(games, store = profileStorage) {
  const collect = (/** @type {Kind} */ kind) =>
    Object.fromEntries(
      games.flatMap((game) => {
        const marks = marksIn(store, kind, game);
        return marks.size ? [[game, plain(kind, marks)]] : [];
      }),
    );
  return { lessons: collect("lessons"), puzzles: collect("puzzles") };
}

/** A union, in which solved beats missed. Only `games` name what is written. @param {unknown} progress @param {string[]} games */
export function mergeProgress(progress, games, save = saveProgress) {
  const merged = { lessons: 0, puzzles: 0, readable: true, stored: true };
  for (const kind of KINDS) {
    const byGame = field(progress, kind);
    for (const game of games) {
      const saved = field(byGame, game);
      if (saved === undefined) continue;
      const [own, marks] = [marksIn(profileStorage, kind, game), marksOf(kind, saved)];
      merged.readable &&= marks !== null;
      for (const [name, mark] of marks ?? []) {
        if (own.get(name) === "solved" || own.get(name) === mark) continue;
        own.set(name, mark);
        merged[kind]++;
      }
      // Even with nothing new, since an earlier try may have got no further than this page's memory.
      if (marks?.size && !save(kind, game, plain(kind, own))) merged.stored = false;
    }
  }
  return merged;
}

/** Undefined where it is absent, and null where what should hold it is no object. @param {unknown} holder @param {string} name */
const field = (holder, name) => (isObject(holder) ? holder[name] : holder === undefined ? undefined : null);

/** @param {Store} store @param {Kind} kind @param {string} game @returns {Marks} */
const marksIn = (store, kind, game) => new Map(pairsOf(kind, store.read(`${kind}.${game}`, null)));

/** Null if it has the wrong shape. @param {Kind} kind @param {unknown} saved @returns {Marks | null} */
function marksOf(kind, saved) {
  const pairs = pairsOf(kind, saved);
  if (!pairs || pairs.length > MOST_MARKS) return null;
  const valid = pairs.every(
    ([name, mark]) =>
      typeof name === "string" && name.length <= LONGEST_NAME && ["solved", "missed"].includes(mark),
  );
  return valid ? new Map(pairs) : null;
}

/** @param {Kind} kind @param {unknown} value @returns {[any, any][] | null} */
function pairsOf(kind, value) {
  if (kind === "puzzles") return isObject(value) ? Object.entries(value) : null;
  return Array.isArray(value) ? value.map((title) => [title, "solved"]) : null;
}

/** As the study pages store it. @param {Kind} kind @param {Marks} marks */
const plain = (kind, marks) => (kind === "lessons" ? [...marks.keys()] : Object.fromEntries(marks));
