// Draws the board of Pur and Contra, and animates a move and its battles.

import { place, targetButton } from "../../board/drawing.js";
import { withoutPreview } from "../../board/state.js";
import { Board } from "../../board/view.js";
import { fill, h, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openDialog } from "../../ui/messages.js";
import { knock } from "../../ui/sound.js";
import { Cube, sides } from "./die.js";
import { battlesOf, describeDie, describeMoves, diceIn, landingOf, removedBy, stepsOf } from "./moves.js";
import * as parts from "./parts.js";
import * as logic from "./state.js";

/** @import { Ply } from "../../types.js" */
/** @import { BoardHost } from "../../board/view.js" */

const READING_MS = 1300; // to take in a battle's totals

export class CublinoBoard extends Board {
  /** @type {Map<string, Cube>} */
  #cubes = new Map();
  #squares = new Map(parts.SQUARES.map((square) => [square, targetButton("square", square)]));
  #coordinates = h("div", { "aria-hidden": true });
  #trails = svg("svg", { class: "trails", viewBox: "-0.5 -0.5 7 7", "aria-hidden": true });
  #dice = h("div", { class: "dice", "aria-hidden": true });
  #marks = h("div", { class: "marks", "aria-hidden": true });

  /** @param {BoardHost} host */
  constructor(host) {
    super(host, logic, "cublino", [7.6, 7.7]);
    const below = [this.#coordinates, ...this.#squares.values(), this.#trails, this.rings];
    const woodwork = h("div", "woodwork", h("div", "rim wood"), h("div", "field inlaid", ...parts.inlay()));
    fill(this.surface, woodwork, h("div", "field", ...below, this.#dice, this.#marks));
    this.button("d1").tabIndex = 0;
  }

  draw() {
    const dice = diceIn(this.state.position);
    for (const [square, cube] of this.#cubes) {
      if (dice[square]?.player === cube.player) continue;
      cube.element.remove();
      this.#cubes.delete(square);
    }
    for (const [square, die] of Object.entries(dice)) {
      const cube = this.#cubes.get(square) ?? new Cube(die.player);
      cube.rest(die, square, this.at(square), this.bottom);
      if (!this.#cubes.has(square)) this.#dice.append(cube.element);
      this.#cubes.set(square, cube);
    }
    for (const [square, button] of this.#squares) place(button, this.at(square));
    if (this.#coordinates.dataset.bottom !== this.bottom)
      fill(this.#coordinates, ...parts.coordinates(this.bottom));
    this.#coordinates.dataset.bottom = this.bottom;
    this.state = withoutPreview(this.state);
  }

  decorate() {
    const { state } = this;
    const { bottom, last, selected, counting } = state;
    const dice = diceIn(state.position);
    const lastSteps = last ? stepsOf(last) : [];
    const landings = [];
    for (const [square, button] of this.#squares) {
      const moves = logic.movesTo(state, square);
      if (moves.length) landings.push(parts.landing(moves, state));
      const content = moves.length
        ? t("move here: {move}", { move: describeMoves(moves, counting) })
        : t("empty");
      set(button, {
        "aria-label": `${square}, ${dice[square] ? describeDie(dice[square]) : content}`,
        "aria-pressed": logic.canPickUp(state, square) ? square === selected : null,
        "data-reachable": moves.length > 0 || Boolean(this.host.onSquare),
        "data-last": square === lastSteps[0]?.origin || square === lastSteps.at(-1)?.target,
      });
    }
    const choices = logic.selectedMoves(state);
    const previewed = logic.previewed(state);
    const battling = selected ? !counting && previewed[0] : last;
    const battles = battling ? battlesOf(battling) : [];
    fill(
      this.#trails,
      last && !selected && parts.trail(last, bottom, "past"),
      ...choices.map((move) => parts.trail(move, bottom, previewed.includes(move) ? "pointed" : "possible")),
    );
    fill(
      this.#marks,
      ...landings,
      selected && !battles.length && parts.sideFaces(selected, dice[selected], bottom),
      ...logic.threatened(state).map((square) => parts.cross(square, bottom)),
      ...battles.map((battle) => parts.totals(battle, bottom)),
    );
  }

  /** @param {string} square */
  dragImage(square) {
    return h("div", "landing", parts.topFace(diceIn(this.state.position)[square]));
  }

  /** @param {Ply} ply */
  async act(ply) {
    const steps = stepsOf(ply);
    const cube = /** @type {Cube} */ (this.#cubes.get(steps[0].origin));
    fill(this.#marks);
    fill(this.#trails, parts.trail(ply, this.bottom, "past"));
    this.#cubes.delete(steps[0].origin);
    this.#cubes.set(landingOf(ply).target, cube);
    for (const step of steps) {
      await cube.travel(step, this.at(step.origin), this.at(step.target), this.bottom, this.motion);
      knock();
    }
    const losers = removedBy(ply);
    if (!losers.length) return;
    const totals = battlesOf(ply).map((battle) => parts.totals(battle, this.bottom));
    fill(this.#marks, ...losers.map((square) => parts.cross(square, this.bottom)), ...totals);
    await this.motion.pause(READING_MS);
    fill(this.#marks, ...totals);
    knock(190);
    await Promise.all(losers.map((square) => this.#cubes.get(square)?.leave(this.motion)));
    for (const square of losers) this.#cubes.delete(square);
  }

  /** Several moves end on one square, each with the die lying another way. @param {Ply[]} moves */
  choose(moves) {
    const options = moves.map((move) => {
      const onclick = () => {
        dialog.close();
        const offered = this.moves.find((other) => other.move === move.move);
        if (offered && this.state.position?.text === asked) this.apply(logic.play(this.state, offered));
      };
      const attributes = { class: "path-option", "data-move": move.move, onclick };
      return h("button", attributes, ...this.#way(move));
    });
    const asked = this.state.position?.text;
    const dialog = openDialog(
      t("Which way to {square}?", { square: landingOf(moves[0]).target }),
      ...options,
    );
    options[0].focus();
  }

  /** One of the ways to a square: how the die would lie, or only its path. @param {Ply} move */
  #way(move) {
    const hinted = move === this.state.suggested;
    if (this.state.counting)
      return [h("strong", {}, hinted ? t("{move} (the hint)", { move: move.move }) : move.move)];
    const { after } = landingOf(move);
    const { top, back, front, left, right } = sides(after, this.bottom);
    const heading = hinted ? t("Land on {top} (the hint)", { top }) : t("Land on {top}", { top });
    const lie = t("{front} facing you, {back} behind, {left} left, {right} right", {
      front,
      back,
      left,
      right,
    });
    const text = h("span", {}, h("strong", {}, heading), h("span", {}, move.move), h("span", "small", lie));
    return [parts.topFace(after), text];
  }

  /** @param {string} square */
  at(square) {
    return parts.squareAt(square, this.bottom);
  }
}
