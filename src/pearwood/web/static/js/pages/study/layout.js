// What the coach's pages share: a board, and a column beside or below it.

import { fill, h } from "../../lib/dom.js";
import { showPage } from "../../ui/layout.js";
import { announce } from "../../ui/messages.js";

/** @import { Board } from "../../board/view.js" */
/** @import { Child } from "../../lib/dom.js" */

/** @param {string} kind @param {string} title @param {Board} board @param {Child} corner  For the top bar. @param {...Child} parts */
export function showStudy(kind, title, board, corner, ...parts) {
  document.title = `${title} · Pearwood`;
  const main = h(
    "main",
    `study ${kind}`,
    h("div", "board-area", board.element),
    h("div", "side-panel", ...parts),
  );
  showPage(main, h("h1", {}, title), corner);
}

/** The coach's words, and under them the board's own about what is being previewed. */
export class Commentary {
  #comment = h("p", "comment");
  #caption = h("p", "caption");
  element = h("div", { class: "commentary", tabindex: 0 }, this.#comment, this.#caption);

  /** @param {string} headline @param {string} text @param {"" | "right" | "wrong"} [tone] */
  say(headline, text, tone = "", aloud = true) {
    fill(this.#comment, h("strong", tone, headline), " ", text);
    if (aloud) announce(`${headline} ${text}`);
  }

  /** @param {string} text @param {boolean} aloud */
  caption = (text, aloud) => {
    this.#caption.textContent = text;
    if (aloud) announce(text);
  };
}
