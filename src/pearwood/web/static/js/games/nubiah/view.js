// Nubiah: pick a tile from the rack, then an entry.

import { Board, place, translation } from "../../board/view.js";
import { fill, h, set } from "../../lib/dom.js";
import { capital, PLAYERS } from "../../lib/wording.js";
import { icon } from "../../ui/icons.js";
import { knock } from "../../ui/sound.js";
import * as parts from "./parts.js";

/** @import { Lane, Player, Ply, Position, Push, Tile } from "../../types.js" */
/** @import { BoardHost, Point } from "../../board/view.js" */
/** @import { Device } from "../../board/input.js" */

export class NubiahBoard extends Board {
  /** @type {Tile | null} */
  #selected = null;
  /** The entry being previewed. @type {string | null} */
  #pointed = null;
  /** Whether the next tap on that entry pushes. A finger cannot hover, so its first tap previews. */
  #armed = false;
  /** The move whose lane is drawn as pushed. @type {Ply | null} */
  #previewed = null;
  #refocus = false;
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** @type {HTMLElement | null} */
  #incoming = null;
  #layer = h("div", { class: "tiles", "aria-hidden": true });
  #sums = h("div", { "aria-hidden": true });
  #entries = parts.ENTRIES.map((entry) => ({ entry, button: target("entry", entry) }));
  /** Only an editor's board has these. */
  #squares;
  #slots = PLAYERS.flatMap((player) =>
    parts.PIP_COUNTS.map((pips) => ({ tile: { player, pips }, button: target("slot", `${player}-${pips}`) })),
  );

  /** @param {BoardHost} host */
  constructor(host) {
    super(host, "nubiah", [7, 9.3]);
    this.#squares = host.onSquare
      ? parts.SQUARES.map((square) => ({ square, button: target("", square) }))
      : [];
    const racks = this.#slots.map(({ button }) => button);
    const buttons = (host.onSquare ? this.#squares : this.#entries).map(({ button }) => button);
    (host.onSquare ? buttons : racks)[0].tabIndex = 0;
    for (const slot of host.onSquare ? racks : []) set(slot, { inert: "", "data-target": null });
    const woodwork = h("div", "woodwork", ...parts.woodwork());
    fill(this.surface, woodwork, ...racks, ...buttons, this.#sums, this.#layer, this.rings);
  }

  /** @param {string} square */
  at(square) {
    return parts.squareAt(square, this.bottom);
  }

  draw() {
    const { tiles = {}, hands } = this.position ?? {};
    for (const [square, tile] of Object.entries(tiles)) {
      // A tile that is already there stays, and keeps its grain.
      if (this.#tiles.get(square)?.dataset.tile !== parts.tileName(tile)) {
        this.#tiles.set(square, parts.tileElement(tile));
      }
    }
    this.#incoming = this.#previewed = null;
    const present = new Set(this.#tiles.values());
    for (const tile of [...this.#layer.children])
      if (!present.delete(/** @type {HTMLElement} */ (tile))) tile.remove();
    this.#layer.append(...present);
    for (const { tile, button } of this.#slots) {
      const count = hands?.[tile.player].filter((pips) => pips === tile.pips).length ?? 0;
      this.#stock(button, tile, count);
      place(button, parts.slotAt(tile, this.bottom));
    }
    for (const { square, button } of this.#squares) {
      set(place(button, this.at(square)), { "aria-label": `${square}, ${parts.tileName(tiles[square])}` });
    }
    for (const { entry, button } of this.#entries) {
      const [dx, dy] = parts.inward(entry, this.bottom);
      place(button, parts.outside(entry, this.bottom)).style.setProperty(
        "--heading",
        `${Math.atan2(dy, dx)}rad`,
      );
    }
  }

  decorate() {
    if (!this.position || this.motion.playing) return;
    const chosen = this.#selected;
    if (chosen && (chosen.player !== this.player || !this.#hand().includes(chosen.pips)))
      this.#selected = null;
    if (!this.player) this.#pointed = null;
    for (const { tile, button } of this.#slots) {
      const mine = tile.player === this.player && this.#hand().includes(tile.pips);
      const stuck = mine && this.moves.length > 0 && !this.#movesOf(tile.pips).length;
      set(button, { "aria-pressed": tile === this.#selected, "aria-disabled": !mine, "data-stuck": stuck });
    }
    for (const { entry, button } of this.#entries) this.#decorateEntry(entry, button);
    this.#preview(this.#pointed && this.#selected ? this.#movesAt(this.#pointed)[0] : undefined);
    if (this.#refocus && this.moves.length) {
      this.#refocus = false;
      if (this.element.contains(document.activeElement))
        this.#slotOf(parts.pushOf(this.moves[0]).tile).button.focus();
    }
  }

  /** @param {string} name @param {Device} device @param {boolean} repeated */
  press(name, device, repeated) {
    if (this.host.onSquare) return repeated ? undefined : this.host.onSquare(name);
    const slot = this.#slots.find(({ button }) => button.dataset.target === name);
    if (slot) {
      const putBack = slot.tile === this.#selected && !repeated;
      this.#select(putBack ? null : slot.tile);
      const open = this.#selected && this.#entries.find(({ entry }) => this.#movesAt(entry).length);
      if (open && device === "keyboard") {
        open.button.focus();
        this.point(open.entry);
      }
      return;
    }
    if (!this.moves.length) return;
    const move = this.#selected && this.#movesAt(name)[0];
    const confirmed = device !== "touch" || (this.#armed && this.#pointed === name);
    this.#pointed = name;
    this.#armed = Boolean(move) && !confirmed;
    this.decorate();
    if (move && confirmed) {
      this.#selected = this.#pointed = null;
      this.#refocus = device === "keyboard";
      this.commit(move);
    } else if (this.#selected || !repeated) {
      this.host.onCaption(`${move ? "Tap again to push. " : ""}${this.#explain(name)}`, true);
    }
  }

  /** @param {string | null} name */
  point(name) {
    const entry = name && parts.ENTRIES.includes(name) ? name : null;
    if (entry === this.#pointed || !this.moves.length) return;
    this.#pointed = entry;
    this.#armed = false;
    this.decorate();
    this.host.onCaption(entry ? this.#explain(entry) : "", false);
  }

  /** @param {string} name */
  grab(name) {
    const slot = this.#slots.find(({ button }) => button.dataset.target === name);
    if (slot) this.#select(slot.tile);
    return slot && this.#selected ? parts.tileElement(slot.tile) : null;
  }

  cancel() {
    if (this.#selected) this.#slotOf(this.#selected).button.focus();
    this.#select(null);
  }

  /** @param {string} key */
  shortcut(key) {
    return this.#hand().includes(Number(key)) ? `${this.player}-${key}` : null;
  }

  /** @param {Ply} move */
  suggest(move) {
    const { tile, entry } = parts.pushOf(move);
    this.#selected = this.#slotOf(tile).tile;
    this.#pointed = entry;
    this.#armed = true;
    this.decorate();
  }

  /** @param {Ply} ply */
  describe(ply) {
    return parts.describePush(ply);
  }

  /** @param {Position} position @param {Player} player @returns {[number, string]} */
  tally(position, player) {
    return [position.hands?.[player].length ?? 0, "in hand"];
  }

  /** @param {Ply} ply */
  async act(ply) {
    const push = parts.pushOf(ply);
    const track = this.#track(push.entry);
    const { button } = this.#slotOf(push.tile);
    this.#stock(button, push.tile, Number(button.dataset.count) - 1);
    set(button, { "aria-pressed": false });
    for (const { entry, button } of this.#entries) this.#decorateEntry(entry, button);
    const slid = this.#previewed?.move === ply.move;
    if (!slid) this.#preview(undefined);
    const incoming = this.#incoming ?? parts.tileElement(push.tile);
    const train = [incoming, ...track.map((square) => /** @type {HTMLElement} */ (this.#tiles.get(square)))];
    this.#layer.append(incoming);
    this.#layer.classList.add("acting");
    for (const tile of this.#layer.children) tile.classList.remove("proposed", "leaving", "latest");
    if (!slid) {
      place(incoming, parts.slotAt(push.tile, this.bottom));
      await this.#carry(incoming, parts.outside(push.entry, this.bottom), 280);
      const stops = this.#stops(push);
      await Promise.all(train.map((tile, index) => this.#carry(tile, stops[index], 300)));
    }
    knock();
    for (const [index, square] of track.entries()) this.#tiles.set(square, train[index]);
    const dropped = train[track.length];
    if (push.dropped) await this.#carry(dropped, parts.slotAt(push.dropped, this.bottom), 420);
    else {
      const away = this.#carry(dropped, parts.outside(push.exit, this.bottom, 1.5), 300);
      await Promise.all([away, this.motion.move(dropped, [{}, { opacity: 0 }], 300, "ease-in")]);
    }
    if (!push.dropped) dropped.remove();
    this.#layer.classList.remove("acting");
  }

  /** @param {HTMLElement} tile @param {Point} to @param {number} duration */
  #carry(tile, to, duration) {
    const frames = [{ translate: tile.style.translate }, { translate: translation(to) }];
    return this.motion.move(place(tile, to), frames, duration);
  }

  /** @param {Tile | null} tile */
  #select(tile) {
    this.#selected = tile;
    this.#pointed = null;
    this.#armed = false;
    this.decorate();
    const refusal = tile && this.player ? this.#whyNot(tile) : "";
    this.host.onCaption(refusal, Boolean(refusal));
  }

  /** Why a tile of a rack cannot be played, or "". @param {Tile} tile */
  #whyNot({ player, pips }) {
    const rack = this.player === this.bottom ? "below" : "above";
    if (player !== this.player)
      return `That rack is ${player}’s. Pick a ${this.player} tile, ${rack} the board.`;
    if (!this.#hand().includes(pips))
      return `You have no ${parts.pipsName(pips)} in hand. Pick another tile.`;
    const stuck = this.moves.length > 0 && !this.#movesOf(pips).length;
    return stuck ? "Every lane is shut to that tile. Try a higher one." : "";
  }

  /** Draws the board as `move` would leave it, or as it is. @param {Ply | undefined} move */
  #preview(move) {
    const push = move && parts.pushOf(move);
    const track = push ? this.#track(push.entry) : [];
    const stops = push ? this.#stops(push) : [];
    const latest = this.last?.events.length ? parts.pushOf(this.last).entry : null;
    for (const [square, tile] of this.#tiles) {
      place(tile, track.includes(square) ? stops[track.indexOf(square) + 1] : this.at(square));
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
    const labels = (this.position?.lanes ?? []).map((lane, index) => {
      const [point, side] = parts.sumsAt(lane, this.bottom);
      const sums = move?.sums?.[index] ?? lane.sums;
      const halves = PLAYERS.map((player) =>
        h(
          "b",
          { class: `chip ${player}`, "data-changed": sums[player] !== lane.sums[player] },
          String(sums[player]),
        ),
      );
      return place(h("div", { class: `sums ${side}`, "data-lane": lane.name }, ...halves), point);
    });
    fill(this.#sums, ...labels);
  }

  /** @param {string} entry @param {HTMLElement} button */
  #decorateEntry(entry, button) {
    const lane = this.#laneOf(entry);
    const state = this.moves.length ? (this.#movesAt(entry).length ? "open" : "shut") : "idle";
    const needs = this.player ? lane.needs[this.player] : 0;
    const armed = state === "open" && this.#armed && entry === this.#pointed;
    const contents = this.#track(entry).map((square) =>
      parts.tileName(this.position?.tiles?.[square] ?? null),
    );
    const summary = `${capital(lane.name)} holds ${contents.join(", ")}. Light ${lane.sums.light}, dark ${lane.sums.dark}.`;
    const label = state === "shut" && needs <= 6 ? `needs ${needs}` : entry;
    set(button, {
      "aria-label": `Entry ${entry}${label === entry ? "" : `, ${label}`}. ${state === "idle" ? "" : `${this.#explain(entry)} `}${summary}`,
      "aria-disabled": state !== "open",
      "data-state": state,
      "data-armed": armed,
      "data-ready": state === "open" && Boolean(this.#selected),
    });
    const face = state === "shut" ? "lock" : armed ? "check" : "arrow";
    const brief = label === entry ? null : `${needs}${needs < 6 ? "+" : ""}`; // for a small board
    if (button.dataset.face !== face + label)
      fill(button, h("span", face, icon(face)), h("small", { "data-brief": brief }, h("b", {}, label)));
    button.dataset.face = face + label;
  }

  /** @param {string} entry */
  #explain(entry) {
    const [move] = this.#movesAt(entry);
    if (move) return this.#selected ? this.describe(move) : "Open. Pick a tile from your rack first.";
    const best = this.#selected?.pips ?? Math.max(...this.#hand());
    return parts.whyShut(this.#laneOf(entry), this.moves[0].player, best);
  }

  /** @param {HTMLElement} button @param {Tile} tile @param {number} count */
  #stock(button, tile, count) {
    if (button.dataset.count === String(count)) return;
    set(button, { "data-count": count, "aria-label": `${capital(parts.tileName(tile))}, ${count} in hand` });
    fill(button, count > 0 && parts.tileElement(tile), count > 1 && h("small", {}, `×${count}`));
  }

  #hand() {
    return (this.player && this.position?.hands?.[this.player]) || [];
  }

  /** @param {Tile} tile */
  #slotOf(tile) {
    return this.#slots[PLAYERS.indexOf(tile.player) * parts.PIP_COUNTS.length + tile.pips];
  }

  /** @param {number} pips */
  #movesOf(pips) {
    return this.moves.filter((move) => parts.pushOf(move).tile.pips === pips);
  }

  /** The moves at an entry, with the selected tile if there is one. @param {string} entry */
  #movesAt(entry) {
    const moves = this.#selected ? this.#movesOf(this.#selected.pips) : this.moves;
    return moves.filter((move) => parts.pushOf(move).entry === entry);
  }

  /** @param {string} entry */
  #laneOf(entry) {
    return /** @type {Lane} */ (this.position?.lanes?.find(({ squares }) => squares.includes(entry)));
  }

  /** A lane's squares, from an entry on. @param {string} entry */
  #track(entry) {
    const { squares } = this.#laneOf(entry);
    return squares[0] === entry ? squares : [...squares].reverse();
  }

  /** Where the new tile and the lane's five come to rest. @param {Push} push */
  #stops({ entry, exit }) {
    return [...this.#track(entry).map((square) => this.at(square)), parts.outside(exit, this.bottom)];
  }
}

/** @param {string} kind @param {string} name */
function target(kind, name) {
  return h("button", { type: "button", class: kind, "data-target": name, tabindex: -1 });
}
