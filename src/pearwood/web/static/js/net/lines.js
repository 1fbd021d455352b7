// A line of moves: as the server sees it, and in a page's address.

import { currentAddress, inAddress, redirect } from "../lib/address.js";
import { never } from "../lib/lifetime.js";
import { query, request } from "./api.js";

/** @import { BestLine, BestPlay, LineState, TriedMove } from "../types.js" */
/** @typedef {{rules: string, position?: string | null, moves?: string[]}} Line */

const SECONDS_BY_EFFORT = [6, 15]; // after which the request is taken for lost

/** @param {Line} line @param {AbortSignal} [signal] @returns {Promise<LineState>} */
export const fetchLineState = (line, signal) => query("POST", "/app/study/scene", { body: line, signal });

/** For a form, which shows the failure itself. @param {Line} line @returns {Promise<LineState>} */
export const fetchLineStateOnce = (line) => request("POST", "/app/study/scene", { body: line });

/** The engine's best ways on. @param {Line} line @param {number} effort @param {AbortSignal} [signal] @returns {Promise<BestLine[]>} */
export async function fetchLines(line, effort, signal) {
  const options = { body: { ...line, effort }, signal, seconds: SECONDS_BY_EFFORT[effort] };
  return (await query("POST", "/app/study/lines", options)).lines;
}

/**
 * Whether a move after a line holds, by a review's rule, and if not, its refutation.
 * @param {Line} line @param {{move: string, best: BestPlay, only_move?: boolean}} attempt @param {AbortSignal} [signal]
 * @returns {Promise<TriedMove>}
 */
export const fetchVerdict = (line, attempt, signal) =>
  query("POST", "/app/study/try", { body: { ...line, ...attempt }, signal, seconds: SECONDS_BY_EFFORT[1] });

/** @param {LineState} state @param {string[]} [moves] @returns {Line} */
export const lineOf = (state, moves = state.moves) => ({ rules: state.rules, position: state.start, moves });

/** @param {"analysis" | "editor"} page @param {string} game @param {Line} line @param {Record<string, string>} [more] */
export function addressOf(page, game, { rules, position, moves = [] }, more = {}) {
  const fields = { rules: rules === game ? "" : rules, position, moves: moves.join(" "), ...more };
  const given = Object.entries(fields).flatMap(([name, text]) => (text ? [[name, text]] : []));
  const search = new URLSearchParams(given);
  return `/${page}/${game}${String(search) && `?${search}`}`;
}

/** What this page's address asks to see. @param {string} game */
export async function lineStateInAddress(game) {
  const rules = inAddress("rules") ?? game;
  const moves = inAddress("moves")?.split(/\s+/).filter(Boolean);
  const state = await fetchLineState({ rules, position: inAddress("position"), moves });
  if (state.game === game) return state;
  redirect(currentAddress().replace(`/${game}?`, `/${state.game}?`));
  return never;
}

/** Who sits at the bottom. */
export const sideInAddress = () => (inAddress("side") === "dark" ? "dark" : "light");
