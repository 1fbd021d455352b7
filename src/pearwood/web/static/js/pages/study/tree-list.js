// The analysis board's moves, with their variations, marks and comments.

import { centre, listenForKeys, Steps } from "../../components/steps.js";
import { fill, h, set } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { lineFrom } from "../../lib/move-tree.js";
import { moveNumber } from "../../lib/wording.js";
import { iconButton } from "../../ui/icons.js";

/** @import { MoveNode } from "../../lib/move-tree.js" */
/** @import { Player } from "../../types.js" */

/** PGN's marks, by number. The first six judge a move. @type {Record<number, string>} */
export const MARKS = {
  ...{ 1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 10: "=", 13: "∞" },
  ...{ 14: "+=", 15: "=+", 16: "±", 17: "∓", 18: "+−", 19: "−+" },
};
export const LAST_MOVE_MARK = 6;

/** @param {MoveNode} node */
const marked = ({ move, marks }) =>
  move +
  marks.map((mark) => (mark && mark <= LAST_MOVE_MARK ? "" : " ") + (MARKS[mark] ?? `$${mark}`)).join("");

export class TreeList {
  #list = h("ol");
  /** @type {Map<MoveNode, HTMLElement>} */
  #buttons = new Map();
  #root;
  #current;
  #first;
  #go;
  #steps;

  /** @param {MoveNode} root @param {Player} first @param {(node: MoveNode) => void} go @param {() => void} edit */
  constructor(root, first, go, edit) {
    this.#root = root;
    this.#current = root;
    this.#first = first;
    this.#go = go;
    const to = (/** @type {(node: MoveNode) => MoveNode | null | undefined} */ find) => () => {
      const found = find(this.#current);
      if (found) go(found);
    };
    this.#steps = new Steps({
      Home: to(() => root),
      ArrowLeft: to((node) => node.parent),
      ArrowRight: to((node) => node.children[0]),
      End: to((node) => node.end()),
    });
    listenForKeys({ ArrowUp: to((node) => node.neighbour(-1)), ArrowDown: to((node) => node.neighbour(1)) });
    const editor = iconButton("more", t("Comment, promote or delete"), edit);
    const parts = [this.#list, ...this.#steps.buttons, editor];
    this.element = h("nav", { class: "moves tree", "aria-label": t("Moves") }, ...parts);
    new ResizeObserver(() => this.#centre()).observe(this.#list);
    this.redraw();
  }

  /** After any change to the tree. */
  redraw() {
    const focused = this.#list.contains(document.activeElement);
    this.#buttons.clear();
    fill(this.#list, ...this.#items(this.#root));
    this.show(this.#current, focused);
  }

  /** @param {MoveNode} node */
  show(node, focus = this.#list.contains(document.activeElement)) {
    const before = this.#entry();
    if (before) set(before, { "aria-current": null, tabindex: -1 });
    this.#current = node;
    const entry = this.#entry();
    if (entry) set(entry, { "aria-current": node.parent && "step", tabindex: 0 });
    if (focus) entry?.focus({ preventScroll: true });
    this.#steps.update(!node.parent, !node.children.length);
    requestAnimationFrame(() => this.#centre());
  }

  /** As a record numbers it. @param {MoveNode} node */
  label(node) {
    return `${moveNumber(node.ply, this.#first)}${this.#byLight(node) ? "." : "…"} ${node.move}`;
  }

  /** @param {MoveNode} node */
  #byLight(node) {
    return (node.ply % 2 === 1) === (this.#first === "light");
  }

  /** The one move that the Tab key reaches. */
  #entry() {
    return this.#buttons.get(this.#current.parent ? this.#current : this.#root.children[0]);
  }

  /** @param {MoveNode} first @returns {HTMLElement[]} */
  #items(first) {
    const remarks = (/** @type {string[]} */ texts) =>
      texts.filter(Boolean).map((text) => h("li", "remark", h("bdi", {}, text)));
    let interrupted = true;
    return [...lineFrom(first)].flatMap(([node, variations]) => {
      const move = node.parent ? [this.#item(node, interrupted)] : [];
      interrupted = !node.parent || variations.length + node.comments.length > 0;
      const lines = variations.map((variation) =>
        h("li", "variation", h("ol", { "aria-label": t("Variation") }, ...this.#items(variation))),
      );
      return [...remarks(node.startingComments), ...move, ...remarks(node.comments), ...lines];
    });
  }

  /** @param {MoveNode} node @param {boolean} numbered  Even if it is dark's. */
  #item(node, numbered) {
    const commented = [...node.startingComments, ...node.comments].some(Boolean);
    const attributes = { tabindex: -1, "data-commented": commented, onclick: () => this.#go(node) };
    const button = h("button", attributes, marked(node));
    this.#buttons.set(node, button);
    const light = this.#byLight(node);
    const number = light || numbered ? moveNumber(node.ply, this.#first) : null;
    return h("li", { class: `move by-${light ? "light" : "dark"}`, "data-number": number }, button);
  }

  #centre() {
    centre(this.#list, this.#entry());
  }
}
