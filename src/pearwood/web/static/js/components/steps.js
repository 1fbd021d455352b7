// What the lists of moves share: stepping by buttons and keys, and keeping the present move in view.

import { set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { listen } from "../lib/lifetime.js";
import { iconButton } from "../ui/icons.js";

/** Keys that hold anywhere on the page but in a dialog or a field. @param {Record<string, () => unknown>} keys */
export function listenForKeys(keys) {
  listen(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, input");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!Object.hasOwn(keys, event.key) || elsewhere || modified) return;
    event.preventDefault();
    keys[event.key]();
  });
}

export class Steps {
  /** @param {Record<"Home" | "ArrowLeft" | "ArrowRight" | "End", () => unknown>} keys */
  constructor(keys) {
    this.buttons = [
      iconButton("first", t("First position"), keys.Home),
      iconButton("previous", t("Previous move"), keys.ArrowLeft),
      iconButton("next", t("Next move"), keys.ArrowRight),
      iconButton("last", t("Latest position"), keys.End),
    ];
    for (const button of this.buttons) set(button, { "data-repeatable": true });
    listenForKeys(keys);
  }

  /** @param {boolean} atStart @param {boolean} atEnd */
  update(atStart, atEnd) {
    for (const [index, button] of this.buttons.entries()) {
      set(button, { "aria-disabled": index < 2 ? atStart : atEnd });
    }
  }
}

/** Scrolls the list alone, where scrollIntoView would scroll the page too. @param {Element} list @param {Element | undefined} move */
export function centre(list, move) {
  if (!move) return;
  const [inner, outer] = [move.getBoundingClientRect(), list.getBoundingClientRect()];
  const across = inner.x - outer.x + (inner.width - outer.width) / 2;
  list.scrollBy(across, inner.y - outer.y + (inner.height - outer.height) / 2);
}
