// Requests and a game's line, as messages to the worker that runs the service.

import { render, t } from "../static/js/lib/i18n.js";
import { ROOT } from "./build.js";
import { siteStatus } from "./download.js";
import { hideProgress, showProgressInDialog } from "./progress.js";
import { SearchRelay } from "./search-relay.js";
import { onStorageNews } from "./storage-note.js";

/** @import { Socket } from "../static/js/net/back-end.js" */
/** @import { Build } from "./build.js" */
/** @import { Runtime } from "./worker-start.js" */

/** @typedef {{status: number, text: string, filename?: string}} End */
/** @typedef {{onPart(part: string): void, onEnd(end: End): void}} Exchange */

const MOST_BYTES = 10_000_000; // of a file to import; a video picked by mistake would use up the memory
const ANIMATION = "/app/study/animation";
const MOST_FAILED_STARTS = 2;
const CANNOT_RUN = 424; // which, unlike 503, no page tries again

/** @param {number} status @param {string} detail @returns {End} */
const refusal = (status, detail) => ({ status, text: JSON.stringify({ detail }) });

/** @param {End} end */
function responseOf({ status, text, filename }) {
  const headers = new Headers({ "Content-Type": filename ? "text/plain;charset=utf-8" : "application/json" });
  if (filename) headers.set("Content-Disposition", `attachment; filename="${filename}"`);
  return new Response(text || null, { status, headers });
}

export class WorkerBackEnd {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Exchange>} */
  #exchanges = new Map();
  #count = 0;
  #failedStarts = 0;
  #answers;
  /** @type {Promise<Runtime>} */
  #runtime;
  #searches;

  /** @param {Build} build @param {Promise<Record<string, Blob>>} python */
  constructor(build, python) {
    this.#answers = build.answers;
    this.#runtime = python.then((files) => ({
      scripts: new URL(build.scripts, ROOT).href,
      files,
      binary: navigator.serviceWorker?.controller ? new URL(build.binary, ROOT).href : null,
    }));
    this.#searches = new SearchRelay(this.#runtime);
    this.#runtime.then(() => this.#started());
  }

  /** As the browser's own. @param {string} path @param {RequestInit} init @returns {Promise<Response>} */
  async fetch(path, init) {
    const response = await this.#ask(path, init);
    if (path !== ANIMATION || !response.ok) return response;
    const { encodeGif } = await import("./gif.js");
    return encodeGif(await response.json(), init.signal);
  }

  /** @param {string} path @param {RequestInit} init @returns {Promise<Response>} */
  async #ask(path, { method, headers, body, signal }) {
    if (Object.hasOwn(this.#answers, path))
      return responseOf({ status: 200, text: JSON.stringify(this.#answers[path]) });
    if (body instanceof Blob && body.size > MOST_BYTES)
      return responseOf(
        refusal(413, t("the file is larger than the limit of {most} MB", { most: MOST_BYTES / 1e6 })),
      );
    if (method !== "GET") showProgressInDialog();
    const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
    const bytes =
      body instanceof Blob ? await body.arrayBuffer() : new TextEncoder().encode(String(body ?? ""));
    // One that is given up before Python has loaded is never sent.
    await this.#runtime;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      /** @type {ReadableStreamDefaultController | undefined} */
      let stream;
      const startStream = () =>
        resolve(new Response(new ReadableStream({ start: (controller) => (stream = controller) })));
      const number = this.#open(
        { kind: "request", line: `${method} ${path}`, token, body: bytes },
        {
          onPart(part) {
            if (!stream) startStream();
            stream?.enqueue(new TextEncoder().encode(part));
          },
          onEnd: (end) => (stream ? stream.close() : resolve(responseOf(end))),
        },
      );
      signal?.addEventListener("abort", () => {
        if (!this.#cancel(number)) return;
        stream?.error(signal.reason);
        reject(signal.reason);
      });
    });
  }

  /** @param {string} path @returns {Socket} */
  connect(path) {
    const id = path.split("/")[3];
    let number = 0;
    /** @type {Exchange} */
    const exchange = {
      onPart: (data) => socket.onmessage?.({ data }),
      onEnd: ({ status, text }) =>
        socket.onclose?.({ code: 4000 + status, reason: render(JSON.parse(text).detail) }),
    };
    /** @type {Socket} */
    const socket = {
      readyState: WebSocket.OPEN,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (message) => {
        // After the first come pings, which make up for any news of other tabs that was missed.
        if (number) this.#worker?.postMessage({ kind: "refresh", id });
        else number = this.#open({ kind: "watch", id, token: JSON.parse(message).token ?? "" }, exchange);
      },
      close: () => this.#cancel(number),
    };
    this.#runtime.then(() => socket.onopen?.(null));
    return socket;
  }

  /** @param {object} message @param {Exchange} exchange */
  #open(message, exchange) {
    const number = ++this.#count;
    this.#exchanges.set(number, exchange);
    const worker = this.#started();
    if (worker) worker.postMessage({ ...message, number });
    else {
      const why = t(
        "this browser could not start the games; close other tabs and reload, or try a newer browser",
      );
      this.#endAll(refusal(CANNOT_RUN, why));
    }
    return number;
  }

  /** @param {number} number @returns Whether it had yet to end. */
  #cancel(number) {
    this.#worker?.postMessage({ kind: "cancel", number });
    return this.#exchanges.delete(number);
  }

  /** The worker, which is made anew after a failure. */
  #started() {
    if (this.#worker || this.#failedStarts >= MOST_FAILED_STARTS) return this.#worker;
    const worker = new Worker(new URL("game-worker.js", import.meta.url), { type: "module" });
    let ready = false;
    const fail = async () => {
      if (this.#worker !== worker) return;
      worker.terminate();
      // A lost connection is no fault of the browser's.
      if (!ready && (await siteStatus()) === 200) this.#failedStarts++;
      if (this.#failedStarts >= MOST_FAILED_STARTS) hideProgress();
      this.#worker = null;
      this.#searches.stop();
      this.#endAll(refusal(503, t("the games have stopped, and are starting again")));
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data.kind === "ready") {
        ready = true;
        hideProgress();
        this.#searches.prepare();
      } else if (data.kind === "failed") fail();
      else this.#hear(worker, data);
    };
    this.#runtime.then((runtime) => worker.postMessage({ kind: "start", runtime }));
    this.#worker = worker;
    return worker;
  }

  /** @param {Worker} worker @param {any} message */
  #hear(worker, message) {
    const exchange = this.#exchanges.get(message.number);
    if (message.kind === "part") exchange?.onPart(message.part);
    else if (message.kind === "end") {
      this.#exchanges.delete(message.number);
      exchange?.onEnd(message);
    } else if (message.kind === "search")
      this.#searches.search(message.job).then((answer) => worker.postMessage({ kind: "found", answer }));
    else if (message.kind === "stop") this.#searches.stop();
    else if (message.kind === "storage") onStorageNews(message);
  }

  /** @param {End} end */
  #endAll(end) {
    const exchanges = [...this.#exchanges.values()];
    this.#exchanges.clear();
    for (const exchange of exchanges) exchange.onEnd(end);
  }
}
