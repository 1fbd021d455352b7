// What outlasts a reload. Where storage is switched off or full, it lasts for the page.

export class Store {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #area;
  #prefix;

  /** @param {() => Storage} area  Even naming it can throw. */
  constructor(area, prefix = "pearwood.") {
    this.#area = area;
    this.#prefix = prefix;
  }

  /** @template T @param {string} name @param {T} fallback @returns {T} */
  read(name, fallback) {
    if (this.#unsaved.has(name)) return /** @type {T} */ (this.#unsaved.get(name) ?? fallback);
    try {
      return JSON.parse(this.#area().getItem(this.#prefix + name) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} name @param {unknown} value  Null removes it. @returns Whether it will outlast the page. */
  write(name, value) {
    try {
      if (value === null) this.#area().removeItem(this.#prefix + name);
      else this.#area().setItem(this.#prefix + name, JSON.stringify(value));
      this.#unsaved.delete(name);
      return true;
    } catch {
      this.#unsaved.set(name, value);
      return false;
    }
  }

  names() {
    try {
      const keys = Object.keys(this.#area()).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}

/** Other tabs write here too, so read a value again just before changing it. */
export const browserStorage = new Store(() => localStorage);
export const tabStorage = new Store(() => sessionStorage);

/** What this browser keeps for one of the club's members. @param {string} id */
export const memberStorage = (id) => new Store(() => localStorage, `pearwood.member.${id}.`);

/** The ids of those for whom it keeps anything. */
export const storedMembers = () =>
  new Set(browserStorage.names().flatMap((name) => /^member\.([^.]+)\./.exec(name)?.[1] ?? []));

/** What belongs to a person rather than to the browser: the active member's, or the guest's. */
export let profileStorage = browserStorage;

/** @param {string | null} id */
export function useProfile(id) {
  profileStorage = id ? memberStorage(id) : browserStorage;
}

/** @typedef {{move: string, ply: number, line_version: number}} Unsent  A move that has yet to reach the server. */

/** @param {string} id @returns {Unsent | null} */
export const unsentMove = (id) => browserStorage.read(`unsent.${id}`, null);

/** @param {string} id @param {Unsent} unsent */
export const keepUnsentMove = (id, unsent) => browserStorage.write(`unsent.${id}`, unsent);

/** @param {string} id */
export const forgetUnsentMove = (id) => browserStorage.write(`unsent.${id}`, null);
