// An address names a page of the app, as "/analysis/RULES?moves=MOVES" does. A server answers to it
// as it is. A static site has one document, which keeps the address after its #.

export const ONE_DOCUMENT = globalThis.document?.documentElement.dataset.addresses === "hash";

/** This page's. */
export function currentAddress() {
  if (!ONE_DOCUMENT) return location.pathname + location.search + location.hash;
  return location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
}

/** For its `pathname` and `searchParams`. */
export const parsedAddress = () => new URL(location.origin + currentAddress());

/** A field of this page's address. @param {string} name */
export const inAddress = (name) => parsedAddress().searchParams.get(name);

/** For a link on the page. @param {string} address */
export const hrefOf = (address) => (ONE_DOCUMENT ? `#${address}` : address);

/** For a link to pass on. @param {string} address */
export const urlOf = (address) => new URL(hrefOf(address), location.origin + location.pathname).href;

/** @param {string} address */
export const navigate = (address) => location.assign(hrefOf(address));

/** Goes there in this page's stead, so that Back skips it. @param {string} address */
export const redirect = (address) => location.replace(hrefOf(address));

/** Makes a reload come back to `address`, with `state` in `history.state`. @param {string} address @param {unknown} [state] */
export function saveToHistory(address, state = null) {
  try {
    history.replaceState(state, "", hrefOf(address));
  } catch {
    // Safari refuses more than a few a second; the next one catches up.
  }
}
