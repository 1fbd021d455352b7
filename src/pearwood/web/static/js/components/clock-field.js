// Choosing a game's clock.

import { t, tn } from "../lib/i18n.js";
import { row, select } from "../ui/forms.js";

/** @typedef {{seconds: number, increment: number}} TimeControl */

/** Seconds and increment. */
const CLOCKS = ["none", "180+2", "300+3", "600+5", "1200+10"];

/** @param {string} value @returns {TimeControl | null} */
function parse(value) {
  const [seconds, increment] = value.split("+").map(Number);
  return seconds ? { seconds, increment } : null;
}

/** @param {TimeControl | null} clock */
export function clockLabel(clock) {
  if (!clock) return t("No clock");
  const { seconds, increment } = clock;
  if (seconds % 60) return t("{seconds} s + {increment} s a move", { seconds, increment });
  return tn("{count} minute + {increment} s a move", "{count} minutes + {increment} s a move", seconds / 60, {
    increment,
  });
}

/** @param {string} chosen  An earlier `value()`. */
export function clockField(chosen) {
  const field = select(Object.fromEntries(CLOCKS.map((value) => [value, clockLabel(parse(value))])));
  if (CLOCKS.includes(chosen)) field.value = chosen;
  return { element: row(t("Clock"), field), value: () => field.value, read: () => parse(field.value) };
}
