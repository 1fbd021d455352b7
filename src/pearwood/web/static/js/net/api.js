// Asking the back end. Every request ends: in an answer, a refusal or a time limit.

import { navigate } from "../lib/address.js";
import { download } from "../lib/dom.js";
import { render, sentences, t } from "../lib/i18n.js";
import { pageSignal, sleep, whileOpen } from "../lib/lifetime.js";
import { sentence } from "../lib/wording.js";
import { hideBanner, showBanner } from "../ui/banner.js";
import { backEnd, timeLimit } from "./back-end.js";

const LONGEST_SECONDS = 60;
const NEEDS_COOKIE = 428;

/** The window fires this after a 401: the page may be for someone who is no longer let in. */
export const UNAUTHORISED = "unauthorised";

export class RequestError extends Error {
  /** @param {number} status  0 if the server was not reached. @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Whether the same request could succeed later. @param {unknown} error @returns {error is RequestError} */
export const isTemporary = (error) =>
  error instanceof RequestError && ([0, 408, 429].includes(error.status) || error.status >= 500);

/** Why the back end is not answering. @param {string} cause  "" if it was not reached. */
export const describeOutage = (cause) => (cause ? sentence(cause) : t("No connection to the server."));

/** Whether the game has moved on, or the seat is taken. @param {unknown} error */
export const isConflict = (error) => error instanceof RequestError && error.status === 409;

/** How long to wait after some failures in a row. Jitter keeps pages from returning all at once. @param {number} failures */
export const retryDelay = (failures) => Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/**
 * @typedef {object} Options
 * @property {string | null} [token]
 * @property {object} [body]  A Blob is sent as it is, anything else as JSON.
 * @property {AbortSignal} [signal]  Calls it off.
 * @property {number} [seconds]  The time limit.
 */

const unreachable = () => new RequestError(0, t("Pearwood’s server cannot be reached"));

/** The response, if it is no refusal. The caller keeps the time. @param {string} method @param {string} path @param {Omit<Options, "seconds">} options */
export async function send(method, path, { token, body, signal }) {
  // The server then gives no seat to a browser that could not keep it.
  const headers = new Headers({
    "X-Seat-In-Cookie": "yes",
    "Accept-Language": document.documentElement.lang,
  });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body)
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const attempt = () =>
    backEnd
      .fetch(path, { method, headers, body: content, signal })
      .catch(() => Promise.reject(unreachable()));
  let response = await attempt();
  if (response.status === NEEDS_COOKIE) {
    // Cookies may have been cleared, or allowed, since the page opened.
    await send("GET", "/app/catalogue", { signal });
    response = await attempt();
  }
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(UNAUTHORISED));
  const answer = await response.json().catch(() => null);
  // An error that is not in our own words is a proxy's, with no server behind it.
  if (!answer?.detail && response.status > 500) throw unreachable();
  throw new RequestError(
    response.status,
    render(answer?.detail) || t("the server answered {status}", { status: response.status }),
  );
}

/**
 * What `read` makes of the response, in one try.
 * @template T @param {string} method @param {string} path @param {Options} options @param {(response: Response) => Promise<T>} read
 */
async function exchange(method, path, { signal, seconds = 10, ...options }, read) {
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = timeLimit(seconds * 1000, abort);
  const causes = [signal, pageSignal()];
  for (const cause of causes) cause?.addEventListener("abort", abort);
  try {
    const response = await send(method, path, { ...options, signal: limit.signal });
    return await read(response).catch(() => Promise.reject(unreachable()));
  } finally {
    clearTimeout(timer);
    for (const cause of causes) cause?.removeEventListener("abort", abort);
  }
}

/** The answer's JSON, in one try. @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>} */
export const request = (method, path, options = {}) =>
  whileOpen(
    exchange(method, path, options, async (answer) => (answer.status === 204 ? null : answer.json())),
  );

/** The answer as a file, in one try. @param {string} method @param {string} path @param {Options} options */
export const requestFile = (method, path, options) =>
  whileOpen(exchange(method, path, options, (answer) => answer.blob()));

/**
 * For a request that changes nothing: tries until it is answered or refused for good, and says so meanwhile.
 * @param {string} method @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function query(method, path, { seconds = 4, ...options } = {}) {
  const owner = {};
  try {
    for (let failures = 0; ; failures++) {
      try {
        // The limit grows, so that a slow line is not mistaken for a dead one for ever.
        const limit = Math.min(LONGEST_SECONDS, seconds * (1 + failures));
        return await request(method, path, { ...options, seconds: limit });
      } catch (error) {
        options.signal?.throwIfAborted();
        if (!isTemporary(error)) throw error;
        showBanner(owner, sentences(describeOutage(error.status ? error.message : ""), t("Trying again…")));
      }
      await sleep(retryDelay(failures));
      options.signal?.throwIfAborted();
    }
  } finally {
    hideBanner(owner);
  }
}

/** As an opponent: the computer, at the level that this browser's results have come to. */
export const MATCH_ME = "match-me";

/** Makes a game and goes to it. @param {{opponent: string} & Record<string, unknown>} game @param {AbortSignal} [signal] */
export async function startGame(game, signal) {
  const { opponent, ...start } = game;
  const [path, body] = opponent === MATCH_ME ? ["/app/match-me", start] : ["/api/games", game];
  const { id } = await request("POST", path, { body, signal });
  navigate(`/game/${id}`);
}

/** Has the browser save a game's record. @param {string} id */
export const exportRecord = (id) => saveFile(`/app/games/${id}/record`, `${id}.pgn`);

/** Has the browser save an answer. @param {string} path @param {string} fallback  Its name, if the answer gives none. */
export function saveFile(path, fallback) {
  const save = async (/** @type {Response} */ answer) => {
    const name = /filename="(.+)"/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
    download(name ?? fallback, await answer.blob());
  };
  return whileOpen(exchange("GET", path, { seconds: LONGEST_SECONDS }, save));
}
