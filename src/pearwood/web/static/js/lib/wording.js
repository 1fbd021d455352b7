// Players and results in plain words.

import { capital, formatNumber, t } from "./i18n.js";

/** @import { GameState, OfferKind, Player } from "../types.js" */
/** @typedef {Pick<GameState, "opponent" | "names" | "seat">} Seating */

export const TOP_LEVEL = 8;

/** "3.5" for "level3.5", as text so that level 0 is true; nothing for a person. @param {string} name */
export const levelOf = (name) => /^level(\d(?:\.\d)?)$/.exec(name)?.[1];

export const BOT_PREFIX = "player:";

/** Whether an opponent is one that the server's owner has brought. @param {string} opponent */
export const isBot = (opponent) => opponent.startsWith(BOT_PREFIX);

/** "3", and "3.5" or "3,5" as the language has it. @param {number} level */
export const levelText = (level) => formatNumber(level, Number.isInteger(level) ? "," : ".1f");

/** @type {Player[]} */
export const PLAYERS = ["light", "dark"];

/** @param {Player} player @returns {Player} */
export const other = (player) => (player === "light" ? "dark" : "light");

/** As English has it within a sentence. @param {Player} player */
export const playerName = (player) => (player === "light" ? t("light") : t("dark"));

/** A refusal's cause, made to stand alone. @param {string} text */
export function sentence(text) {
  const start = /^[a-z]\d/.test(text) ? text : capital(text); // a square's name keeps its case
  return /[.!?]$/.test(start) ? start : `${start}.`;
}

/** The last word of a game's title. @param {{title: string}} entry */
export const shortTitle = ({ title }) => title.slice(title.lastIndexOf(" ") + 1);

/** @param {string} result @returns {Player | null} */
export const winnerOf = (result) => (result === "1-0" ? "light" : result === "0-1" ? "dark" : null);

/** @param {Pick<GameState, "outcome" | "called_off">} state */
export const isOver = ({ outcome, called_off }) => Boolean(outcome) || called_off;

/** The number that the move list gives a ply, which counts from 1. @param {number} ply @param {Player} first */
export const moveNumber = (ply, first) => Math.floor((ply - Number(first === "light")) / 2) + 1;

/** @param {OfferKind} kind @param {string} name */
export function describeOffer(kind, name) {
  if (kind === "draw") return t("{name} offers a draw", { name });
  return kind === "rematch"
    ? t("{name} wants a rematch", { name })
    : t("{name} asks to take a move back", { name });
}

/** "Ana to move". @param {Seating} seating @param {Player} turn */
export function toMove(seating, turn) {
  if (seating.seat === turn) return t("Your turn");
  // In a record of two computers, whoever imported it moves for both.
  const standIn = seating.opponent === "local" && levelOf(seating.names[turn]);
  return t("{name} to move", { name: standIn ? capital(playerName(turn)) : nameOf(seating, turn) });
}

/** @param {Seating} seating @param {Player} player */
export function nameOf({ names, seat }, player) {
  const level = levelOf(names[player]);
  if (level) return t("Computer {level}", { level: levelText(Number(level)) });
  return names[player] || (seat === player ? t("You") : capital(playerName(player)));
}

/** "You win", "Dark wins" or "A draw". @param {Seating} seating @param {string} result */
export function verdict(seating, result) {
  const winner = winnerOf(result);
  if (!winner) return t("A draw");
  if (seating.seat === winner) return t("You win");
  return levelOf(seating.opponent) && seating.names[winner] === seating.opponent
    ? t("The computer wins")
    : t("{name} wins", { name: nameOf(seating, winner) });
}
