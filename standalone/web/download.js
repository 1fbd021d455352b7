// Fetching Python. Each part is cached as it arrives, so an interrupted download goes on where it was.

import { retryDelay } from "../static/js/net/api.js";
import { BUILD_URL, CACHE, ROOT } from "./build.js";
import { showProgress } from "./progress.js";

/** @import { Build, Download } from "./build.js" */

const AT_ONCE = 3;
const FIRST_LIMIT_MS = 30_000; // for one part; it grows, so that a slow line gets through

/** It tries for as long as it takes. @param {Build} build @returns {Promise<Record<string, Blob>>} The gzipped files. */
export async function fetchPython({ python }) {
  const cache = await openCache();
  const parts = Object.values(python).flat();
  /** @type {Map<Download, Blob>} */
  const arrived = new Map();
  const fromCache = async (/** @type {Download} */ part) => {
    const blob = await (await cache?.match(new URL(part.path, ROOT)))?.blob();
    if (blob?.size === part.size) arrived.set(part, blob);
  };
  await Promise.allSettled(parts.map(fromCache));

  const report = (stalled = false) =>
    showProgress({ done: bytesOf([...arrived.keys()]), total: bytesOf(parts), stalled });
  const missing = parts.filter((part) => !arrived.has(part));
  const fetchInTurn = async () => {
    for (let part = missing.shift(); part; part = missing.shift()) {
      arrived.set(part, await fetchPart(part, cache, () => report(true)));
      report();
    }
  };
  report();
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  const files = Object.entries(python).filter(([name]) => !name.endsWith("js"));
  return Object.fromEntries(
    files.map(([name, own]) => [name, new Blob(own.flatMap((part) => arrived.get(part) ?? []))]),
  );
}

/** @param {Download[]} parts */
const bytesOf = (parts) => parts.reduce((sum, { size }) => sum + size, 0);

/** There is none over plain HTTP, or where storage is refused. */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return null;
  }
}

/** @param {Download} part @param {Cache | null} cache @param {() => void} onFailure */
async function fetchPart({ path, integrity }, cache, onFailure) {
  const url = new URL(path, ROOT);
  for (let failures = 0; ; failures++) {
    try {
      const signal = AbortSignal.timeout(FIRST_LIMIT_MS * (1 + failures));
      // The browser's own cache may hold what was wrong.
      const response = await fetch(url, { integrity, signal, cache: failures ? "reload" : "default" });
      const blob = await response.blob();
      await cache?.put(url, new Response(blob)).catch(() => {}); // with no room, it still plays today
      return blob;
    } catch {
      onFailure();
      if ((await siteStatus()) === 404) location.reload(); // a newer build has taken this one's place
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
    }
  }
}

/** How the site answers for this build; 0 if it does not. */
export async function siteStatus() {
  const options = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(FIRST_LIMIT_MS) };
  return (await fetch(BUILD_URL, options).catch(() => null))?.status ?? 0;
}
