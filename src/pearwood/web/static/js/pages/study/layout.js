// What the coach's pages share: a board, and a column beside or below it.

import { tool } from "../../components/toolbar.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { other } from "../../lib/wording.js";
import { showPage } from "../../ui/layout.js";
import { announce } from "../../ui/messages.js";

/** @import { Board } from "../../board/view.js" */
/** @import { Child } from "../../lib/dom.js" */

/** @param {string} kind @param {string} title @param {Board} board @param {Child} corner  For the top bar. @param {Child[]} parts */
export function showStudy(kind, title, board, corner, parts) {
  document.title = `${title} · Pearwood`;
  const panel = h("div", "side-panel", ...parts);
  const main = h("main", `study ${kind}`, h("div", "board-area", board.element), panel);
  showPage(main, h("h1", {}, title), corner);
}

/** For an address, which leaves out the usual side. @param {Board} board */
export const sideOf = (board) => (board.bottom === "dark" ? "dark" : "");

/** @param {Board} board @param {() => void} onFlipped */
export const flipTool = (board, onFlipped) =>
  tool("flip", t("Flip"), () => {
    board.flip(other(board.bottom));
    onFlipped();
  });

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
