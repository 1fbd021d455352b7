// What outlasts a reload. Where storage is switched off or full, it lasts for the page.

class Store {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #area;

  /** @param {() => Storage} area  Even naming it can throw. */
  constructor(area) {
    this.#area = area;
  }

  /** @template T @param {string} name @param {T} fallback @returns {T} */
  read(name, fallback) {
    if (this.#unsaved.has(name)) return /** @type {T} */ (this.#unsaved.get(name) ?? fallback);
    try {
      return JSON.parse(this.#area().getItem(`pearwood.${name}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} name @param {unknown} value  Null removes it. @returns Whether it will outlast the page. */
  write(name, value) {
    try {
      if (value === null) this.#area().removeItem(`pearwood.${name}`);
      else this.#area().setItem(`pearwood.${name}`, JSON.stringify(value));
      this.#unsaved.delete(name);
      return true;
    } catch {
      this.#unsaved.set(name, value);
      return false;
    }
  }
}

/** Other tabs write here too, so read a value again just before changing it. */
export const browserStorage = new Store(() => localStorage);
export const tabStorage = new Store(() => sessionStorage);

/** @typedef {{move: string, ply: number, line_version: number}} Unsent  A move that has yet to reach the server. */

/** @param {string} id @returns {Unsent | null} */
export const unsentMove = (id) => browserStorage.read(`unsent.${id}`, null);

/** @param {string} id @param {Unsent} unsent */
export const keepUnsentMove = (id, unsent) => browserStorage.write(`unsent.${id}`, unsent);

/** @param {string} id */
export const forgetUnsentMove = (id) => browserStorage.write(`unsent.${id}`, null);
