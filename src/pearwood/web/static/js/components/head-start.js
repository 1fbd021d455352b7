// A head start: choosing one for a new game, and saying who has it.

import { fill, h } from "../lib/dom.js";
import { render, sentences, t, tp } from "../lib/i18n.js";
import { nameOf } from "../lib/wording.js";
import { request } from "../net/api.js";
import { choice, chosenIn } from "../ui/forms.js";

/** @import { CatalogueEntry, GameState, HeadStartSize, WantedHeadStart } from "../types.js" */

/** @returns {Record<HeadStartSize, string>} */
export const sizeNames = () => ({
  small: tp("head start", "small"),
  medium: tp("head start", "medium"),
  large: tp("head start", "large"),
});

/** "Head start (small): Ana", or "". @param {GameState} state */
export function describeHeadStart(state) {
  if (!state.head_start) return "";
  const { size, player } = state.head_start;
  return t("Head start ({size}): {name}", { size: sizeNames()[size], name: nameOf(state, player) });
}

/** Folded away, and none at first. */
export class HeadStartPicker {
  #summary = h("summary");
  #sizes = choice(t("Size"), "head-start", "none", { none: tp("head start", "none"), ...sizeNames() });
  #receivers = choice(t("Who gets it"), "head-start-to", "me", { me: "", opponent: "" });
  #note = h("p", { class: "small", role: "status" });
  element = h("details", "head-start", this.#summary, this.#sizes, this.#receivers, this.#note);
  #options;
  #rules;
  #matching = false;

  /** @param {CatalogueEntry} entry @param {string} rules  As the house rules spell the standard game. */
  constructor(entry, rules) {
    this.#options = entry.head_starts;
    this.#rules = rules;
    this.element.addEventListener("toggle", () => this.#reveal());
    this.element.addEventListener("change", () => requestAnimationFrame(() => this.#reveal()));
  }

  /** @returns {WantedHeadStart | undefined} */
  get wanted() {
    const size = this.#chosen?.size;
    return size && { size, to: chosenIn(this.#receivers) === "me" ? "me" : "opponent" };
  }

  /** Follows the rest of the form. @param {string} against @param {boolean} matching @param {string} rules */
  update(against, matching, rules) {
    this.#matching = matching;
    const opponent = against === "friend" ? t("Your friend") : tp("who gets a head start", "The computer");
    const names = against === "local" ? [t("Light"), t("Dark")] : [t("You"), opponent];
    for (const [index, label] of this.#receivers.querySelectorAll("span").entries())
      fill(label, names[index]);
    if (rules !== this.#rules) this.#fetchOptions(rules);
    this.#draw();
  }

  get #chosen() {
    return this.#options.find(({ size }) => size === chosenIn(this.#sizes));
  }

  /** If this fails the old ones stay, and starting the game says what is wrong. @param {string} rules */
  async #fetchOptions(rules) {
    this.#rules = rules;
    const address = `/app/head-starts?rules=${encodeURIComponent(rules)}`;
    const answer = await request("GET", address).catch(() => null);
    if (!answer || rules !== this.#rules) return;
    this.#options = answer.head_starts;
    this.#draw();
  }

  #draw() {
    const chosen = this.#chosen;
    const [none, ...sizes] = this.#sizes.querySelectorAll("input");
    for (const input of sizes) input.disabled = !this.#options.some(({ size }) => size === input.value);
    if (!chosen) none.checked = true;
    this.#receivers.hidden = !chosen;
    fill(
      this.#summary,
      chosen ? t("Head start: {size}", { size: sizeNames()[chosen.size] }) : t("Head start"),
    );
    const purpose = this.#options.length
      ? t("Evens a game between a stronger and a weaker player.")
      : t("These house rules leave no room for a head start.");
    const uncounted = this.#matching && t("This game will not change your level.");
    this.#note.textContent = chosen ? sentences(render(chosen.description), uncounted) : purpose;
  }

  #reveal() {
    if (this.element.open) this.element.scrollIntoView({ block: "nearest" });
  }
}
