// Animations that can be cut short at any moment, so that input never has to wait for them.

import { whileOpen } from "../lib/lifetime.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  playing = false;
  #hurried = false;
  /** @type {Set<() => void>} */
  #finishers = new Set();

  /** @param {() => Promise<void>} sequence */
  async play(sequence) {
    this.playing = true;
    this.#hurried = document.hidden;
    try {
      await sequence();
    } finally {
      this.playing = false;
    }
  }

  /** Ends the present sequence now. */
  hurry() {
    this.#hurried = true;
    for (const finish of this.#finishers) finish();
  }

  /** The element's own style must already be what the last frame shows. @param {Element} element @param {Keyframe[]} frames @param {number} duration @param {string} [easing] */
  async move(element, frames, duration, easing = "ease-in-out") {
    if (this.#hurried || reduced.matches) return;
    const animation = element.animate(frames, { duration, easing });
    // A hidden tab draws no frames, so the timer ends what the animation does not.
    await this.#until(duration + 250, animation.finished);
    animation.finish();
  }

  /** Time to read something, which reduced motion keeps. @param {number} duration */
  async pause(duration) {
    if (!this.#hurried) await this.#until(duration);
  }

  /** @param {number} duration @param {Promise<unknown>} [sooner] @returns {Promise<void>} */
  #until(duration, sooner) {
    /** @type {Promise<void>} */
    const over = new Promise((resolve) => {
      const finish = () => {
        this.#finishers.delete(finish);
        resolve();
      };
      this.#finishers.add(finish);
      setTimeout(finish, duration);
      sooner?.then(finish, finish);
    });
    return whileOpen(over);
  }
}
