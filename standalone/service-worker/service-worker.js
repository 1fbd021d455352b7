// Keeps one whole build in the cache, and answers from there. A classic script, for Firefox's sake.
//
// The builder puts BUILD above this. A newer build installs beside the one in use, and takes over when no tab
// is open or when the only one asks. An install that is cut off keeps what it has, so the next goes on from there.

/** @typedef {{path: string, key: string, integrity: string}} SiteFile  Its key changes with its content. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href);
const CACHE = `pearwood ${ROOT.pathname}`;
const AT_ONCE = 4;

const absolute = (/** @type {string} */ path) => new URL(path, ROOT).href;
const FILES = new Map(BUILD.files.map((file) => [absolute(file.path), file]));

/** From the cache, or else into it. A file of any other build fails its check. @param {SiteFile} file */
async function obtain({ path, key, integrity }) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(absolute(key));
  if (found) return found;
  const attempt = (/** @type {RequestCache} */ mode) => fetch(absolute(path), { integrity, cache: mode });
  const content = await (await attempt("default").catch(() => attempt("reload"))).blob();
  await cache.put(absolute(key), new Response(content));
  return new Response(content);
}

/** The cache's own response, since only for that does Chromium keep the machine code. */
async function joinedBinary() {
  const [cache, url] = [await caches.open(CACHE), absolute(BUILD.binary.path)];
  if (!(await cache.match(url))) {
    const parts = BUILD.files.filter(({ path }) => BUILD.binary.parts.includes(path));
    const packed = new Blob(await Promise.all(parts.map(async (part) => (await obtain(part)).blob())));
    const whole = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    await cache.put(url, new Response(whole, { headers: { "Content-Type": "application/wasm" } }));
  }
  return (await cache.match(url)) ?? Response.error();
}

async function install() {
  const due = [...FILES.values()];
  const inTurn = async () => {
    for (let file = due.pop(); file; file = due.pop()) await obtain(file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, inTurn));
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const own = new Set([BUILD.binary.path, ...BUILD.files.map(({ key }) => key)].map(absolute));
  for (const request of await cache.keys()) {
    if (worker.registration.installing || worker.registration.waiting) return; // some are a newer one's
    if (!own.has(request.url)) await cache.delete(request);
  }
}

/** With our own headers, whatever the host sends. They give the workers the content policy too. @param {Request} request @param {SiteFile} file */
async function answer(request, file) {
  const found = await obtain(file).catch(() => null);
  if (!found) return fetch(request);
  const type = BUILD.types[file.path.slice(file.path.lastIndexOf("."))];
  const headers = { "Content-Type": type, "Content-Security-Policy": BUILD.policy };
  return new Response(found.body, { headers });
}

/** @param {MessagePort} refuse */
async function takeOverIfAlone(refuse) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => fileAt(url)?.path === "index.html").length > 1) refuse.postMessage(null);
  else await worker.skipWaiting();
}

/** @param {string} url */
function fileAt(url) {
  const [plain] = url.split(/[?#]/);
  return FILES.get(plain === ROOT.href ? absolute("index.html") : plain);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (file) event.respondWith(answer(event.request, file));
  else if (event.request.url === absolute(BUILD.binary.path)) event.respondWith(joinedBinary());
});
