// What is remembered of a player's tries at a game's puzzles, by position, which outlasts a puzzle's number.
// Everything is read when it is needed, since another tab may have changed it.

import { saveProgress } from "../../lib/progress.js";
import { profileStorage } from "../../lib/storage.js";

/** @typedef {"solved" | "missed"} Mark */
/** After help or a wrong try. @typedef {"open" | "finished"} Aided */

/** The player's own date, as 2026-12-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class PuzzleProgress {
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /** @returns {Record<string, Mark>} */
  marks() {
    return profileStorage.read(`puzzles.${this.#game}`, {});
  }

  /** These cannot count as solved until another day. @returns {Record<string, Aided>} */
  aidedToday() {
    const { day, puzzles } = profileStorage.read(`aided.${this.#game}`, { day: "", puzzles: {} });
    return (day === today() && puzzles) || {};
  }

  /** Notes a hint, the solution, the analysis board or a wrong try. @param {string} position */
  noteAid(position) {
    if (!this.marks()[position]) this.#mark(position, "missed");
    if (!this.aidedToday()[position]) this.#noteToday(position, "open");
  }

  /** @param {string} position @param {boolean} unaided  In this attempt, which may have begun yesterday. @returns Whether it counts as solved. */
  noteWin(position, unaided) {
    const counts = unaided && !this.aidedToday()[position];
    if (counts) this.#mark(position, "solved");
    else this.#noteToday(position, "finished");
    return counts;
  }

  /** @param {string} position @param {Mark} mark */
  #mark(position, mark) {
    saveProgress("puzzles", this.#game, { ...this.marks(), [position]: mark });
  }

  /** @param {string} position @param {Aided} aided */
  #noteToday(position, aided) {
    const puzzles = { ...this.aidedToday(), [position]: aided };
    profileStorage.write(`aided.${this.#game}`, { day: today(), puzzles });
  }
}
