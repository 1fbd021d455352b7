// The line to one game. Its listener always gets the whole state.

import { applyChange } from "./changes.js";
import { ReconnectingSocket } from "./socket.js";

/** @import { GameState } from "../types.js" */

const GONE = 4404;
const DAMAGED = 4410;

/**
 * @typedef {object} Listener
 * @property {(state: GameState) => void} onState
 * @property {(cause: string) => void} onLost  The cause is "" unless the server gave one.
 * @property {(damage: string) => void} onGone  There is no such game, or it cannot be read for that cause.
 */

export class Connection {
  /** @type {GameState | null} */
  #state = null;
  #socket;

  /** @param {string} id @param {string | null} token @param {Listener} listener */
  constructor(id, token, listener) {
    this.token = token;
    this.#socket = new ReconnectingSocket(`/app/games/${id}/socket`, {
      greeting: () => ({ token: this.token, changes: true }),
      onMessage: (message) => {
        this.#state = applyChange(this.#state, message);
        listener.onState(this.#state);
      },
      onLost: (code, cause) => {
        if (code !== GONE && code !== DAMAGED) return listener.onLost(cause);
        this.#socket.end();
        listener.onGone(code === DAMAGED ? cause : "");
      },
    });
  }

  /** Whether the last state received is the present one. */
  get live() {
    return this.#socket.live;
  }

  /** Asks the line for a sign of life, or opens it again. */
  check() {
    this.#socket.check();
  }
}
