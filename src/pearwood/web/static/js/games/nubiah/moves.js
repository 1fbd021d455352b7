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

export const MOST_PIPS = 6;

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
  const {
    tile: { player, pips },
    entry,
    dropped,
  } = pushOf(ply);
  const mover = { player: playerName(player), entry };
  const push = pips
    ? t("{Player} pushes a {pips} in at {entry}.", { ...mover, pips })
    : t("{Player} pushes a blank in at {entry}.", mover);
  return sentences(push, describeDrop(dropped));
}

/** @param {Tile | null} tile */
function describeDrop(tile) {
  if (!tile) return t("A plain tile drops out.");
  const player = playerName(tile.player);
  return tile.pips
    ? t("{Player} gets the {pips} back.", { player, pips: tile.pips })
    : t("{Player} gets a blank back.", { player });
}

/** Why a tile cannot enter a lane, or "" if it can. @param {Lane} lane @param {Player} player @param {number} pips */
export function describeShut({ sums, needs }, player, pips) {
  const [need, opponent] = [needs[player], other(player)];
  if (pips >= need) return "";
  const sum = `${sums[player]} + ${pips} = ${sums[player] + pips}`;
  const why = t("This lane is shut: your {sum} is not more than {player}’s {theirs}.", {
    sum,
    player: playerName(opponent),
    theirs: sums[opponent],
  });
  if (need > MOST_PIPS) return sentences(why, t("No tile is enough."));
  return sentences(
    why,
    need < MOST_PIPS ? t("You need a {need} or more.", { need }) : t("You need a {need}.", { need }),
  );
}
