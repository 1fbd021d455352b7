// A line of moves: as the server sees it, and in a page's address.

import { query, request } from "./api.js";

/** @import { LineState } from "../types.js" */
/** @typedef {{rules: string, position?: string | null, moves?: string[]}} Line */

/** @param {Line} line @param {AbortSignal} [signal] @returns {Promise<LineState>} */
export const fetchLineState = (line, signal) => query("POST", "/app/study/scene", { body: line, signal });

/** For a form, which shows the failure itself. @param {Line} line @returns {Promise<LineState>} */
export const fetchLineStateOnce = (line) => request("POST", "/app/study/scene", { body: line });

/** @param {LineState} state @param {string[]} [moves] @returns {Line} */
export const lineOf = (state, moves = state.moves) => ({ rules: state.rules, position: state.start, moves });

/** @param {"analysis" | "editor"} page @param {string} game @param {Line} line @param {Record<string, string>} [more] */
export function addressOf(page, game, { rules, position, moves = [] }, more = {}) {
  const fields = { rules: rules === game ? "" : rules, position, moves: moves.join(" "), ...more };
  const search = new URLSearchParams(
    Object.entries(fields).flatMap(([name, text]) => (text ? [[name, text]] : [])),
  );
  return `/${page}/${game}${String(search) && `?${search}`}`;
}

/** What this page's address asks to see. @param {string} game */
export async function lineStateInAddress(game) {
  const search = new URLSearchParams(location.search);
  const moves = search.get("moves")?.split(/\s+/).filter(Boolean);
  const state = await fetchLineState({
    rules: search.get("rules") ?? game,
    position: search.get("position"),
    moves,
  });
  if (state.game !== game) location.replace(location.href.replace(`/${game}?`, `/${state.game}?`));
  return state;
}

/** Who sits at the bottom. */
export const sideInAddress = () =>
  new URLSearchParams(location.search).get("side") === "dark" ? "dark" : "light";
