// The line to one game. It mends itself, and a message on it is the whole state, or else who is there.

import { after, every, listen, pageSignal } from "../lib/lifetime.js";
import { retryDelay } from "./api.js";
import { backEnd, timeLimit } from "./back-end.js";

/** @import { Socket } from "./back-end.js" */
/** @import { GameState } from "../types.js" */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6000;
const GONE = 4404;
const DAMAGED = 4410;

/**
 * @typedef {object} Listener
 * @property {(state: GameState) => void} onState
 * @property {(cause: string) => void} onLost  The cause is "" unless the server gave one.
 * @property {(damage: string) => void} onGone  There is no such game, or it cannot be read for that cause.
 */

export class Connection {
  /** Whether the last state received is the present one. */
  live = false;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {GameState | null} */
  #state = null;
  #failures = 0;
  #gone = false;
  #retry = 0;
  #deadline = 0;
  #id;
  #listener;

  /** @param {string} id @param {string | null} token @param {Listener} listener */
  constructor(id, token, listener) {
    this.#id = id;
    this.token = token;
    this.#listener = listener;
    this.#open();
    every(PING_EVERY_MS, () => this.check());
    pageSignal().addEventListener("abort", () => this.#close());
    listen(window, "offline", () => backEnd.remote && this.#socket && this.#lose(0, ""));
    listen(window, "online", () => this.check());
    listen(document, "visibilitychange", () => document.hidden || this.check());
  }

  /** A line can die without closing, as when a phone changes networks: ask it for a sign of life. */
  check() {
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send("ping");
      this.#expectAnswer();
    }
  }

  #open() {
    if (this.#gone) return;
    clearTimeout(this.#retry);
    const socket = backEnd.connect(`/app/games/${this.#id}/socket`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onclose = ({ code, reason }) => this.#lose(code, code >= 4000 ? reason : "");
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      if (data === "pong") return;
      this.live = true;
      this.#failures = 0;
      this.#state = /** @type {GameState} */ ({ ...this.#state, ...JSON.parse(data) });
      this.#listener.onState(this.#state);
    };
  }

  #expectAnswer() {
    this.#deadline ||= timeLimit(ANSWER_WITHIN_MS, () => this.#lose(0, ""));
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.live = false;
    this.#stopExpecting();
  }

  /** @param {number} code @param {string} cause */
  #lose(code, cause) {
    this.#close();
    this.#gone = code === GONE || code === DAMAGED;
    if (this.#gone) return this.#listener.onGone(code === DAMAGED ? cause : "");
    this.#listener.onLost(cause);
    this.#retry = after(retryDelay(this.#failures++), () => this.#open());
  }
}
