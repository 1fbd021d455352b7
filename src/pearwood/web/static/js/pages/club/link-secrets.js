// The codes that links bring. They leave the address at once, and so the history; the tab keeps them for a reload.

import { parsedAddress, saveToHistory } from "../../lib/address.js";
import { listen } from "../../lib/lifetime.js";
import { tabStorage } from "../../lib/storage.js";

/** @typedef {"code" | "signin"} Kind  An invitation's, or a one-time link's. */

const IN_LINK = /^#(code|signin)=(.*)$/;

export function takeSecrets() {
  const take = () => {
    const { pathname, search, hash } = parsedAddress();
    const [, kind] = IN_LINK.exec(hash) ?? [];
    if (!kind) return false;
    tabStorage.write(`link.${kind}`, new URLSearchParams(hash.slice(1)).get(kind));
    saveToHistory(pathname + search);
    return true;
  };
  take();
  listen(window, "hashchange", () => take() && location.reload()); // a link, opened where the club already shows
}

/** @param {Kind} kind */
export const secretOf = (kind) => tabStorage.read(`link.${kind}`, "");

/** @param {Kind} kind */
export const forgetSecret = (kind) => tabStorage.write(`link.${kind}`, null);
