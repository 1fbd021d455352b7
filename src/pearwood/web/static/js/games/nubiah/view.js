// Draws Nubiah's board, and animates a push.

import { place, targetButton, translation } from "../../board/drawing.js";
import { Board } from "../../board/view.js";
import { fill, h, set } from "../../lib/dom.js";
import { capital, sentences, t, tn } from "../../lib/i18n.js";
import { PLAYERS } from "../../lib/wording.js";
import { icon } from "../../ui/icons.js";
import { knock } from "../../ui/sound.js";
import { kindsIn, laneName, mostPips, piecesIn, pushOf, sumsAfter, tileId, tileName } from "./moves.js";
import * as parts from "./parts.js";
import * as logic from "./state.js";

/** @import { Point } from "../../board/drawing.js" */
/** @import { Device } from "../../board/state.js" */
/** @import { BoardHost } from "../../board/view.js" */
/** @import { Ply } from "../../types.js" */
/** @import { Push, Tile } from "./types.js" */

export class NubiahBoard extends Board {
  /** The move whose lane is drawn as pushed. @type {Ply | null} */
  #previewed = null;
  /** Whether the keyboard goes back to the rack when there are moves again. */
  #refocus = false;
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** @type {HTMLElement | null} */
  #incoming = null;
  #layer = h("div", { class: "tiles", "aria-hidden": true });
  #sums = h("div", { "aria-hidden": true });
  #entries = logic.ENTRIES.map((entry) => ({ entry, button: targetButton("entry", entry) }));
  /** Only an editor's board has these. */
  #squares;
  #slots = parts.TILES.map((tile) => ({ tile, button: targetButton("slot", logic.slotOf(tile)) }));

  /** @param {BoardHost} host */
  constructor(host) {
    super(host, logic, "nubiah", [7, 9.3]);
    const squares = host.onSquare ? parts.SQUARES : [];
    this.#squares = squares.map((square) => ({ square, button: targetButton("", square) }));
    const racks = this.#slots.map(({ button }) => button);
    const buttons = (host.onSquare ? this.#squares : this.#entries).map(({ button }) => button);
    if (host.onSquare) buttons[0].tabIndex = 0;
    for (const slot of host.onSquare ? racks : []) set(slot, { inert: "", "data-target": null });
    const woodwork = h("div", "woodwork", ...parts.woodwork());
    fill(this.surface, woodwork, ...racks, ...buttons, this.#sums, this.#layer, this.rings);
  }

  /** @param {string} square */
  at(square) {
    return parts.squareAt(square, this.bottom);
  }

  draw() {
    const { tiles } = piecesIn(this.state.position);
    for (const [square, tile] of Object.entries(tiles)) {
      // A tile that is already there stays, and keeps its grain.
      if (this.#tiles.get(square)?.dataset.tile !== tileId(tile)) {
        this.#tiles.set(square, parts.tileElement(tile));
      }
    }
    this.#incoming = this.#previewed = null;
    const present = new Set(this.#tiles.values());
    for (const tile of [...this.#layer.children])
      if (!present.delete(/** @type {HTMLElement} */ (tile))) tile.remove();
    this.#layer.append(...present);
    this.#drawRacks();
    for (const { square, button } of this.#squares) {
      set(place(button, this.at(square)), { "aria-label": `${square}, ${tileName(tiles[square])}` });
    }
    for (const { entry, button } of this.#entries) {
      const [dx, dy] = parts.inward(entry, this.bottom);
      button.style.setProperty("--heading", `${Math.atan2(dy, dx)}rad`);
      place(button, parts.outside(entry, this.bottom));
    }
  }

  decorate() {
    const { state } = this;
    for (const { tile, button } of this.#slots) {
      set(button, {
        "aria-pressed": logic.slotOf(tile) === state.selected,
        "aria-disabled": !logic.canPickUp(state, tile),
        "data-stuck": logic.isStuck(state, tile),
      });
    }
    for (const { entry, button } of this.#entries) this.#decorateEntry(entry, button);
    this.#preview(logic.previewed(state));
    if (this.#refocus && state.moves.length) {
      this.#refocus = false;
      const { tile } = pushOf(state.moves[0]);
      const pips = state.counting ? logic.handOf(state)[0] : tile.pips;
      if (this.element.contains(document.activeElement)) this.button(logic.slotOf({ ...tile, pips })).focus();
    }
  }

  /** @param {Ply} move @param {Device} [device] */
  commit(move, device) {
    this.#refocus = device === "keyboard";
    super.commit(move);
  }

  /** @param {string} slot */
  dragImage(slot) {
    return parts.tileElement(logic.tileIn(slot));
  }

  /** @param {Ply} ply */
  async act(ply) {
    const push = pushOf(ply);
    const squares = logic.squaresFrom(this.state, push.entry);
    const button = this.button(logic.slotOf(push.tile));
    this.#drawSlot(button, push.tile, Number(button.dataset.count) - 1);
    set(button, { "aria-pressed": false });
    for (const { entry, button } of this.#entries) this.#decorateEntry(entry, button);
    const slid = this.#previewed?.move === ply.move;
    if (!slid) this.#preview(undefined);
    const incoming = this.#incoming ?? parts.tileElement(push.tile);
    const lane = squares.map((square) => /** @type {HTMLElement} */ (this.#tiles.get(square)));
    const sliding = [incoming, ...lane];
    this.#layer.append(incoming);
    this.#layer.classList.add("acting");
    for (const tile of this.#layer.children) tile.classList.remove("proposed", "leaving", "latest");
    if (!slid) {
      place(incoming, this.#slotAt(push.tile));
      await this.#carry(incoming, parts.outside(push.entry, this.bottom), 280);
      const stops = this.#stops(push);
      await Promise.all(sliding.map((tile, index) => this.#carry(tile, stops[index], 300)));
    }
    knock();
    for (const [index, square] of squares.entries()) this.#tiles.set(square, sliding[index]);
    const dropped = sliding[squares.length];
    if (push.dropped) await this.#carry(dropped, this.#slotAt(push.dropped), 420);
    else {
      const away = this.#carry(dropped, parts.outside(push.exit, this.bottom, 1.5), 300);
      await Promise.all([away, this.motion.move(dropped, [{}, { opacity: 0 }], 300, "ease-in")]);
      dropped.remove();
    }
    this.#layer.classList.remove("acting");
  }

  /** @param {HTMLElement} tile @param {Point} to @param {number} duration */
  #carry(tile, to, duration) {
    const frames = [{ translate: tile.style.translate }, { translate: translation(to) }];
    return this.motion.move(place(tile, to), frames, duration);
  }

  /** Draws the board as `move` would leave it, or as it is. @param {Ply | undefined} move */
  #preview(move) {
    const push = move && pushOf(move);
    const squares = push ? logic.squaresFrom(this.state, push.entry) : [];
    const stops = push ? this.#stops(push) : [];
    const latest = this.state.last?.events.length ? pushOf(this.state.last).entry : null;
    for (const [square, tile] of this.#tiles) {
      place(tile, squares.includes(square) ? stops[squares.indexOf(square) + 1] : this.at(square));
      tile.classList.toggle("leaving", square === push?.exit);
      tile.classList.toggle("latest", square === latest && !push);
    }
    if (move?.move !== this.#previewed?.move) {
      this.#incoming?.remove();
      this.#incoming = push ? place(parts.tileElement(push.tile), stops[0]) : null;
      this.#incoming?.classList.add("proposed");
      if (this.#incoming) this.#layer.append(this.#incoming);
    }
    this.#previewed = move ?? null;
    this.#drawSums(move);
  }

  /** @param {Ply | undefined} move */
  #drawSums(move) {
    const labels = piecesIn(this.state.position).lanes.map((lane, index) => {
      const sums = logic.sumsShown(this.state, lane, move ? sumsAfter(move)[index] : lane.sums);
      if (!sums) return null;
      const [point, side] = parts.sumsAt(lane, this.bottom);
      const halves = PLAYERS.map((player) => {
        const changed = sums[player] !== lane.sums[player];
        return h("b", { class: `chip ${player}`, "data-changed": changed }, String(sums[player]));
      });
      return place(h("div", { class: `sums ${side}`, "data-lane": lane.name }, ...halves), point);
    });
    fill(this.#sums, ...labels);
  }

  /** @param {string} entry @param {HTMLElement} button */
  #decorateEntry(entry, button) {
    const { player, selected, pointed, counting } = this.state;
    const lane = logic.laneOf(this.state, entry);
    const status = logic.entryStatus(this.state, entry);
    const needs = player ? lane.needs[player] : 0;
    const armed = status === "open" && this.state.armed && entry === pointed;
    const contents = {
      lane: laneName(lane),
      tiles: logic.tilesFrom(this.state, entry).map(tileName).join(", "),
    };
    const summary = counting
      ? t("{Lane} holds {tiles}.", contents)
      : t("{Lane} holds {tiles}. Light {light}, dark {dark}.", { ...contents, ...lane.sums });
    const most = mostPips(this.state.position);
    const tellsNeed = status === "shut" && !counting && needs <= most;
    const label = tellsNeed ? t("needs {pips}", { pips: needs }) : entry;
    const name = t("Entry {entry}.", { entry: label === entry ? entry : `${entry}, ${label}` });
    set(button, {
      "aria-label": sentences(name, status !== "idle" && logic.explain(this.state, entry), summary),
      "aria-disabled": status !== "open",
      "data-state": status,
      "data-ready": status === "open" && Boolean(selected),
    });
    const face = status === "shut" ? "lock" : armed ? "check" : "arrow";
    const brief = label === entry ? null : `${needs}${needs < most ? "+" : ""}`; // for a small board
    if (button.dataset.face !== face + label)
      fill(button, h("span", face, icon(face)), h("small", { "data-brief": brief }, h("b", {}, label)));
    button.dataset.face = face + label;
  }

  /** Tiles that this game's set lacks have no slot, for the eye or for the keys. */
  #drawRacks() {
    const { hands } = piecesIn(this.state.position);
    const kinds = kindsIn(this.state.position);
    for (const { tile, button } of this.#slots) {
      button.hidden = !kinds.includes(tile.pips);
      if (!button.inert) set(button, { "data-target": button.hidden ? null : logic.slotOf(tile) });
      this.#drawSlot(button, tile, hands[tile.player].filter((pips) => pips === tile.pips).length);
      place(button, parts.slotAt(tile, this.bottom, kinds));
    }
    if (!this.surface.querySelector('[data-target][tabindex="0"]'))
      this.button(logic.slotOf({ player: "light", pips: kinds[0] })).tabIndex = 0;
  }

  /** @param {Tile} tile */
  #slotAt(tile) {
    return parts.slotAt(tile, this.bottom, kindsIn(this.state.position));
  }

  /** @param {HTMLElement} button @param {Tile} tile @param {number} count */
  #drawSlot(button, tile, count) {
    if (button.dataset.count === String(count)) return;
    const label = `${capital(tileName(tile))}, ${tn("{count} in hand", "{count} in hand", count)}`;
    set(button, { "data-count": count, "aria-label": label });
    fill(button, count > 0 && parts.tileElement(tile), count > 1 && h("small", {}, `×${count}`));
  }

  /** Where the new tile and the lane's five come to rest. @param {Push} push */
  #stops({ entry, exit }) {
    const lane = logic.squaresFrom(this.state, entry).map((square) => this.at(square));
    return [...lane, parts.outside(exit, this.bottom)];
  }
}
