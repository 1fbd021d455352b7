// What answers the app's requests: the server, or the same Python in a Web Worker.

import { after } from "../lib/lifetime.js";

/**
 * As much of a WebSocket as a Connection uses.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {(message: string) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/**
 * @typedef {object} BackEnd
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} connect
 * @property {boolean} remote  Whether it is across a network. Only then can friends join, or a request be lost.
 * @property {string | null} [friendsAt]  If it is not, the URL of a server that is.
 * @property {() => HTMLElement} [aboutDevice]  For the home page.
 * @property {() => void} [onOpening]  Is called before each page but the home page asks for anything.
 */

/** @type {BackEnd} */
export let backEnd = {
  fetch: (path, init) => fetch(path, init),
  connect: (path) =>
    new WebSocket(`${location.origin.replace("http", "ws")}${path}?lang=${document.documentElement.lang}`),
  remote: true,
};

/** In the server's stead. @param {BackEnd} other */
export function useBackEnd(other) {
  backEnd = other;
}

/** A timer for taking an answer for lost. One from this device is only slow. @param {number} milliseconds @param {() => unknown} giveUp */
export const timeLimit = (milliseconds, giveUp) => (backEnd.remote ? after(milliseconds, giveUp) : 0);
