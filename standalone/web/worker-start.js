// How both workers begin: Python is started, and the messages that came meanwhile wait their turn.

import { startPython } from "./python.js";

/**
 * @typedef {object} Runtime
 * @property {string} scripts
 * @property {Record<string, Blob>} files  Gzipped.
 * @property {string | null} binary  The URL at which a service worker has Pyodide's binary whole.
 */

const BINARY = "pyodide.asm.wasm";

/** @param {[string, Blob]} file @returns {Promise<[string, Uint8Array<ArrayBuffer>]>} */
async function unpacked([name, blob]) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  return [name, new Uint8Array(await new Response(stream).arrayBuffer())];
}

/** A browser keeps its machine code for a binary that comes from a URL, which spares a third of a start's work. @param {Runtime} runtime */
async function boot({ scripts, files: { [BINARY]: packed, ...zips }, binary }) {
  const compileBytes = async () => WebAssembly.compile((await unpacked([BINARY, packed]))[1]);
  const compiling = binary ? WebAssembly.compileStreaming(fetch(binary)).catch(compileBytes) : compileBytes();
  const [compiled, files] = await Promise.all([compiling, Promise.all(Object.entries(zips).map(unpacked))]);
  return startPython(scripts, Object.fromEntries(files), compiled);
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
  const handler = runtime.then(boot).then((python) => {
    const handle = setUp(python);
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
