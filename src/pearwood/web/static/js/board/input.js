// Turns clicks, taps, drags and keys into a board's `press`, `point`, `grab` and `cancel`.

import { pageSignal } from "../lib/lifetime.js";
import { isSecondTap } from "../ui/double-tap.js";

/** @import { Device } from "./state.js" */

/**
 * A board, as its input sees it.
 * @typedef {object} Receiver
 * @property {HTMLElement} element
 * @property {HTMLElement} surface
 * @property {{catchUp?: (repeated: boolean) => Promise<void>}} host
 * @property {(target: string, device: Device, repeated: boolean) => void} press
 * @property {(target: string | null) => void} point
 * @property {(target: string) => HTMLElement | null} grab
 * @property {() => void} cancel
 * @property {(digit: string) => void} shortcut
 */

const DRAG_AFTER_PX = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {EventTarget | null} node */
const targetOf = (node) =>
  (node instanceof Element && node.closest("[data-target]")?.getAttribute("data-target")) || null;

/** @param {Receiver} board */
export function listen(board) {
  const { element } = board;
  /** @type {Device} */
  let pointer = "mouse";
  let dragged = false;

  // Presses wait their turn behind the host's catching up, so none is lost and none overtakes another.
  let presses = Promise.resolve();
  /** @param {() => void} action */
  const enqueue = (action) => {
    const repeated = isSecondTap();
    presses = presses
      .then(() => board.host.catchUp?.(repeated))
      .then(action)
      .catch(reportError);
  };

  element.addEventListener("click", (event) => {
    const target = targetOf(event.target);
    const device = event.detail === 0 ? "keyboard" : pointer;
    if (!target || (dragged && device !== "keyboard")) return;
    const repeated = event.detail > 0 && isSecondTap();
    enqueue(() => board.press(target, device, repeated));
  });

  element.addEventListener("pointerdown", (event) => {
    pointer = event.pointerType === "mouse" ? "mouse" : "touch";
    dragged = false;
    const target = targetOf(event.target);
    if (!target || event.button !== 0 || !event.isPrimary) return;
    enqueue(() => {});
    followDrag(board, event, target, (dropped) => {
      dragged = true;
      if (dropped && dropped !== target) enqueue(() => board.press(dropped, "drag", false));
    });
  });

  element.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") board.point(targetOf(event.target));
  });
  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && board.point(null));

  element.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !targetOf(target)) return;
    // The board is one stop for the Tab key.
    for (const button of targets(element)) button.tabIndex = button === target ? 0 : -1;
    if (target.matches(":focus-visible")) board.point(targetOf(target));
  });

  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) neighbour(element, ARROWS[event.key])?.focus();
    else if (event.key === "Escape") enqueue(() => board.cancel());
    else if (/^\d$/.test(event.key)) enqueue(() => board.shortcut(event.key));
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {HTMLElement} element @returns {HTMLButtonElement[]} */
const targets = (element) => [...element.querySelectorAll("button")].filter(({ dataset }) => dataset.target);

/** The nearest target in a direction from the one in focus. @param {HTMLElement} element @param {[number, number]} direction */
function neighbour(element, [dx, dy]) {
  if (!document.activeElement) return null;
  const from = document.activeElement.getBoundingClientRect();
  let best = null;
  let least = Number.POSITIVE_INFINITY;
  for (const button of targets(element)) {
    const to = button.getBoundingClientRect();
    const [x, y] = [to.x - from.x, to.y - from.y];
    const along = x * dx + y * dy;
    const distance = along + 2 * Math.abs(x * dy + y * dx);
    if (along > from.width / 2 && distance < least) [best, least] = [button, distance];
  }
  return best;
}

/** @param {Receiver} board @param {PointerEvent} start @param {string} target @param {(dropped: string | null) => void} onDrop */
function followDrag(board, start, target, onDrop) {
  const listening = new AbortController();
  /** @type {HTMLElement | null} */
  let carried = null;
  /** @param {PointerEvent} event */
  const under = (event) => targetOf(document.elementFromPoint(event.clientX, event.clientY));

  /** @param {PointerEvent} event */
  const onMove = (event) => {
    if (event.pointerId !== start.pointerId) return;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (distance > DRAG_AFTER_PX && !carried) {
      carried = board.grab(target);
      carried?.classList.add("carried");
      if (carried) board.surface.append(carried);
    }
    if (!carried) return;
    const { x, y } = board.surface.getBoundingClientRect();
    carried.style.translate = `calc(${event.clientX - x}px - 0.5em) calc(${event.clientY - y}px - 0.5em)`;
    board.point(under(event));
  };

  /** @param {PointerEvent} event */
  const onEnd = (event) => {
    if (event.pointerId !== start.pointerId) return;
    listening.abort();
    carried?.remove();
    if (carried) onDrop(event.type === "pointerup" ? under(event) : null);
  };

  pageSignal().addEventListener("abort", () => listening.abort(), { signal: listening.signal });
  addEventListener("pointermove", onMove, { signal: listening.signal });
  addEventListener("pointerup", onEnd, { signal: listening.signal });
  addEventListener("pointercancel", onEnd, { signal: listening.signal });
}
