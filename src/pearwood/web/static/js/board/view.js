// What the board views share. A view knows no rules and no server: it is handed a position and the legal
// moves with their previews, and says which one the player chose. Lengths are in em, and an em is a square.

import { fill, h } from "../lib/dom.js";
import { listen } from "./input.js";
import { Motion } from "./motion.js";

/** @import { Player, Ply, Position } from "../types.js" */
/** @import { Device } from "./input.js" */

/**
 * @typedef {object} BoardHost
 * @property {(move: Ply) => void} onMove  The view then takes no move until it is offered some again.
 * @property {(text: string, aloud: boolean) => void} onCaption  What is being previewed or refused; "" for nothing.
 * @property {(repeated: boolean) => Promise<void>} [catchUp]  Awaited before each press, to finish whatever is still moving.
 * @property {(square: string) => void} [onSquare]  Makes the board an editor's: every square can be pressed.
 */

const COMPACT_UNDER_PX = 44;

export class Board {
  /** The player who sits at the bottom. @type {Player} */
  bottom = "light";
  /** @type {Position | null} */
  position = null;
  /** @type {Ply | null} */
  last = null;
  /** @type {Ply[]} */
  moves = [];
  /** Whose pieces can be picked up, even while there is no move to make. @type {Player | null} */
  player = null;
  motion = new Motion();
  /** @protected */
  rings = h("div", { "aria-hidden": true });

  /** @param {BoardHost} host @param {string} kind @param {Point} size  In squares. */
  constructor(host, kind, [columns, rows]) {
    this.host = host;
    this.surface = h("div", `surface ${kind}`);
    /** Fills its parent, and fits the board inside. */
    this.element = h(
      "div",
      {
        class: "board",
        role: "group",
        "aria-label": "Board. Arrow keys move about.",
        "data-repeatable": true,
      },
      this.surface,
    );
    Object.assign(this.surface.style, { width: `${columns}em`, height: `${rows}em` });
    // Container units could do this, but made Chromium lay out every die again whenever text changed nearby.
    new ResizeObserver(([{ contentRect: room }]) => {
      const square = Math.floor(Math.min(room.width / columns, room.height / rows));
      this.surface.style.fontSize = `${square}px`;
      this.surface.classList.toggle("compact", square < COMPACT_UNDER_PX);
    }).observe(this.element);
    listen(this);
  }

  /** Draws at once. @param {Position} position @param {Ply | null} [last] */
  show(position, last = null) {
    this.position = position;
    this.last = last;
    this.moves = [];
    this.element.dataset.position = position.text;
    this.draw();
    this.decorate();
  }

  /** Lets `player` choose among `moves` in the position shown. @param {Ply[]} moves @param {Player | null} player */
  offer(moves, player) {
    this.moves = moves;
    this.player = player;
    this.decorate();
  }

  /** @param {Player} bottom */
  flip(bottom) {
    this.bottom = bottom;
    this.motion.hurry();
    if (this.position && !this.motion.playing) {
      this.draw();
      this.decorate();
    }
  }

  /** Acts out a move from the position shown. Follow it with `show`. @param {Ply} ply @param {number} [delay] */
  async animate(ply, delay = 0) {
    this.moves = [];
    await this.motion.play(async () => {
      if (delay) await this.motion.pause(delay);
      if (ply.events.length) await this.act(ply);
    });
  }

  /** Draws the eye to some squares. @param {string[]} squares */
  ring(squares) {
    fill(this.rings, ...squares.map((square) => place(h("div", "ring"), this.at(square))));
  }

  /** Puts the selected piece back, and leaves the focus where it is. */
  putBack() {
    const { moves, player } = this;
    this.offer([], null);
    this.offer(moves, player);
  }

  /** @protected @param {Ply} move */
  commit(move) {
    this.moves = [];
    this.host.onCaption("", false);
    this.host.onMove(move);
  }

  // Each view supplies the rest.

  /** Where a square is drawn. @protected @param {string} _square @returns {Point} */
  at(_square) {
    return [0, 0];
  }

  /** Lays out `position` and `last` as seen from `bottom`. @protected */
  draw() {}

  /** Marks the selection, what it can do and the preview. @protected */
  decorate() {}

  /** @protected @param {Ply} _ply */
  async act(_ply) {}

  /** A target, which is a button with `data-target`, was chosen. @param {string} _target @param {Device} _device @param {boolean} _repeated  By a double click. */
  press(_target, _device, _repeated) {}

  /** The pointer or the focus has come to a target, or left them all. @param {string | null} _target */
  point(_target) {}

  /** Selects the piece on a target for dragging. @param {string} _target @returns {HTMLElement | null} What follows the pointer, or null if there is no such piece. */
  grab(_target) {
    return null;
  }

  /** Puts the selected piece back. */
  cancel() {}

  /** A key that is not for moving about. @param {string} _key @returns {string | null} The target it stands for. */
  shortcut(_key) {
    return null;
  }

  /** Selects and previews one of the offered moves. @param {Ply} _move */
  suggest(_move) {}

  /** What a move other than a pass does, as a sentence. @param {Ply} _ply */
  describe(_ply) {
    return "";
  }

  /** The number that says how a player is doing, and what it counts. @param {Position} _position @param {Player} _player @returns {[number, string]} */
  tally(_position, _player) {
    return [0, ""];
  }
}

/** @typedef {[number, number]} Point */

/** @template {HTMLElement} T @param {T} element @param {Point} point */
export function place(element, point) {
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
  const dots = PIPS[count].map((cell) => {
    const dot = h("i");
    Object.assign(dot.style, {
      left: `${3.5 + 34 * (cell % 3)}%`,
      top: `${3.5 + 34 * Math.floor(cell / 3)}%`,
    });
    return dot;
  });
  return h("span", "pips", ...dots);
}
