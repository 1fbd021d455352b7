// Placing things on a board. Lengths are in em, and an em is a square.

import { h } from "../lib/dom.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Player } from "../types.js" */
/** @typedef {[number, number]} Point */

/** Puts an element on a board, one square large unless its styles say otherwise. @template {HTMLElement} T @param {T} element @param {Point} point */
export function place(element, point) {
  element.classList.add("placed");
  element.style.translate = translation(point);
  return element;
}

/** @param {Point} point */
export const translation = ([x, y]) => `${x}em ${y}em`;

/** A square's column and row on the screen. @param {string} square @param {number} size @param {Player} bottom @returns {Point} */
export function onScreen(square, size, bottom) {
  const file = square.charCodeAt(0) - "a".charCodeAt(0);
  const rank = Number(square[1]) - 1;
  return bottom === "light" ? [file, size - 1 - rank] : [size - 1 - file, rank];
}

/** The cells of a three by three grid that hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} count */
export function pips(count) {
  const dots = PIPS[count].map((cell) => dot(3.5 + 34 * (cell % 3), 3.5 + 34 * Math.floor(cell / 3)));
  return h("span", "pips", ...dots);
}

/** A mark, at percentages of its parent. @param {number} left @param {number} top @param {Attributes} [attributes] */
export function dot(left, top, attributes) {
  const element = h("i", attributes);
  Object.assign(element.style, { left: `${left}%`, top: `${top}%` });
  return element;
}

/** Something on a board to press. @param {string} kind @param {string} target */
export const targetButton = (kind, target) =>
  h("button", { class: kind, "data-target": target, tabindex: -1 });
