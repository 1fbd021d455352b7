// The clocks' faces. The server keeps the time; these count down from its last word, also
// with no connection, since the time runs on there.

import { h, set } from "../../lib/dom.js";
import { formatNumber, tn } from "../../lib/i18n.js";
import { every } from "../../lib/lifetime.js";
import { PLAYERS, playerName } from "../../lib/wording.js";
import { announce } from "../../ui/messages.js";

/** @import { Clock } from "../../types.js" */

const TICK_MS = 100;
const LOW_SECONDS = 20;

/** @param {number} seconds */
function clockFace(seconds) {
  if (seconds < 10) return `0:0${formatNumber(Math.floor(seconds * 10) / 10, ".1f")}`;
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export class Clocks {
  faces = {
    light: h("span", { class: "clock", role: "timer", hidden: true }),
    dark: h("span", { class: "clock", role: "timer", hidden: true }),
  };
  /** @type {Clock | null} */
  #clock = null;
  #heardAt = 0;
  #ticking = 0;

  /** @param {Clock | null} clock */
  update(clock) {
    if (clock === this.#clock) return; // no news of the time
    clearInterval(this.#ticking);
    this.#clock = clock;
    this.#heardAt = performance.now();
    this.#draw();
    if (clock?.running) this.#ticking = every(TICK_MS, () => this.#draw());
  }

  #draw() {
    if (!this.#clock) return;
    for (const player of PLAYERS) {
      const face = this.faces[player];
      const running = this.#clock.running === player;
      const spent = running ? (performance.now() - this.#heardAt) / 1000 : 0;
      const left = Math.max(0, this.#clock.left[player] - spent);
      const low = left < LOW_SECONDS;
      if (low && running && !face.dataset.low)
        announce(
          tn("{Player} has under {count} second.", "{Player} has under {count} seconds.", LOW_SECONDS, {
            player: playerName(player),
          }),
        );
      set(face, { hidden: false, "data-running": running, "data-low": low });
      if (face.textContent !== clockFace(left)) face.textContent = clockFace(left);
    }
  }
}
