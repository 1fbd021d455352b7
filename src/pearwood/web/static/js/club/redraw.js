// Live redraws that no tap can go wrong by.

import { whenStill } from "./patch.js";

const REACTION_MS = 400;
const MOVED_PX = 12;

/**
 * A `draw` that waits while a finger is down. A control that it brings or moves takes no tap for a moment, since
 * that would have been aimed at what was there before.
 * @param {HTMLElement} root @param {() => void} draw
 */
export function steadily(root, draw) {
  const places = () =>
    new Map([...root.querySelectorAll("a, button")].map((one) => [one, one.getBoundingClientRect().top]));
  return whenStill(() => {
    if (!root.isConnected) return draw();
    const before = places();
    draw();
    for (const [control, top] of places()) {
      if (Math.abs(top - (before.get(control) ?? Infinity)) > MOVED_PX)
        control.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
    }
  });
}
