// The work on an analysis board: its tree, the move in view, and where it is kept.

import { currentAddress, inAddress, redirect, saveToHistory, urlOf } from "../../lib/address.js";
import { download } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { never } from "../../lib/lifetime.js";
import { treeOf, wordsOf } from "../../lib/move-tree.js";
import { query, request } from "../../net/api.js";
import { addressOf, fetchLineState, lineStateInAddress } from "../../net/lines.js";
import { toast } from "../../ui/messages.js";
import {
  ANALYSIS_SECONDS,
  nameToKeepUnder,
  ownAddress,
  treeInAddress,
  wholeAddress,
} from "./analysis-address.js";

/** @import { MoveNode } from "../../lib/move-tree.js" */
/** @import { Analysis, LineState, OpenedAnalysis, SavedAnalysis } from "../../types.js" */

export class Work {
  /** The game that saving replaces. @type {SavedAnalysis | null} */
  saved = null;
  /** The game that the tree was last the same as, and that tree. @type {{id: string, text: string} | null} */
  #stored = null;
  #name = nameToKeepUnder();
  #tags;
  #declared;
  #declaredAt;

  /** What this page's address asks for. @param {string} game */
  static async open(game) {
    const id = inAddress("game");
    const tree = await treeInAddress(game);
    /** @type {OpenedAnalysis | null} */
    const stored =
      id && !tree && inAddress("moves") === null
        ? await query("GET", `/app/analysis/games/${encodeURIComponent(id)}`, { seconds: ANALYSIS_SECONDS })
        : null;
    const given = tree ?? stored;
    const setup = await (given
      ? fetchLineState({ rules: given.rules, position: given.position })
      : lineStateInAddress(game));
    if (setup.game !== game) {
      redirect(currentAddress().replace(`/${game}?`, `/${setup.game}?`));
      return never;
    }
    const work = new Work(setup, given ?? { words: setup.moves, tags: {}, declared: null });
    if (id) work.saved = stored ? stored.saved : { id, version: Number(inAddress("version")) || 0 };
    if (id && stored) work.#stored = { id, text: JSON.stringify(work.analysis) };
    return work;
  }

  /** @param {LineState} setup @param {Pick<Analysis, "words" | "tags" | "declared">} analysis */
  constructor(setup, { words, tags, declared }) {
    this.setup = setup;
    this.root = treeOf(words);
    this.#tags = tags;
    this.#declared = declared;
    this.#declaredAt = this.root.end();
    const mainLine = [this.root, ...this.root.end().path()];
    const numbered = (/** @type {MoveNode[]} */ nodes, /** @type {string} */ field) =>
      /^\d+$/.test(inAddress(field) ?? "") ? nodes[Number(inAddress(field))] : undefined;
    /** The move in view. */
    this.node = numbered(this.root.all(), "at") ?? numbered(mainLine, "ply") ?? this.root.end();
  }

  /** @returns {Analysis} */
  get analysis() {
    const { rules, start: position } = this.setup;
    const declared = this.root.end() === this.#declaredAt ? this.#declared : null;
    return { rules, position, words: wordsOf(this.root), tags: this.#tags, declared };
  }

  get names() {
    return { light: this.#tags.Light ?? "", dark: this.#tags.Dark ?? "" };
  }

  get isSaved() {
    return Boolean(this.saved) && this.#stored?.text === JSON.stringify(this.analysis);
  }

  /** The node after a move, which is added if it is new. @param {MoveNode} node @param {string} move */
  after(node, move) {
    // Play beyond a resignation goes on from a twin of the last move, so that the main line keeps its result.
    const over = node === this.#declaredAt && this.analysis.declared;
    const twin = () => node.siblings.find((other) => other !== node && other.move === node.move);
    const from = over && node.parent ? (twin() ?? node.parent.append(node.move)) : node;
    return from.children.find((child) => child.move === move) ?? from.append(move);
  }

  /** The address holds the work at every moment, without waiting for the back end. @param {string} side */
  keep(side) {
    const { analysis, saved, setup } = this;
    const view = this.#view(side);
    if (this.#stored?.text === JSON.stringify(analysis)) {
      const more = { game: this.#stored.id, ...view };
      return saveToHistory(addressOf("analysis", setup.game, { rules: setup.game }, more));
    }
    const more = { ...(saved && { game: saved.id, version: String(saved.version) }), ...view };
    const { address, lasts } = ownAddress(setup.game, analysis, more, this.#name);
    saveToHistory(address);
    if (!lasts) toast(t("This analysis is too large to outlast a reload. Save it."));
  }

  /** For someone else; null if it is too large. @param {string} side */
  link(side) {
    const address = wholeAddress(this.setup.game, this.analysis, this.#view(side));
    return address && urlOf(address);
  }

  /** To My games. @returns Whether it is a copy, since the one before has changed elsewhere. */
  async save() {
    const { analysis, saved } = this;
    const options = { body: { ...analysis, saved }, seconds: ANALYSIS_SECONDS };
    /** @type {SavedAnalysis} */
    const now = await request("POST", "/app/analysis/save", options);
    [this.saved, this.#stored] = [now, { id: now.id, text: JSON.stringify(analysis) }];
    return saved !== null && saved.id !== now.id;
  }

  async export() {
    const options = { body: this.analysis, seconds: ANALYSIS_SECONDS };
    const { record } = await request("POST", "/app/analysis/record", options);
    download(`${this.setup.game}-analysis.pgn`, new Blob([record], { type: "text/plain" }));
  }

  /** @param {string} side @returns {Record<string, string>} */
  #view(side) {
    const { node, root } = this;
    if (node.departure()) return { at: String(root.all().indexOf(node)), side };
    return { ply: node.children.length ? String(node.ply) : "", side };
  }
}
