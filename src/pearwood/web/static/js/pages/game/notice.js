import { button, fill, h, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { iconButton } from "../../ui/icons.js";

/**
 * @typedef {object} NoticeCard
 * @property {string} title
 * @property {string} [text]
 * @property {HTMLElement} [extra]  Goes under the text, and keeps itself up to date.
 * @property {Record<string, () => unknown>} actions  By label. The first is the likeliest.
 * @property {boolean} [result]  It says what the status line would, and can be closed.
 */

/** The one thing beside the board that asks for attention, such as the result. */
export class Notice {
  element = h("section", { class: "notice", "aria-label": t("Notice"), hidden: true });
  #shown = "";

  /** A card that has been closed stays closed until another comes. @param {NoticeCard | null} card */
  update(card) {
    const key = card ? JSON.stringify([card, Object.keys(card.actions)]) : "";
    if (key === this.#shown) return;
    this.#shown = key;
    this.element.hidden = !card;
    if (!card) return;
    this.element.classList.toggle("result", Boolean(card.result));
    const choices = Object.entries(card.actions);
    const actions = choices.map(([label, act], index) => button(label, act, index ? "" : "primary"));
    fill(
      this.element,
      h("div", "text", h("h2", {}, card.title), card.text && h("p", {}, card.text)),
      card.result && iconButton("close", t("Close"), () => set(this.element, { hidden: true })),
      card.extra,
      actions.length > 0 && h("div", "actions", ...actions),
    );
  }
}
