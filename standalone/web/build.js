// What standalone/builder/site.py says of the site that it has written.

/** @typedef {{path: string, size: number, integrity: string}} Download  Its path is from the site's root, and changes with its content. */

/**
 * @typedef {object} Build
 * @property {string | null} server  Where friends can play by link.
 * @property {Record<string, unknown>} answers  To the home page's requests, by address.
 * @property {string} scripts  The folder of Pyodide's scripts.
 * @property {string} binary  The path at which the service worker joins the parts of Pyodide's binary.
 * @property {Record<string, Download[]>} python  By name. Each file but the scripts is gzipped, and cut into parts.
 */

export const BUILD_URL = new URL("../build.json", import.meta.url);
export const ROOT = new URL("../../", import.meta.url);
/** The service worker has the same name for it. */
export const CACHE = `pearwood ${ROOT.pathname}`;
