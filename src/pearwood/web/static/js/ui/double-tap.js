// A double tap is one tap. Its second half would land on whatever the first put there: the next lesson, a
// dialog's answer, even another page.

import { tabStorage } from "../lib/storage.js";

const WITHIN_MS = 500;
const WITHIN_PX = 24;
/** Where tapping twice means something of its own. */
const REPEATABLE = "[data-repeatable], textarea, input:not([type=radio], [type=file])";

let first = tabStorage.read("tap", { time: 0, x: 0, y: 0 });
/** @type {Element | null} */
let firstArea = null;
let second = false;
let ignored = false;

/** Whether the latest tap or click is the second of a pair. */
export const isSecondTap = () => second;

/** @param {Event} event */
const areaOf = ({ target }) => (target instanceof Element ? target.closest(REPEATABLE) : null);

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  // The event's own time, since a busy page hears of it late.
  const tap = { time: Date.now() - performance.now() + event.timeStamp, x: event.screenX, y: event.screenY };
  const area = areaOf(event);
  second =
    Math.abs(tap.time - first.time) < WITHIN_MS && Math.hypot(tap.x - first.x, tap.y - first.y) < WITHIN_PX;
  ignored = second && (!area || area !== firstArea);
  if (ignored) return event.stopPropagation();
  [first, firstArea] = [tap, area];
  tabStorage.write("tap", tap);
}

export function ignoreSecondTaps() {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  // A press that became a scroll was no tap.
  addEventListener("pointercancel", () => Object.assign(first, { time: 0 }), { capture: true });
  for (const kind of /** @type {const} */ (["mousedown", "click"])) {
    addEventListener(kind, (event) => ignored && event.detail > 0 && swallow(event), { capture: true });
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    second = ignored = false;
    if (event.repeat && event.key === "Enter" && !areaOf(event)) swallow(event);
  };
  addEventListener("keydown", onKeyDown, { capture: true });
}
