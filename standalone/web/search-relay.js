// The page's end of the worker that searches.
//
// A worker that is searching hears no message, and static hosts allow no shared memory. But it can ask
// whether a blob's URL still exists. So each search is given one, and revoking it stops the search.

/** @import { Runtime } from "./worker-start.js" */

const PREPARE_AFTER_MS = 3000; // the first page has the processor until then

const newFlag = () => URL.createObjectURL(new Blob(["go"]));

export class SearchRelay {
  /** @type {Worker | null} */
  #worker = null;
  #flag = "";
  /** Never revoked: it tells a stop from a browser in which no flag can be read. */
  #control = newFlag();
  /** @type {(answer: string) => void} */
  #answer = () => {};
  #runtime;

  /** @param {Promise<Runtime>} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** Starts the worker ahead of the first search. */
  prepare() {
    setTimeout(() => this.#started(), PREPARE_AFTER_MS);
  }

  /** One at a time. @param {string} job @returns {Promise<string>} Nothing if the worker has failed. */
  search(job) {
    const flag = newFlag();
    this.#flag = flag;
    this.#started().postMessage({ kind: "search", job, flag, control: this.#control });
    return new Promise((resolve) => {
      this.#answer = (answer) => {
        URL.revokeObjectURL(flag);
        resolve(answer);
      };
    });
  }

  stop() {
    URL.revokeObjectURL(this.#flag);
  }

  #started() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    const fail = () => {
      worker.terminate();
      this.#worker = null;
      this.#answer("");
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data.kind === "failed") fail();
      // An answer to a service that has since been started again is for no one.
      else if (data.kind === "found" && data.flag === this.#flag) this.#answer(data.answer);
    };
    this.#runtime.then((runtime) => worker.postMessage({ kind: "start", runtime }));
    this.#worker = worker;
    return worker;
  }
}
