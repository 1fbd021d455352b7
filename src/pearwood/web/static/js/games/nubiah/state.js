// What input means in Nubiah: pick a tile from the rack, then an entry. The targets are the racks' slots, such
// as "light-6", and the entries, such as "a2". For a player who counts, a shut entry looks and acts like an open
// one until the push is made.

import { withSelection } from "../../board/state.js";
import { sentences, t } from "../../lib/i18n.js";
import {
  describeMove,
  describePush,
  describeRefusal,
  describeShut,
  mostPips,
  piecesIn,
  pushOf,
} from "./moves.js";

/** @import { BoardState, Device, Transition } from "../../board/state.js" */
/** @import { Player, Ply, Tally } from "../../types.js" */
/** @import { Lane, Tile } from "./types.js" */

export const ENTRIES = ["a2", "a4", "b5", "d5", "e4", "e2", "d1", "b1"];

/** @param {Tile} tile */
export const slotOf = ({ player, pips }) => `${player}-${pips}`;

/** @param {string} slot @returns {Tile} */
export function tileIn(slot) {
  const [player, pips] = slot.split("-");
  return { player: /** @type {Player} */ (player), pips: Number(pips) };
}

/** @param {BoardState} state */
export const handOf = ({ position, player }) => (player && position ? piecesIn(position).hands[player] : []);

/** @param {BoardState} state @param {Tile} tile */
export const canPickUp = (state, { player, pips }) => player === state.player && handOf(state).includes(pips);

/** Whether a tile could be picked up, but not played anywhere. @param {BoardState} state @param {Tile} tile */
export const isStuck = (state, tile) =>
  !state.counting &&
  canPickUp(state, tile) &&
  state.moves.length > 0 &&
  !state.moves.some((move) => pushOf(move).tile.pips === tile.pips);

/** A move at an entry, with the selected tile if there is one. @param {BoardState} state @param {string} entry */
function moveAt({ moves, selected }, entry) {
  return moves.find(
    (move) => pushOf(move).entry === entry && (!selected || slotOf(pushOf(move).tile) === selected),
  );
}

/** The move whose lane is drawn as pushed. @param {BoardState} state */
export function previewed(state) {
  const move = state.selected && state.pointed ? moveAt(state, state.pointed) : undefined;
  return !state.counting || move?.move === state.suggested?.move ? move : undefined;
}

/** As far as the player is shown. @param {BoardState} state @param {string} entry */
export function entryStatus(state, entry) {
  if (!state.moves.length) return "idle";
  return (state.counting ? entry !== state.refused : moveAt(state, entry)) ? "open" : "shut";
}

/** @param {BoardState} state @param {string} entry */
export const laneOf = ({ position }, entry) =>
  /** @type {Lane} */ (piecesIn(position).lanes.find(({ squares }) => squares.includes(entry)));

/** A lane's squares, from an entry on. @param {BoardState} state @param {string} entry */
export function squaresFrom(state, entry) {
  const { squares } = laneOf(state, entry);
  return squares[0] === entry ? squares : [...squares].reverse();
}

/** The sums to draw beside a lane, if any. A player who counts sees only those of a refused push. @param {BoardState} state @param {Lane} lane @param {Tally} sums  As previewed. */
export function sumsShown({ counting, selected, refused }, lane, sums) {
  if (!counting) return sums;
  if (!selected || !refused || !lane.squares.includes(refused)) return null;
  const { player, pips } = tileIn(selected);
  return { ...lane.sums, [player]: lane.sums[player] + pips };
}

/** A lane's tiles, from an entry on. @param {BoardState} state @param {string} entry */
export const tilesFrom = (state, entry) =>
  squaresFrom(state, entry).map((square) => piecesIn(state.position).tiles[square]);

/** What pressing an entry would do, or why it would not. @param {BoardState} state @param {string} entry */
export function explain(state, entry) {
  if (state.counting) {
    if (!state.selected) return t("Pick a tile from your rack first.");
    const tile = tileIn(state.selected);
    return entry === state.refused
      ? describeRefusal(tilesFrom(state, entry), tile)
      : describePush(tile, entry);
  }
  const move = moveAt(state, entry);
  if (move) return state.selected ? describeMove(move) : t("Open. Pick a tile from your rack first.");
  const best = state.selected ? tileIn(state.selected).pips : Math.max(...handOf(state));
  if (!state.player || !state.moves.length) return "";
  return describeShut(laneOf(state, entry), state.player, best, mostPips(state.position));
}

/** @param {BoardState} state @returns {BoardState} */
export function reconcile(state) {
  const { selected, pointed, player } = state;
  const kept = selected && canPickUp(state, tileIn(selected));
  const putBack = kept ? {} : { selected: null, refused: null };
  return { ...state, ...putBack, pointed: player ? pointed : null };
}

/** @param {BoardState} state @param {string} target @param {Device} device @param {boolean} repeated @returns {Transition | null} */
export function press(state, target, device, repeated) {
  if (ENTRIES.includes(target)) return pressEntry(state, target, device, repeated);
  const next = select(state, target === state.selected && !repeated ? null : target);
  if (device !== "keyboard" || !next.state.selected) return next;
  return { ...next, focus: ENTRIES.find((entry) => entryStatus(next.state, entry) === "open") };
}

/** @param {BoardState} state @param {string} entry @param {Device} device @param {boolean} repeated @returns {Transition | null} */
function pressEntry(state, entry, device, repeated) {
  if (!state.moves.length) return null;
  const move = state.selected ? moveAt(state, entry) : undefined;
  const confirmed = device !== "touch" || (state.armed && state.pointed === entry) || entry === state.refused;
  const tried = Boolean(state.selected) && (state.counting || Boolean(move));
  const refused = tried && confirmed && !move ? entry : null;
  const next = { ...state, pointed: entry, armed: tried && !confirmed, refused };
  if (move && confirmed) return { state: next, move };
  if (!state.selected && repeated) return { state: next };
  const caption = sentences(next.armed && t("Tap again to push."), explain(next, entry));
  return { state: next, caption, aloud: true };
}

/** @param {BoardState} state @param {string | null} target @returns {Transition | null} */
export function point(state, target) {
  const entry = target && ENTRIES.includes(target) ? target : null;
  if (entry === state.pointed || !state.moves.length) return null;
  if (!entry && state.refused) return null; // the sum stays up to be read
  const next = { ...state, pointed: entry, armed: false, refused: null };
  return { state: next, caption: entry ? explain(next, entry) : "" };
}

/** @param {BoardState} state @param {string} target */
export const grab = (state, target) => (ENTRIES.includes(target) ? null : select(state, target));

/** @param {BoardState} state @returns {Transition} */
export const cancel = (state) => ({ ...select(state, null), focus: state.selected ?? undefined });

/** @param {BoardState} state @param {string} digit */
export const shortcut = (state, digit) =>
  handOf(state).includes(Number(digit)) ? `${state.player}-${digit}` : null;

/** @param {BoardState} state @param {Ply} move @returns {BoardState} */
export function suggest(state, move) {
  const { tile, entry } = pushOf(move);
  return { ...state, selected: slotOf(tile), pointed: entry, armed: true, suggested: move, refused: null };
}

/** @param {BoardState} state @param {string | null} slot @returns {Transition} */
function select(state, slot) {
  const caption = slot && state.player ? whyUnplayable(state, tileIn(slot)) : "";
  return { state: reconcile(withSelection(state, slot)), caption, aloud: Boolean(caption) };
}

/** @param {BoardState} state @param {Tile} tile @returns "" if it can be played. */
function whyUnplayable(state, tile) {
  const { player, bottom } = state;
  if (tile.player !== player) {
    const whose = player === "light" ? t("That rack is dark’s.") : t("That rack is light’s.");
    return sentences(
      whose,
      player === bottom ? t("Your tiles are below the board.") : t("Your tiles are above the board."),
    );
  }
  if (!canPickUp(state, tile)) {
    const { pips } = tile;
    return pips
      ? t("You have no {pips} in hand. Pick another tile.", { pips })
      : t("You have no blank in hand. Pick another tile.");
  }
  return isStuck(state, tile) ? t("Every lane is shut to that tile. Try a higher one.") : "";
}
