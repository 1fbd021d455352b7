// Reading Nubiah's positions and moves as the server sends them, and putting them in words.

import { sentences, t } from "../../lib/i18n.js";
import { other, playerName } from "../../lib/wording.js";

/** @import { Player, Ply, Position } from "../../types.js" */
/** @import { Lane, NubiahPieces, NubiahTotals, Push, Tile } from "./types.js" */

/** @param {Position | null} position */
export const piecesIn = (position) => /** @type {Position & NubiahPieces} */ (position);

/** Each lane's sums after a move. @param {Ply} ply */
export const sumsAfter = (ply) => /** @type {Ply & NubiahTotals} */ (ply).sums;

/** @param {Ply} ply */
export const pushOf = (ply) => /** @type {Push} */ (ply.events[0]);

/** The different pips in this game's set, lowest first. Every tile is in a hand or on the board. @param {Position | null} position */
export function kindsIn(position) {
  const { tiles, hands } = piecesIn(position);
  const onBoard = Object.values(tiles).flatMap((tile) => (tile ? [tile.pips] : []));
  return [...new Set([...hands.light, ...hands.dark, ...onBoard])].sort();
}

/** The highest tile of this game's set. @param {Position | null} position */
export const mostPips = (position) => Math.max(...kindsIn(position));

/** For the page's code, not for people. @param {Tile | null} tile */
export const tileId = (tile) => (tile ? `${tile.player} ${tile.pips || "blank"}` : "plain");

/** @param {Tile | null} tile */
export function tileName(tile) {
  if (!tile) return t("plain");
  const { player, pips } = tile;
  if (!pips) return player === "light" ? t("light blank") : t("dark blank");
  return player === "light" ? t("light {pips}", { pips }) : t("dark {pips}", { pips });
}

/** @param {Lane} lane */
export function laneName({ squares: [[file, rank], next] }) {
  return next[0] === file ? t("file {file}", { file }) : t("rank {rank}", { rank });
}

/** @param {Ply} ply */
export function describeMove(ply) {
  const { tile, entry, dropped } = pushOf(ply);
  return sentences(describePush(tile, entry), describeDrop(dropped));
}

/** @param {Tile} tile @param {string} entry */
export function describePush({ player, pips }, entry) {
  const mover = { player: playerName(player), entry };
  return pips
    ? t("{Player} pushes a {pips} in at {entry}.", { ...mover, pips })
    : t("{Player} pushes a blank in at {entry}.", mover);
}

/** @param {Tile | null} tile */
function describeDrop(tile) {
  if (!tile) return t("A plain tile drops out.");
  const player = playerName(tile.player);
  return tile.pips
    ? t("{Player} gets the {pips} back.", { player, pips: tile.pips })
    : t("{Player} gets a blank back.", { player });
}

/** Why a tile cannot enter a lane, or "" if it can. @param {Lane} lane @param {Player} player @param {number} pips @param {number} most  The set's highest. */
export function describeShut({ sums, needs }, player, pips, most) {
  const need = needs[player];
  if (pips >= need) return "";
  const why = compare(player, [sums[player], pips], [sums[other(player)]]);
  if (need > most) return sentences(why, t("No tile is enough."));
  return sentences(
    why,
    need < most ? t("You need a {need} or more.", { need }) : t("You need a {need}.", { need }),
  );
}

/** The sum behind a refused push, tile by tile. Which tile would do is left to the player. @param {(Tile | null)[]} lane @param {Tile} tile */
export function describeRefusal(lane, { player, pips }) {
  const [own, theirs] = [player, other(player)].map((owner) =>
    lane.flatMap((tile) => (tile?.player === owner ? [tile.pips] : [])),
  );
  return compare(player, [...(own.length ? own : [0]), pips], theirs);
}

/** @param {Player} player @param {number[]} own @param {number[]} theirs */
function compare(player, own, theirs) {
  return t("This lane is shut: your {sum} is not more than {player}’s {theirs}.", {
    sum: addition(own),
    player: playerName(other(player)),
    theirs: addition(theirs),
  });
}

/** "4 + 3 = 7", or a lone number. @param {number[]} terms */
function addition(terms) {
  const total = terms.reduce((sum, term) => sum + term, 0);
  return terms.length > 1 ? `${terms.join(" + ")} = ${total}` : String(total);
}
