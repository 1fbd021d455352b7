// What a finished game against Match me has done to the player's level.

import { describeJourney, fetchProgress, levelGraph } from "../../components/level-history.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isOver, levelText, TOP_LEVEL } from "../../lib/wording.js";

/** @import { GameState, MatchMeProgress } from "../../types.js" */

export class LevelNews {
  element = h("div", { class: "level-news", role: "status" });
  /** The version of the game that it tells of. @type {number | null} */
  #version = null;
  #loading = new AbortController();

  /** @param {GameState} state */
  async update(state) {
    const version = state.match_me && state.seat && isOver(state) ? state.version : null;
    if (version === this.#version) return;
    this.#version = version;
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    fill(this.element);
    if (version === null) return;
    const progress = (await fetchProgress(signal).catch(() => null))?.find(({ game }) => game === state.game);
    if (!progress || signal.aborted) return;
    const counted = progress.games > 0;
    fill(
      this.element,
      h("strong", {}, describeStep(progress, state.id)),
      counted && h("span", "small", describeJourney(progress)),
      counted && levelGraph(progress),
    );
  }
}

/** @param {MatchMeProgress} progress @param {string} id  Of the game on the page. */
function describeStep(progress, id) {
  const last = progress.history.at(-1);
  const level = levelText(progress.level);
  if (last?.id !== id) return t("Your level is {level}.", { level });
  if (progress.level > last.level) return t("Well played! On to level {level}.", { level });
  if (progress.level < last.level) return t("Good try! Next comes level {level}.", { level });
  if (last.result === "assisted") return t("With less help, a win takes you past level {level}.", { level });
  if (last.result === "lost" && !last.level) return t("Good try! How about a head start?");
  if (last.result === "won" && last.level === TOP_LEVEL) return t("You have beaten the top level!");
  if (last.result === "won") return t("Well played! Keep winning, and your level goes up.");
  return t("You stay at level {level}.", { level });
}
