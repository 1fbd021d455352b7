// The worker that runs the service: pearwood/standalone/back_end.py.

import { Database } from "./database.js";
import { runWorker } from "./worker-start.js";

const otherTabs = new BroadcastChannel("pearwood");
const database = new Database(
  (news) => postMessage({ kind: "storage", ...news }),
  (ids) => otherTabs.postMessage(ids),
);

const page = {
  /** @param {number} number @param {string} part */
  send: (number, part) => postMessage({ kind: "part", number, part }),
  /** @param {number} number @param {number} status @param {string} text @param {string} filename */
  end: (number, status, text, filename) => postMessage({ kind: "end", number, status, text, filename }),
};

/** @type {(answer: string) => void} */
let onFound = () => {};
const searchWorker = {
  /** @param {string} job */
  search(job) {
    postMessage({ kind: "search", job });
    return new Promise((resolve) => {
      onFound = resolve;
    });
  },
  stop: () => postMessage({ kind: "stop" }),
};

runWorker((python) => {
  const backEnd = python.pyimport("pearwood.standalone.back_end").BackEnd(page, database, searchWorker);
  otherTabs.onmessage = ({ data: ids }) => {
    for (const id of ids) backEnd.refresh(id);
  };
  return ({ kind, number, line, id, token, body, answer }) => {
    if (kind === "request") {
      const bytes = python.toPy(new Uint8Array(body));
      backEnd.request(number, line, token, bytes);
      bytes.destroy();
    } else if (kind === "watch") backEnd.watch(number, id, token);
    else if (kind === "cancel") backEnd.cancel(number);
    else if (kind === "refresh") backEnd.refresh(id);
    else if (kind === "found") onFound(answer);
  };
});
