// Light's chance of winning, move by move.

import { dot } from "../../board/drawing.js";
import { h, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @typedef {{chance: number, fault?: string, label: string}} Sample */

/** A slider that looks like a graph. @param {Sample[]} samples  From the first position on. @param {(ply: number) => void} view */
export function createGraph(samples, view) {
  const last = Math.max(1, samples.length - 1);
  const x = (/** @type {number} */ ply) => (100 * ply) / last;
  const y = (/** @type {number} */ chance) => 92 - 84 * chance;
  const points = samples.map(({ chance }, ply) => `${x(ply)},${y(chance)}`).join(" ");
  const cursor = svg("path", { class: "cursor" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { points: `0,100 ${points} 100,100` }),
    svg("path", { d: "M0 50H100" }),
    cursor,
  );
  const marks = samples.map(
    ({ chance, fault }, ply) => fault && dot(x(ply), y(chance), { "data-fault": fault }),
  );
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: samples.length - 1,
    "aria-label": t("Graph of light’s chance of winning"),
    oninput: () => view(Number(slider.value)),
  });
  /** @param {number} ply */
  const point = (ply) => {
    slider.value = String(ply);
    set(slider, { "aria-valuetext": samples[ply].label });
    set(cursor, { d: `M${x(ply)} 0V100` });
  };
  return { element: h("div", "graph", drawing, ...marks, slider), point };
}
