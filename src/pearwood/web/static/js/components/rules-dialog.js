// The rules in force, in the server's words.

import { button, fill, h } from "../lib/dom.js";
import { render, sentences, t } from "../lib/i18n.js";
import { request } from "../net/api.js";
import { cornerButton, pageShown } from "../ui/layout.js";
import { errorMessage, openDialog } from "../ui/messages.js";
import { countingSwitch } from "./counting-switch.js";

/** @import { Rulebook } from "../types.js" */

const FETCH_SECONDS = 6;

/** Fetches a rulebook as soon as the page is up, so that its dialog opens at once, and with no connection. @param {string} title @param {string} rules @returns What opens the dialog. */
export function prepareRules(title, rules) {
  /** @type {Rulebook | undefined} */
  let rulebook;
  const load = async () => {
    const path = `/app/rulebook?${new URLSearchParams({ rules })}`;
    rulebook = await request("GET", path, { seconds: FETCH_SECONDS });
  };
  pageShown()
    .then(load)
    .catch(() => {}); // opening the dialog tries again

  return function showRules() {
    const dialog = openDialog(t("How to play {game}", { game: title }));
    const body = /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));
    body.tabIndex = 0; // so that keys can scroll it
    dialog.append(countingSwitch());
    const retry = () => {
      body.focus();
      draw();
    };
    async function draw() {
      try {
        if (!rulebook) {
          fill(body, h("p", { role: "status" }, t("Fetching the rules…")));
          await load();
        }
      } catch (error) {
        const text = sentences(t("The rules did not arrive."), errorMessage(error));
        fill(
          body,
          h("p", { class: "problem", role: "alert" }, text),
          button(t("Try again"), retry, "primary"),
        );
      }
      if (rulebook) fill(body, ...paragraphs(rulebook));
    }
    draw();
  };
}

/** @param {Rulebook} rulebook */
function paragraphs({ aim, rules, footnote }) {
  const list = h("ol", "rules", ...rules.map((rule) => h("li", {}, render(rule))));
  return [h("p", "aim", render(aim)), list, h("p", "small", render(footnote))];
}

/** For the top bar. @param {string} title @param {string} rules */
export function rulesButton(title, rules) {
  const onclick = prepareRules(title, rules);
  return cornerButton("rules", t("Rules"), { onclick });
}
