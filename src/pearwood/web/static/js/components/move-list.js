import { fill, h, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { moveNumber } from "../lib/wording.js";
import { firstKnown } from "../net/move-history.js";
import { centre, Steps } from "./steps.js";

/** @import { Player } from "../types.js" */

/** The moves, to step through by clicking or with the arrow keys. */
export class MoveList {
  #list = h("ol");
  /** By ply, from 0. There are none before `#from`. @type {HTMLButtonElement[]} */
  #buttons = [];
  #from = 0;
  #earlier;
  #shown = 0;
  #view;
  #steps;

  /** @param {(ply: number) => void} view @param {() => void} [fetchEarlier] */
  constructor(view, fetchEarlier) {
    this.#earlier = h("li", "earlier", h("button", { onclick: fetchEarlier }, t("Earlier moves")));
    this.#view = view;
    this.#steps = new Steps({
      Home: () => view(0),
      ArrowLeft: () => view(this.#shown - 1),
      ArrowRight: () => view(this.#shown + 1),
      End: () => view(Number.POSITIVE_INFINITY), // the list lags behind a move that is being acted out
    });
    this.element = h("nav", { class: "moves", "aria-label": t("Moves") }, this.#list, ...this.#steps.buttons);
    // It may have been hidden, or had another size, when the move was marked.
    new ResizeObserver(() => this.#centre()).observe(this.#list);
  }

  /** @param {string[]} moves @param {Player} first @param {number} shown */
  update(moves, first, shown) {
    const from = firstKnown(moves);
    if (from !== this.#from) {
      [this.#from, this.#buttons] = [from, Array(from)];
      fill(this.#list, from > 0 && this.#earlier);
    }
    const differs = this.#buttons.findIndex((button, index) => button && button.textContent !== moves[index]);
    for (const button of differs < 0 ? [] : this.#buttons.splice(differs)) button.parentElement?.remove();
    const moved = shown !== this.#shown || moves.length !== this.#buttons.length;
    while (this.#buttons.length < moves.length) this.#add(moves[this.#buttons.length], first);
    for (const ply of [this.#shown, from + 1]) {
      if (this.#buttons[ply - 1]) set(this.#buttons[ply - 1], { "aria-current": null, tabindex: -1 });
    }
    this.#shown = shown;
    const current = this.#buttons[Math.max(from, shown - 1)];
    if (current) set(current, { "aria-current": shown > from ? "step" : null, tabindex: 0 });
    this.#steps.update(shown === 0, shown === moves.length);
    if (current && moved) requestAnimationFrame(() => this.#centre());
  }

  /** @param {number} ply @param {string} fault @param {string} label */
  mark(ply, fault, label) {
    const button = this.#buttons[ply - 1];
    set(button, { "data-fault": fault, "aria-label": label });
  }

  /** @param {string} move @param {Player} first */
  #add(move, first) {
    const ply = this.#buttons.length + 1;
    const half = ply - Number(first === "light");
    const player = half % 2 ? "dark" : "light";
    const button = h("button", { tabindex: -1, onclick: () => this.#view(ply) }, move);
    const number = player === "light" || ply === 1 ? moveNumber(ply, first) : null;
    this.#list.append(h("li", { class: `by-${player}`, "data-number": number }, button));
    this.#buttons.push(button);
  }

  #centre() {
    centre(this.#list, this.#buttons[Math.max(this.#from, this.#shown - 1)]);
  }
}
