// Cublino Pur and Contra: pick a die, then the square with the face that it will land on.

import { Board, place } from "../../board/view.js";
import { fill, h, set, svg } from "../../lib/dom.js";
import { openDialog } from "../../ui/messages.js";
import { knock } from "../../ui/sound.js";
import { Cube, sides } from "./die.js";
import * as parts from "./parts.js";

/** @import { Player, Ply, Position } from "../../types.js" */
/** @import { BoardHost } from "../../board/view.js" */
/** @import { Device } from "../../board/input.js" */

const READING_MS = 1300; // to take in a battle's totals

export class CublinoBoard extends Board {
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #pointed = null;
  /** Whether the next tap on that square moves. A finger cannot hover, so it first previews a battle. */
  #armed = false;
  /** @type {Ply | null} */
  #suggested = null;
  /** @type {Map<string, Cube>} */
  #cubes = new Map();
  #squares = new Map(
    parts.SQUARES.map((square) => [
      square,
      h("button", {
        type: "button",
        class: "square",
        "data-target": square,
        tabindex: square === "d1" ? 0 : -1,
      }),
    ]),
  );
  #coordinates = h("div", { "aria-hidden": true });
  #trails = svg("svg", { class: "trails", viewBox: "-0.5 -0.5 7 7", "aria-hidden": true });
  #dice = h("div", { class: "dice", "aria-hidden": true });
  #marks = h("div", { class: "marks", "aria-hidden": true });

  /** @param {BoardHost} host */
  constructor(host) {
    super(host, "cublino", [7.6, 7.7]);
    const layers = [
      this.#coordinates,
      ...this.#squares.values(),
      this.#trails,
      this.rings,
      this.#dice,
      this.#marks,
    ];
    const woodwork = h("div", "woodwork", h("div", "rim wood"), h("div", "field inlaid", ...parts.inlay()));
    fill(this.surface, woodwork, h("div", "field", ...layers));
  }

  draw() {
    const dice = this.position?.dice ?? {};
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
    this.#suggested = this.#pointed = null;
  }

  decorate() {
    if (!this.position || this.motion.playing) return;
    const { bottom, last } = this;
    const dice = this.position.dice ?? {};
    if (this.#selected && dice[this.#selected]?.player !== this.player) this.#selected = null;
    const selected = this.#selected;
    const lastSteps = last ? parts.stepsOf(last) : [];
    const landings = [];
    for (const [square, button] of this.#squares) {
      const moves = this.#movesTo(square);
      if (moves.length) landings.push(parts.landing(moves, bottom, square === this.#pointed));
      const content = moves.length ? `move here: ${moves.map(parts.describeMove).join(" Or ")}` : "empty";
      set(button, {
        "aria-label": `${square}, ${dice[square] ? parts.describeDie(dice[square]) : content}`,
        "aria-pressed": dice[square]?.player === this.player ? square === selected : null,
        "data-reachable": moves.length > 0 || Boolean(this.host.onSquare),
        "data-last": square === lastSteps[0]?.origin || square === lastSteps.at(-1)?.target,
      });
    }
    const choices = this.#choices();
    const pointed = this.#pointed ? this.#movesTo(this.#pointed) : [];
    const previewed = this.#suggested && pointed.includes(this.#suggested) ? [this.#suggested] : pointed;
    const doomed = new Set((previewed.length ? previewed : choices).flatMap(parts.removedBy));
    const battling = previewed[0] ?? (selected ? null : last);
    const battles = battling ? parts.battlesOf(battling) : [];
    fill(
      this.#trails,
      last && !selected && parts.trail(last, bottom, "past"),
      ...choices.map((move) => parts.trail(move, bottom, previewed.includes(move) ? "pointed" : "possible")),
    );
    fill(
      this.#marks,
      ...landings,
      selected && !battles.length && parts.sideFaces(selected, dice[selected], bottom),
      ...[...doomed]
        .filter((square) => dice[square] || previewed.length)
        .map((square) => parts.cross(square, bottom)),
      ...battles.map((battle) => parts.totals(battle, bottom)),
    );
  }

  /** @param {string} square @param {Device} device @param {boolean} repeated */
  press(square, device, repeated) {
    if (this.host.onSquare) return repeated ? undefined : this.host.onSquare(square);
    const moves = this.#movesTo(square);
    if (!moves.length) {
      if (device !== "drag") this.#select(square === this.#selected && !repeated ? null : square);
      return;
    }
    const [move] = moves;
    if (moves.length > 1) this.#choose(moves);
    else if (
      device === "touch" &&
      parts.removedBy(move).length &&
      !(this.#armed && this.#pointed === square)
    ) {
      this.#pointed = square;
      this.#armed = true;
      this.decorate();
      this.host.onCaption(`Tap again to move. ${this.describe(move)}`, true);
    } else this.#play(move);
  }

  /** @param {string | null} square */
  point(square) {
    const moves = square ? this.#movesTo(square) : [];
    const pointed = moves.length ? square : null;
    // A hint stays up while the pointer is on its way there.
    if (pointed === this.#pointed || (!pointed && this.#suggested)) return;
    this.#pointed = pointed;
    this.#suggested = null;
    this.#armed = false;
    this.decorate();
    this.host.onCaption(moves.map(parts.describeMove).join(" Or "), false);
  }

  /** @param {string} square */
  grab(square) {
    const die = this.position?.dice?.[square];
    if (!die || die.player !== this.player) return null;
    this.#select(square);
    return h("div", "landing", parts.topFace(die));
  }

  cancel() {
    this.#select(null);
  }

  /** @param {Ply} move */
  suggest(move) {
    this.#selected = parts.stepsOf(move)[0].origin;
    this.#pointed = parts.landingOf(move).target;
    this.#suggested = move;
    this.#armed = true;
    this.decorate();
  }

  /** @param {Ply} ply */
  describe(ply) {
    return parts.describeMove(ply);
  }

  /** @param {Position} position @param {Player} player @returns {[number, string]} */
  tally({ score, dice = {} }, player) {
    if (score) return [score[player], score[player] === 1 ? "point" : "points"];
    const count = Object.values(dice).filter((die) => die.player === player).length;
    return [count, count === 1 ? "die" : "dice"];
  }

  /** @param {Ply} ply */
  async act(ply) {
    const steps = parts.stepsOf(ply);
    const cube = /** @type {Cube} */ (this.#cubes.get(steps[0].origin));
    fill(this.#marks);
    fill(this.#trails, parts.trail(ply, this.bottom, "past"));
    this.#cubes.delete(steps[0].origin);
    this.#cubes.set(parts.landingOf(ply).target, cube);
    for (const step of steps) {
      await cube.travel(step, this.at(step.origin), this.at(step.target), this.bottom, this.motion);
      knock();
    }
    const losers = parts.removedBy(ply);
    if (!losers.length) return;
    const totals = parts.battlesOf(ply).map((battle) => parts.totals(battle, this.bottom));
    fill(this.#marks, ...losers.map((square) => parts.cross(square, this.bottom)), ...totals);
    await this.motion.pause(READING_MS);
    fill(this.#marks, ...totals);
    knock(190);
    await Promise.all(losers.map((square) => this.#cubes.get(square)?.leave(this.motion)));
    for (const square of losers) this.#cubes.delete(square);
  }

  /** @param {string | null} square */
  #select(square) {
    const held = this.#selected;
    this.#selected = square;
    this.#suggested = this.#pointed = null;
    this.decorate();
    const reachable = [...new Set(this.#choices().map((move) => parts.landingOf(move).target))];
    const text = reachable.length ? `It can go to ${reachable.join(", ")}.` : "That die has no move.";
    const answer = !square || !this.moves.length ? "" : this.#selected ? text : this.#whyNot(square, held);
    this.host.onCaption(answer, Boolean(answer));
  }

  /** @param {string} square  Which holds no die of the player's. @param {string | null} held */
  #whyNot(square, held) {
    const owner = this.position?.dice?.[square]?.player;
    if (owner) return `That die is ${owner}’s. Pick a ${this.player} one.`;
    return held ? `The die on ${held} cannot go to ${square}.` : `Pick a ${this.player} die first.`;
  }

  /** @param {Ply} move */
  #play(move) {
    this.#selected = this.#pointed = this.#suggested = null;
    this.decorate();
    this.commit(move);
  }

  /** Several moves end on one square, each with the die lying another way. @param {Ply[]} moves */
  #choose(moves) {
    const options = moves.map((move) => {
      const { after } = parts.landingOf(move);
      const { back, front, left, right } = sides(after, this.bottom);
      const onclick = () => {
        dialog.close();
        const offered = this.moves.find((other) => other.move === move.move);
        if (offered && this.position?.text === asked) this.#play(offered);
      };
      const text = h(
        "span",
        {},
        h("strong", {}, `Land on ${after.top}${move === this.#suggested ? " (the hint)" : ""}`),
        h("span", {}, move.move),
        h("span", "small", `${front} facing you, ${back} behind, ${left} left, ${right} right`),
      );
      return h(
        "button",
        { type: "button", class: "path-option", "data-move": move.move, onclick },
        parts.topFace(after),
        text,
      );
    });
    const asked = this.position?.text;
    const dialog = openDialog(`Which way to ${parts.landingOf(moves[0]).target}?`, ...options);
    options[0].focus();
  }

  /** The moves of the selected die. */
  #choices() {
    return this.moves.filter((move) => parts.stepsOf(move)[0].origin === this.#selected);
  }

  /** @param {string} square */
  #movesTo(square) {
    return this.#choices().filter((move) => parts.landingOf(move).target === square);
  }

  /** @param {string} square */
  at(square) {
    return parts.squareAt(square, this.bottom);
  }
}
