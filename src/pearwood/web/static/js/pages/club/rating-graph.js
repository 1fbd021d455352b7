// A member's rating in one game, after each of their rated games.

import { h, svg } from "../../lib/dom.js";
import { dayAndMonth, t } from "../../lib/i18n.js";

/** @import { RatingPoint } from "../../club/types.js" */

const STEP = 50; // the scale ends on multiples of this, so that a small change does not look like a fall
const RATINGS_SPOKEN = 6;

/** By game rather than by date, since a club plays in bursts. @param {RatingPoint[]} points */
export function ratingGraph(points) {
  const ratings = points.map(({ rating }) => rating);
  const low = (Math.ceil(Math.min(...ratings) / STEP) - 1) * STEP;
  const high = (Math.floor(Math.max(...ratings) / STEP) + 1) * STEP;
  const places = ratings.map((rating, index) => [
    ratings.length > 1 ? (100 * index) / (ratings.length - 1) : 50,
    (100 * (high - rating)) / (high - low),
  ]);
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    svg("polyline", { points: places.join(" ") }),
    svg("path", { class: "latest", d: `M${places.at(-1)}h0` }),
  );
  const days = [points[0], points[points.length - 1]].map(({ at }) => dayAndMonth(new Date(at * 1000)));
  const label = t("The latest ratings: {ratings}", { ratings: ratings.slice(-RATINGS_SPOKEN).join("; ") });
  return h(
    "div",
    { class: "rating-graph", role: "img", "aria-label": label },
    h("div", "scale", ...[high, (high + low) / 2, low].map((value) => h("span", {}, String(value)))),
    drawing,
    h("div", "days", ...[...new Set(days)].map((day) => h("span", {}, day))),
  );
}
