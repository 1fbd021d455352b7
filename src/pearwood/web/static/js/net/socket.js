// A WebSocket that mends itself, for as long as the page is open.

import { after, every, listen, pageSignal } from "../lib/lifetime.js";
import { retryDelay } from "./api.js";
import { backEnd, timeLimit } from "./back-end.js";

/** @import { Socket } from "./back-end.js" */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6000;

/**
 * @typedef {object} Listener
 * @property {() => object} greeting  The first message, each time that it opens.
 * @property {(message: any) => void} onMessage
 * @property {(code: number, cause: string) => void} onLost  The cause is "" unless the server gave one.
 */

export class ReconnectingSocket {
  /** Whether a message has come since it last opened. */
  live = false;
  /** @type {Socket | null} */
  #socket = null;
  #failures = 0;
  #ended = false;
  #retry = 0;
  #deadline = 0;
  #path;
  #listener;

  /** @param {string} path @param {Listener} listener */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    every(PING_EVERY_MS, () => this.check());
    pageSignal().addEventListener("abort", () => this.end());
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

  /** Closes it for good. */
  end() {
    this.#ended = true;
    this.#close();
  }

  #open() {
    if (this.#ended) return;
    clearTimeout(this.#retry);
    const socket = backEnd.connect(this.#path);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.greeting()));
    socket.onclose = ({ code, reason }) => this.#lose(code, code >= 4000 ? reason : "");
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      if (data === "pong") return;
      this.live = true;
      this.#failures = 0;
      this.#listener.onMessage(JSON.parse(data));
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
    this.#listener.onLost(code, cause);
    this.#retry = after(retryDelay(this.#failures++), () => this.#open());
  }
}
