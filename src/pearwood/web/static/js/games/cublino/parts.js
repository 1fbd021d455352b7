// Cublino's woodwork, and the marks drawn over it.

import { onScreen, pips, place } from "../../board/drawing.js";
import { varyGrain } from "../../board/wood-grain.js";
import { h, svg } from "../../lib/dom.js";
import { other } from "../../lib/wording.js";
import { icon } from "../../ui/icons.js";
import { sides } from "./die.js";
import { defenderOf, landingOf, originOf, removedBy, stepsOf } from "./moves.js";

/** @import { Player, Ply } from "../../types.js" */
/** @import { Die } from "./types.js" */
/** @import { Battle } from "./contra/types.js" */

const FILES = [..."abcdefg"];
const RANKS = [..."1234567"];
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** @param {string} square @param {Player} bottom */
export const squareAt = (square, bottom) => onScreen(square, 7, bottom);

/** The inlaid squares, which look the same from both sides. */
export function inlay() {
  return SQUARES.map((square, index) =>
    place(varyGrain(h("div", `inlay wood ${index % 2 ? "along" : "across"}`)), squareAt(square, "light")),
  );
}

/** @param {Player} bottom */
export function coordinates(bottom) {
  return [
    ...FILES.map((file) =>
      place(h("div", "file", h("small", {}, file)), [squareAt(`${file}1`, bottom)[0], 7]),
    ),
    ...RANKS.map((rank) =>
      place(h("div", "rank", h("small", {}, rank)), [-1, squareAt(`a${rank}`, bottom)[1]]),
    ),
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

/** The faces that the moves to one square land on. @param {Ply[]} moves @param {Player} bottom @param {boolean} pointed */
export function landing(moves, bottom, pointed) {
  const { target } = landingOf(moves[0]);
  const faces = new Map(moves.map((move) => [landingOf(move).after.top, landingOf(move).after]));
  const attributes = {
    class: "landing",
    "data-square": target,
    "data-faces": faces.size,
    "data-pointed": pointed,
    // Its badge keeps clear of the selected die's side faces.
    "data-above": squareAt(target, bottom)[1] < squareAt(originOf(moves[0]), bottom)[1],
  };
  const removes = removedBy(moves[0]).length;
  const badge = moves.length > 1 ? `${moves.length} ways` : removes > 0 && `✕ ${removes}`;
  const element = h("div", attributes, ...[...faces.values()].map(topFace), badge && h("small", {}, badge));
  return place(element, squareAt(target, bottom));
}

/** The four side faces of the selected die, each on its own side. @param {string} square @param {Die} die @param {Player} bottom */
export function sideFaces(square, die, bottom) {
  const { top: _top, under: _under, ...around } = sides(die, bottom);
  const tabs = Object.entries(around).map(([side, count]) =>
    h("b", `chip ${die.player} ${side}`, String(count)),
  );
  return place(h("div", "side-faces", ...tabs), squareAt(square, bottom));
}

/** @param {string} square @param {Player} bottom */
export const cross = (square, bottom) =>
  place(h("div", { class: "cross", "data-square": square }, icon("close")), squareAt(square, bottom));

/** A battle's two totals, the attackers' first. @param {Battle} battle @param {Player} bottom */
export function totals(battle, bottom) {
  const defender = defenderOf(battle);
  const sign = battle.attack > battle.defence ? ">" : battle.attack < battle.defence ? "<" : "=";
  const label = h(
    "span",
    {},
    h("b", `chip ${other(defender)}`, String(battle.attack)),
    h("small", {}, sign),
    h("b", `chip ${defender}`, String(battle.defence)),
  );
  return place(
    h("div", { class: "totals", "data-square": battle.square }, label),
    squareAt(battle.square, bottom),
  );
}
