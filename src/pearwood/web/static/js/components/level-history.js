// How far Match me has taken a player in one game: in words, and as a small graph.

import { svg } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { levelText } from "../lib/wording.js";
import { query } from "../net/api.js";

/** @import { MatchMeProgress } from "../types.js" */

const [WIDTH, HEIGHT, MARGIN] = [96, 32, 4];
const LEAST_SPAN = 2; // levels; so that a small step down does not look like a fall

/** @param {AbortSignal} [signal] @returns {Promise<MatchMeProgress[]>} */
export const fetchProgress = async (signal) => (await query("GET", "/app/match-me", { signal })).progress;

/** "12 games, from level 0.5". @param {MatchMeProgress} progress */
export const describeJourney = ({ games, began }) =>
  tn("{count} game, from level {level}", "{count} games, from level {level}", games, {
    level: levelText(began),
  });

/** The levels of the latest games, and a dot for the level now. @param {MatchMeProgress} progress */
export function levelGraph({ history, level }) {
  const levels = [...history.map((game) => game.level), level];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const scale = (HEIGHT - 2 * MARGIN) / Math.max(high - low, LEAST_SPAN);
  const points = levels.map((each, index) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * index) / Math.max(history.length, 1),
    HEIGHT / 2 - (each - (low + high) / 2) * scale,
  ]);
  const [cx, cy] = points[points.length - 1];
  const label = t("Your latest levels: {levels}", { levels: levels.slice(-6).map(levelText).join("; ") });
  return svg(
    "svg",
    { class: "level-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: 3 }),
  );
}
