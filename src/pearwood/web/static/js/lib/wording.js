// Players and results in plain words.

/** @import { GameState, OfferKind, Player } from "../types.js" */
/** @typedef {Pick<GameState, "opponent" | "names" | "seat">} Seating */

/** "3" for "level3"; nothing for a person. @param {string} name */
export const levelOf = (name) => /^level(\d)$/.exec(name)?.[1];

/** @type {Player[]} */
export const PLAYERS = ["light", "dark"];

/** @param {Player} player @returns {Player} */
export const other = (player) => (player === "light" ? "dark" : "light");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export function sentence(text) {
  const start = /^[a-z]\d/.test(text) ? text : capital(text); // a square's name keeps its case
  return /[.!?]$/.test(start) ? start : `${start}.`;
}

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** The last word of a game's title. @param {{title: string}} entry */
export const shortTitle = ({ title }) => title.slice(title.lastIndexOf(" ") + 1);

/** @param {string} result @returns {Player | null} */
export const winnerOf = (result) => (result === "1-0" ? "light" : result === "0-1" ? "dark" : null);

/** @param {Pick<GameState, "outcome" | "called_off">} state */
export const isOver = ({ outcome, called_off }) => Boolean(outcome) || called_off;

/** The number that the move list gives a ply, which counts from 1. @param {number} ply @param {Player} first */
export const moveNumber = (ply, first) => Math.floor((ply - Number(first === "light")) / 2) + 1;

/** @type {Record<OfferKind, {does: string, own: string}>} */
export const OFFERS = {
  draw: { does: "offers a draw", own: "You offered a draw" },
  takeback: { does: "asks to take a move back", own: "You asked for a takeback" },
  rematch: { does: "wants a rematch", own: "You asked for a rematch" },
};

/** "Ana to move". @param {Seating} seating @param {Player} turn */
export function toMove(seating, turn) {
  if (seating.seat === turn) return "Your turn";
  // In a record of two computers, whoever imported it moves for both.
  const standIn = seating.opponent === "local" && levelOf(seating.names[turn]);
  return `${standIn ? capital(turn) : nameOf(seating, turn)} to move`;
}

/** @param {Seating} seating @param {Player} player */
export function nameOf({ names, seat }, player) {
  const level = levelOf(names[player]);
  if (level) return `Computer ${level}`;
  return names[player] || (seat === player ? "You" : capital(player));
}

/** "You win", "Dark wins" or "A draw". @param {Seating} seating @param {string} result */
export function verdict(seating, result) {
  const winner = winnerOf(result);
  if (!winner) return "A draw";
  if (seating.seat === winner) return "You win";
  return levelOf(seating.opponent) && seating.names[winner] === seating.opponent
    ? "The computer wins"
    : `${nameOf(seating, winner)} wins`;
}
