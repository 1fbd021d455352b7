// The computer's level in the new-game dialog: Match me, or a fixed one in tenths.

import { h } from "../lib/dom.js";
import { msg, render, t } from "../lib/i18n.js";
import { levelText, TOP_LEVEL } from "../lib/wording.js";
import { choice, chosenIn } from "../ui/forms.js";

const FIRST_FIXED_LEVEL = "2";
const NAMES = [
  msg("Just learning"),
  msg("First game"),
  msg("Easy"),
  msg("Casual"),
  msg("Steady"),
  msg("Sharp"),
  msg("Strong"),
  msg("Expert"),
  msg("Full strength"),
];

/** A level that was stored before there was Match me has no `mode`, and stays chosen. @param {{mode?: string, level?: string}} last */
export function levelPicker(last) {
  const modes = { match: t("Match me"), fixed: t("Fixed level") };
  const element = choice(t("Level"), "mode", last.mode ?? (last.level ? "fixed" : "match"), modes);
  const name = h("span", "small");
  element.querySelector("legend")?.append(" ", name);
  const range = { min: 0, max: TOP_LEVEL, step: 0.1, value: last.level ?? FIRST_FIXED_LEVEL };
  const slider = h("input", { type: "range", name: "level", "aria-label": t("Level"), ...range });
  // On a phone, a tenth is three pixels of the slider.
  const nudge = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ steps) => {
    const onclick = () => {
      slider.stepUp(steps);
      update();
    };
    return h("button", { class: "button", "aria-label": label, "data-repeatable": true, onclick }, sign);
  };
  const fixed = h(
    "div",
    "level-slider",
    nudge("−", t("A little easier"), -1),
    slider,
    nudge("+", t("A little harder"), 1),
  );
  const matching = () => chosenIn(element) === "match";
  const update = () => {
    const level = slider.valueAsNumber;
    const text = `${levelText(level)} · ${render(NAMES[Math.floor(level)])}`;
    fixed.hidden = matching();
    name.textContent = matching() ? t("follows your results") : text;
    slider.setAttribute("aria-valuetext", text);
  };
  element.append(fixed);
  element.addEventListener("input", update);
  update();
  return { element, matching, chosen: () => ({ mode: chosenIn(element), level: slider.value }) };
}
