// "Count it yourself": the setting that takes the sums, locks and landing faces off every board in this browser.

import { listen } from "./lifetime.js";
import { browserStorage } from "./storage.js";

const CHANGED = "counting-changed";

export const isCounting = () => browserStorage.read("counting", /** @type {unknown} */ (false)) === true;

/** @param {boolean} counting */
export function setCounting(counting) {
  browserStorage.write("counting", counting);
  dispatchEvent(new Event(CHANGED));
}

/** For a change in this tab or another, until the page is left. @param {(counting: boolean) => unknown} listener */
export function onCountingChanged(listener) {
  let known = isCounting();
  const check = () => {
    if (known === isCounting()) return;
    known = !known;
    listener(known);
  };
  for (const kind of [CHANGED, "storage"]) listen(window, kind, check);
}
