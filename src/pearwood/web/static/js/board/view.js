// What the board views share. A view knows no rules and no server: it is handed a position and the legal
// moves with their previews, and says which one the player chose. It holds a BoardState, and draws it.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { place } from "./drawing.js";
import { listen } from "./input.js";
import { Motion } from "./motion.js";
import { EMPTY_BOARD, withoutPreview, withSelection } from "./state.js";

/** @import { Player, Ply, Position } from "../types.js" */
/** @import { Point } from "./drawing.js" */
/** @import { BoardState, Device, Interaction, Transition } from "./state.js" */

/**
 * @typedef {object} BoardHost
 * @property {(move: Ply) => void} onMove  The view then takes no move until it is offered some again.
 * @property {(text: string, aloud: boolean) => void} onCaption  What is being previewed or refused; "" for nothing.
 * @property {(repeated: boolean) => Promise<void>} [catchUp]  Awaited before each press, to finish whatever is still moving.
 * @property {(square: string) => void} [onSquare]  Makes the board an editor's: every square can be pressed.
 */

const COMPACT_UNDER_PX = 44;

export class Board {
  /** @protected @type {BoardState} */
  state = EMPTY_BOARD;
  motion = new Motion();
  /** @protected */
  rings = h("div", { "aria-hidden": true });
  #interaction;

  /** @param {BoardHost} host @param {Interaction} interaction @param {string} kind @param {Point} size  In squares. */
  constructor(host, interaction, kind, [columns, rows]) {
    this.#interaction = interaction;
    this.host = host;
    this.surface = h("div", `surface ${kind}`);
    const group = { role: "group", "aria-label": t("Board. Arrow keys move about.") };
    /** Fills its parent, and fits the board inside. */
    this.element = h("div", { class: "board", ...group, "data-repeatable": true }, this.surface);
    Object.assign(this.surface.style, { width: `${columns}em`, height: `${rows}em` });
    // Container units could do this, but made Chromium lay out every piece again whenever text changed nearby.
    new ResizeObserver(([{ contentRect: room }]) => {
      const square = Math.floor(Math.min(room.width / columns, room.height / rows));
      this.surface.style.fontSize = `${square}px`;
      this.surface.classList.toggle("compact", square < COMPACT_UNDER_PX);
    }).observe(this.element);
    listen(this);
  }

  get bottom() {
    return this.state.bottom;
  }

  get moves() {
    return this.state.moves;
  }

  /** Draws at once. @param {Position} position @param {Ply | null} [last] */
  show(position, last = null) {
    this.state = { ...this.state, position, last, moves: [], refused: null };
    this.element.dataset.position = position.text;
    this.draw();
    this.#update(this.state);
  }

  /** Lets `player` choose among `moves` in the position shown. @param {Ply[]} moves @param {Player | null} player */
  offer(moves, player) {
    this.#update({ ...this.state, moves, player });
  }

  /** @param {Player} bottom */
  flip(bottom) {
    this.state = { ...this.state, bottom };
    this.motion.hurry();
    if (this.state.position && !this.motion.playing) this.draw();
    this.#update(this.state);
  }

  /** Hides the aids to counting, or shows them again. @param {boolean} counting */
  setCounting(counting) {
    this.element.toggleAttribute("data-counting", counting);
    this.#update({ ...withoutPreview(this.state), counting });
  }

  /** Acts out a move from the position shown. Follow it with `show`. @param {Ply} ply @param {number} [delay] */
  async animate(ply, delay = 0) {
    this.state = { ...this.state, moves: [] };
    await this.motion.play(async () => {
      if (delay) await this.motion.pause(delay);
      if (ply.events.length) await this.act(ply);
    });
  }

  /** Draws the eye to some squares. @param {string[]} squares */
  ring(squares) {
    fill(this.rings, ...squares.map((square) => place(h("div", "ring"), this.at(square))));
  }

  /** Selects and previews one of the offered moves. @param {Ply} move */
  suggest(move) {
    this.#update(this.#interaction.suggest(this.state, move));
  }

  /** Puts the selected piece back, and leaves the focus where it is. */
  putBack() {
    const { moves, player } = this.state;
    this.offer([], null);
    this.offer(moves, player);
  }

  // input.js calls these. `Interaction` in state.js says what each means.

  /** @param {string} target @param {Device} device @param {boolean} repeated */
  press(target, device, repeated) {
    if (!this.host.onSquare)
      this.apply(this.#interaction.press(this.state, target, device, repeated), device);
    else if (!repeated) this.host.onSquare(target);
  }

  /** @param {string | null} target */
  point(target) {
    this.apply(this.#interaction.point(this.state, target));
  }

  /** @param {string} target @returns What follows the pointer, or null if there is no piece to drag. */
  grab(target) {
    this.apply(this.#interaction.grab(this.state, target));
    return this.state.selected === target ? this.dragImage(target) : null;
  }

  cancel() {
    this.apply(this.#interaction.cancel(this.state));
  }

  /** @param {string} digit */
  shortcut(digit) {
    const target = this.#interaction.shortcut?.(this.state, digit);
    if (target) this.press(target, "keyboard", true);
  }

  /** @protected @param {Transition | null} transition @param {Device} [device] */
  apply(transition, device) {
    if (!transition) return;
    const { state, caption, aloud = false, focus, move, candidates } = transition;
    this.#update(state);
    if (caption !== undefined) this.host.onCaption(caption, aloud);
    if (focus) {
      this.button(focus).focus();
      this.point(focus);
    }
    if (candidates) this.choose(candidates);
    if (move) this.commit(move, device);
  }

  /** What is drawn stays, so that the move's animation can go on from its preview. @protected @param {Ply} move @param {Device} [_device] */
  commit(move, _device) {
    this.state = { ...withSelection(this.state, null), moves: [] };
    this.host.onCaption("", false);
    this.host.onMove(move);
  }

  /** @protected @param {string} target */
  button(target) {
    return /** @type {HTMLElement} */ (this.surface.querySelector(`[data-target="${target}"]`));
  }

  /** @param {BoardState} state */
  #update(state) {
    this.state = state;
    if (!state.position || this.motion.playing) return;
    this.state = this.#interaction.reconcile(state);
    this.decorate();
  }

  // Each view supplies the rest.

  /** Where a square is drawn. @protected @param {string} _square @returns {Point} */
  at(_square) {
    return [0, 0];
  }

  /** Lays out the position as seen from the bottom. @protected */
  draw() {}

  /** Marks the last move, the selection, what it can do and the preview. @protected */
  decorate() {}

  /** Animates a move. @protected @param {Ply} _ply */
  async act(_ply) {}

  /** A picture of the piece on a target. @protected @param {string} _target @returns {HTMLElement | null} */
  dragImage(_target) {
    return null;
  }

  /** Asks which of several moves a press meant. @protected @param {Ply[]} _candidates */
  choose(_candidates) {}
}
