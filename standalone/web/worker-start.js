// How both workers begin: Python is started, and the messages that came meanwhile wait their turn.

import { startPython } from "./python.js";

/** @typedef {{scripts: string, files: Record<string, Blob>}} Runtime  The files are gzipped. */

/** @param {[string, Blob]} file */
async function unpacked([name, blob]) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return [name, new Uint8Array(await new Response(stream).arrayBuffer())];
}

/** The page then ends this worker, and makes another. @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ kind: "failed" });
}

/** @param {(python: import("./python.js").Pyodide) => (message: any) => void} setUp  Gives what handles a message. */
export function runWorker(setUp) {
  /** @type {(runtime: Runtime) => void} */
  let begin;
  /** @type {Promise<Runtime>} */
  const runtime = new Promise((resolve) => {
    begin = resolve;
  });
  const handler = runtime.then(async ({ scripts, files }) => {
    const bytes = Object.fromEntries(await Promise.all(Object.entries(files).map(unpacked)));
    const handle = setUp(await startPython(scripts, bytes));
    postMessage({ kind: "ready" });
    return handle;
  });
  // Rather than leave a request unanswered, when Python fails between two of its steps.
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  handler.catch(fail);
  addEventListener("message", ({ data }) => {
    if (data.kind === "start") begin(data.runtime);
    else handler.then((handle) => handle(data)).catch(fail);
  });
}
