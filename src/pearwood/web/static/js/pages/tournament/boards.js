// Who plays whom in one round.

import { memberLabel } from "../../club/names.js";
import { control } from "../../club/patch.js";
import { askResult, canSetResult } from "../../club/result-dialog.js";
import { hrefOf } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/wording.js";
import { icon } from "../../ui/icons.js";
import { pointsText } from "./wording.js";

/** @import { Player } from "../../types.js" */
/** @import { ClubGame, MemberName, Tournament } from "../../club/types.js" */

/** Light's and dark's. */
const POINTS = { "*": null, "1-0": [1, 0], "0-1": [0, 1], "1/2-1/2": [0.5, 0.5], "0-0": [0, 0] };

/** @param {ClubGame} game @param {string | undefined} member */
export const playsIn = ({ light, dark }, member) => light.id === member || (!!dark && dark.id === member);

/** The arrows that step through the rounds. @param {number} round @param {number} last @param {(round: number) => void} show */
export function roundPicker(round, last, show) {
  /** @param {"previous" | "next"} way @param {string} label @param {number} to */
  const step = (way, label, to) =>
    control(
      h(
        "button",
        { class: "icon-button", "aria-label": label, title: label, "data-repeatable": true },
        icon(way),
      ),
      to >= 1 && to <= last && (() => show(to)),
    );
  return h(
    "header",
    {},
    h("h2", {}, t("Round {round}", { round })),
    step("previous", t("Previous round"), round - 1),
    step("next", t("Next round"), round + 1),
  );
}

/**
 * @param {Tournament} tournament @param {number} round @param {string | undefined} me
 * @param {(() => unknown) | null} onResult  For the organiser.
 */
export function boardList(tournament, round, me, onResult) {
  const rows = tournament.boards[round - 1].map((game) => {
    const { id, light, dark, hosted, result, board } = game;
    const attributes = { "data-key": id, "data-me": playsIn(game, me) };
    const number = h("span", "board-number", dark && String(board));
    if (!dark) {
      const point = tournament.system === "swiss" && result === "1-0";
      const sides = h("span", "sides", side(light, null, point ? 1 : undefined));
      return h("li", attributes, h("div", "pairing", number, sides, h("span", "state", t("Sits out"))));
    }
    const points = POINTS[result];
    const sides = h("span", "sides", side(light, "light", points?.[0]), side(dark, "dark", points?.[1]));
    const content = [number, sides, h("span", "state", describeState(game, me))];
    const pairing = hosted
      ? h("a", { class: "pairing", href: hrefOf(`/game/${id}`) }, ...content)
      : h("div", "pairing", ...content);
    return h("li", attributes, pairing, onResult && resultButton(game, onResult));
  });
  return h("ul", `boards ${onResult ? "editable" : ""}`, ...rows);
}

/** @param {MemberName} member @param {Player | null} player @param {number} [points] */
function side(member, player, points) {
  const token = player
    ? h("span", { class: `token wood ${player}`, role: "img", "aria-label": playerName(player) })
    : h("span");
  return h(
    "span",
    { class: "side", "data-won": points === 1 },
    token,
    h("bdi", {}, memberLabel(member)),
    h("b", {}, points !== undefined && pointsText(points)),
  );
}

/** @param {ClubGame} game @param {string | undefined} me */
function describeState(game, me) {
  if (game.reason === "forfeit" || game.result === "0-0") return t("Not played");
  if (!game.hosted) return t("Wooden board");
  if (game.result !== "*") return t("Replay");
  return playsIn(game, me) ? t("Play") : t("Watch");
}

/** @param {ClubGame} game @param {() => unknown} onResult */
function resultButton(game, onResult) {
  if (!canSetResult(game)) return null;
  const label = t("Result on board {board}", { board: game.board });
  const due = game.result === "*" && !game.hosted;
  const attributes = { class: `button ${due ? "primary" : ""}`, "aria-label": label, title: label };
  return control(h("button", attributes, icon("edit")), () => askResult(game, onResult));
}
