// The organiser's dialog that enters, decides or corrects a game's result.

import { h, set } from "../lib/dom.js";
import { msg, parts, t } from "../lib/i18n.js";
import { request } from "../net/api.js";
import { announce, errorMessage, openDialog } from "../ui/messages.js";
import { memberLabel } from "./names.js";
import "./tournament-wording.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { ClubGame, ClubResult } from "./types.js" */

/** The endings that the players did not bring about here themselves. */
const CORRECTABLE = ["wooden", "forfeit", "adjudication", "called_off"];

/** @param {ClubGame} game */
export const canSetResult = ({ dark, result, reason }) =>
  dark !== null && (result === "*" || CORRECTABLE.includes(reason ?? ""));

/** @param {ClubGame} game @param {() => unknown} onDone */
export function askResult(game, onDone) {
  if (!game.dark) return;
  const [light, dark] = [memberLabel(game.light), memberLabel(game.dark)];
  const problem = h("p", { class: "problem", role: "alert" });
  let sending = false;

  /** @param {Child[]} label @param {string} route @param {object} [body] */
  const option = (label, route, body) => {
    const send = async () => {
      if (sending) return;
      sending = true;
      problem.textContent = "";
      set(element, { "aria-busy": true });
      try {
        await request("POST", `/app/club/organiser/games/${game.id}/${route}`, { body });
        dialog.close();
        announce(t("Saved."));
        onDone();
      } catch (error) {
        problem.textContent = errorMessage(error);
        problem.scrollIntoView({ block: "nearest" });
      } finally {
        sending = false;
        set(element, { "aria-busy": null });
      }
    };
    const element = h("button", { class: "button", onclick: send }, ...label);
    return element;
  };
  /** @param {ClubResult} result @param {boolean} forfeit @param {...Child} label */
  const outcome = (result, forfeit, ...label) => {
    const element = option(label, "result", { result, forfeit });
    const stands = result === game.result && (result === "0-0" || forfeit === (game.reason === "forfeit"));
    set(element, { "data-result": result, "aria-current": stands || null });
    return element;
  };
  /** @param {string} name @param {string} side */
  const wins = (name, side) => [
    h("span", { class: `token wood ${side}`, "aria-hidden": true }),
    h("span", {}, ...parts(msg("{name} wins", { name: h("bdi", {}, name) }))),
  ];
  /** @param {string} name */
  const absent = (name) => h("span", {}, ...parts(msg("{name} did not come", { name: h("bdi", {}, name) })));

  const running = game.hosted && game.result === "*";
  const usual = h(
    "div",
    "result-options",
    outcome("1-0", false, ...wins(light, "light")),
    outcome("1/2-1/2", false, t("A draw")),
    outcome("0-1", false, ...wins(dark, "dark")),
  );
  const unplayed = h(
    "details",
    { open: game.reason === "forfeit" || game.result === "0-0" },
    h("summary", {}, t("The game was not played")),
    h(
      "div",
      "result-options",
      outcome("0-1", true, absent(light)),
      outcome("1-0", true, absent(dark)),
      outcome("0-0", false, game.tournament ? t("No points for either") : t("Call off")),
    ),
  );
  const dialog = openDialog(
    game.board ? t("Result on board {board}", { board: game.board }) : t("Result"),
    running && h("p", "small", t("This game is still being played here. A result ends it at once.")),
    usual,
    running &&
      game.tournament &&
      h("div", "result-options", option([t("Move it to a wooden board")], "wooden")),
    unplayed,
    problem,
  );
  dialog.classList.add("result-dialog");
}
