// Cublino's woodwork, and the marks drawn over it.

import { onScreen, pips, place } from "../../board/drawing.js";
import { wood } from "../../board/wood-grain.js";
import { h, set, svg } from "../../lib/dom.js";
import { tn } from "../../lib/i18n.js";
import { other } from "../../lib/wording.js";
import { icon } from "../../ui/icons.js";
import { sides } from "./die.js";
import { defenderOf, landingOf, originOf, removedBy, stepsOf } from "./moves.js";

/** @import { BoardState } from "../../board/state.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Player, Ply } from "../../types.js" */
/** @import { Die } from "./types.js" */
/** @import { Battle } from "./contra/types.js" */

const FILES = [..."abcdefg"];
const RANKS = [..."1234567"];
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** @param {string} square @param {Player} bottom */
export const squareAt = (square, bottom) => onScreen(square, 7, bottom);

/** The inlaid squares, which look the same from both sides. */
export const inlay = () =>
  SQUARES.map((square, at) => place(wood(at % 2 ? "inlay" : "inlay across"), squareAt(square, "light")));

/** @param {Player} bottom */
export function coordinates(bottom) {
  /** @param {string} kind @param {string} text */
  const label = (kind, text) => h("div", kind, h("small", {}, text));
  return [
    ...FILES.map((file) => place(label("file", file), [squareAt(`${file}1`, bottom)[0], 7])),
    ...RANKS.map((rank) => place(label("rank", rank), [-1, squareAt(`a${rank}`, bottom)[1]])),
  ];
}

/** The way that a move goes: straight for a tip, bowed for a jump. @param {Ply} ply @param {Player} bottom @param {string} kind */
export function trail(ply, bottom, kind) {
  const d = stepsOf(ply).map((step) => {
    const [x1, y1] = squareAt(step.origin, bottom);
    const [x2, y2] = squareAt(step.target, bottom);
    const bow = step.kind === "jump" ? 0.5 : 0;
    const [cx, cy] = [(x1 + x2) / 2 + bow * Math.abs(y2 - y1), (y1 + y2) / 2 - bow * Math.abs(x2 - x1)];
    return `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}`;
  });
  return svg("path", { class: `trail ${kind}`, d: d.join("") });
}

/** A flat picture of a die's top. @param {Die} die */
export const topFace = (die) =>
  h("span", { class: `flat ${die.player}`, "data-pips": die.top }, pips(die.top));

/** @param {string} kind @param {string} square @param {Player} bottom @param {...Child} content */
const mark = (kind, square, bottom, ...content) =>
  place(h("div", { class: kind, "data-square": square }, ...content), squareAt(square, bottom));

/** The faces that the moves to one square land on; for a player who counts, a blank one. @param {Ply[]} moves @param {BoardState} state */
export function landing(moves, { bottom, pointed, counting }) {
  const { target } = landingOf(moves[0]);
  const faces = new Map(moves.map((move) => [landingOf(move).after.top, landingOf(move).after]));
  const removes = counting ? 0 : removedBy(moves[0]).length;
  const badge =
    moves.length > 1 ? tn("{count} way", "{count} ways", moves.length) : removes > 0 && `✕ ${removes}`;
  const tops = counting ? [h("span", "flat")] : [...faces.values()].map(topFace);
  const element = mark("landing", target, bottom, ...tops, badge && h("small", {}, badge));
  // Its badge keeps clear of the selected die's side faces.
  const above = squareAt(target, bottom)[1] < squareAt(originOf(moves[0]), bottom)[1];
  set(element, { "data-faces": tops.length, "data-pointed": target === pointed, "data-above": above });
  return element;
}

/** The four side faces of the selected die, each on its own side. @param {string} square @param {Die} die @param {Player} bottom */
export function sideFaces(square, die, bottom) {
  const { top: _top, under: _under, ...around } = sides(die, bottom);
  const tabs = Object.entries(around).map(([side, count]) =>
    h("b", `chip ${die.player} ${side}`, `${count}`),
  );
  return place(h("div", "side-faces", ...tabs), squareAt(square, bottom));
}

/** @param {string} square @param {Player} bottom */
export const cross = (square, bottom) => mark("cross", square, bottom, icon("close"));

/** A battle's two totals, the attackers' first. @param {Battle} battle @param {Player} bottom */
export function totals(battle, bottom) {
  const defender = defenderOf(battle);
  const sign = battle.attack > battle.defence ? ">" : battle.attack < battle.defence ? "<" : "=";
  const attack = h("b", `chip ${other(defender)}`, String(battle.attack));
  const defence = h("b", `chip ${defender}`, String(battle.defence));
  return mark("totals", battle.square, bottom, h("span", {}, attack, h("small", {}, sign), defence));
}
