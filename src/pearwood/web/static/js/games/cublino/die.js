// A die as a real cube. Its six faces never change: it is turned until they lie as the server says.

import { pips, place, translation } from "../../board/drawing.js";
import { wood } from "../../board/wood-grain.js";
import { h } from "../../lib/dom.js";

/** @import { Player } from "../../types.js" */
/** @import { Die, Step } from "./types.js" */
/** @import { Point } from "../../board/drawing.js" */
/** @import { Motion } from "../../board/motion.js" */

const HALF = 0.32; // of the cube's edge
const FRAMES = 12;

/** Where each face points when the cube is not turned: x to the right, y down the screen, z out of it. @type {Record<number, number[]>} */
const NORMALS = { 1: [0, 0, 1], 2: [0, -1, 0], 3: [-1, 0, 0], 4: [1, 0, 0], 5: [0, 1, 0], 6: [0, 0, -1] };
/** The pips on each side, as seen by the player at the bottom. @param {Die} die @param {Player} bottom */
export function sides({ top, north, east }, bottom) {
  const [back, right] = bottom === "light" ? [north, east] : [7 - north, 7 - east];
  return { top, under: 7 - top, back, front: 7 - back, right, left: 7 - right };
}

/** @param {Die} die @param {Player} bottom */
function orientation(die, bottom) {
  const { right, front, top } = sides(die, bottom);
  const columns = [0, 1, 2].map((axis) => [...[right, front, top].map((face) => NORMALS[face][axis]), 0]);
  return `matrix3d(${columns.join()},0,0,0,1)`;
}

export class Cube {
  #faces = [1, 2, 3, 4, 5, 6].map((count) => {
    // Turned from the top until it points along its normal, and then moved out.
    const [x, y, z] = NORMALS[count];
    const turn = z ? `rotateY(${z > 0 ? 0 : 180}deg)` : `rotate3d(${-y},${x},0,90deg)`;
    const face = h("div", { class: "face", "data-pips": count }, wood("skin", pips(count)));
    face.style.transform = `${turn} translateZ(${HALF}em)`;
    return face;
  });
  #body = h("div", "cube", ...this.#faces);

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.element = h("div", `die ${player}`, h("div", "shadow"), this.#body);
  }

  /** @param {Die} die @param {string} square @param {Point} point @param {Player} bottom */
  rest(die, square, point, bottom) {
    place(this.element, point).dataset.square = square;
    this.#body.style.transform = `translateZ(${HALF}em) ${orientation(die, bottom)}`;
    for (const [side, count] of Object.entries(sides(die, bottom)))
      this.#faces[count - 1].dataset.side = side;
  }

  /** Rolls over an edge, or leaps. @param {Step} step @param {Point} from @param {Point} to @param {Player} bottom @param {Motion} motion */
  async travel({ kind, before, after, target }, from, to, bottom, motion) {
    const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
    const turn = kind === "tip" ? Math.PI / 2 : before.top === after.top ? 0 : Math.PI;
    const frames = Array.from({ length: FRAMES + 1 }, (_, index) => {
      const part = index / FRAMES;
      const angle = turn * part;
      const height =
        kind === "tip" ? HALF * (Math.cos(angle) + Math.sin(angle)) : HALF + 5 * part * (1 - part);
      const rotation = `rotate3d(${-dy},${dx},0,${angle}rad)`;
      return { transform: `translateZ(${height}em) ${rotation} ${orientation(before, bottom)}` };
    });
    const duration = kind === "tip" ? 300 : 400;
    this.rest(after, target, to, bottom);
    await Promise.all([
      motion.move(this.#body, frames, duration),
      motion.move(this.element, [{ translate: translation(from) }, { translate: translation(to) }], duration),
    ]);
  }

  /** @param {Motion} motion */
  async leave(motion) {
    const { transform } = this.#body.style;
    const frames = [
      { transform: `translateZ(0) scale3d(1,1,1) ${transform}` },
      { transform: `translateZ(2em) scale3d(0.05,0.05,0.05) ${transform}` },
    ];
    this.element.classList.add("leaving");
    await motion.move(this.#body, frames, 380, "ease-in");
    this.element.remove();
  }
}
