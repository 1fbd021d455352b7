// The worker that searches: pearwood/standalone/searcher.py. search-relay.js says how it is stopped.

import { runWorker } from "./worker-start.js";

/** @param {string} url  A blob's. */
function exists(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

runWorker((python) => {
  const searcher = python.pyimport("pearwood.standalone.searcher").Searcher();
  return ({ job, flag, control }) => {
    const answer = searcher.answer(job, () => !exists(flag) && exists(control));
    postMessage({ kind: "found", flag, answer });
  };
});
