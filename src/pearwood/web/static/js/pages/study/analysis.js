// The analysis board: a tree of moves for both sides, with the engine's three best lines.

import { describeRules } from "../../components/house-rules.js";
import { askNewGame } from "../../components/new-game.js";
import { picturePanel } from "../../components/picture-panel.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { listenForKeys } from "../../components/steps.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { hrefOf, navigate, ONE_DOCUMENT, urlOf } from "../../lib/address.js";
import { button, fill, h } from "../../lib/dom.js";
import { t, tn, tp } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { shortTitle } from "../../lib/wording.js";
import { addressOf, lineOf, sideInAddress } from "../../net/lines.js";
import {
  announce,
  askToConfirm,
  clearToast,
  errorMessage,
  openDialog,
  showError,
  toast,
} from "../../ui/messages.js";
import { copyable } from "../../ui/share-link.js";
import { Work } from "./analysis-work.js";
import { BestLines } from "./best-lines.js";
import { flipTool, showStudy, sideOf } from "./layout.js";
import { askAboutMove } from "./move-dialog.js";
import { StudyBoard } from "./study-board.js";
import { TreeList } from "./tree-list.js";

/** @import { MoveNode } from "../../lib/move-tree.js" */
/** @import { CatalogueEntry, LineState, Ply } from "../../types.js" */

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  const work = await Work.open(game);
  const { setup, root } = work;
  /** The node whose position the board has, which lags behind `work.node`. */
  let onBoard = work.node;
  let saving = false;

  const studyBoard = new StudyBoard(game, play);
  const { board, commentary, points } = studyBoard;
  const best = new BestLines(studyBoard, play);
  const list = new TreeList(root, setup.first, go, () => edit(false));
  const remarks = h("div", { class: "remarks", dir: "auto" });
  const toolbar = new Toolbar();
  const current = () => studyBoard.state ?? setup;
  const position = () => ({ rules: setup.rules, position: current().scene.position.text });

  /** @param {MoveNode} node */
  async function go(node) {
    leaveFor(node);
    arrive(node, await studyBoard.show(lineOf(setup, node.moves())));
  }

  /** @param {Ply} move */
  async function play(move) {
    const [from, known] = [onBoard, new Set(root.all())];
    const node = work.after(from, move.move);
    onBoard = node;
    if (!known.has(node)) list.redraw();
    leaveFor(node);
    const state = await studyBoard.play(move, true);
    if (current().moves.length < node.ply && work.node === node) {
      const refused = node.path().find((added) => !known.has(added));
      refused?.remove();
      list.redraw();
      return go(from);
    }
    if (state?.legal[0]?.move === "pass") await play(state.legal[0]);
    else arrive(node, state);
  }

  /** @param {MoveNode} node */
  function leaveFor(node) {
    work.node = node;
    best.clear();
    list.show(node);
    render();
  }

  /** @param {MoveNode} node @param {LineState | null} state */
  function arrive(node, state) {
    if (!state) return;
    onBoard = node;
    render();
    for (const text of node.comments) announce(text);
    best.search(state);
  }

  function changed() {
    list.redraw();
    render();
  }

  /** @param {boolean} typing */
  function edit(typing) {
    const { node } = work;
    const aside = Boolean(node.departure());
    const actions = {
      [t("Back to the main line")]: aside && goBack,
      [t("Make this the main line")]: aside && promote,
      [t("Delete from here")]: remove,
    };
    askAboutMove(node, node.parent ? list.label(node) : t("The start"), changed, actions, typing);
  }

  function goBack() {
    const departure = work.node.departure();
    if (departure) go(departure.siblings[0]);
  }

  function promote() {
    if (!work.node.departure()) return;
    work.node.promote();
    changed();
    announce(t("This is now the main line."));
  }

  async function remove() {
    const { node } = work;
    if (!node.parent) return;
    const nodes = node.all();
    if (nodes.length > 1 || node.comments.length || node.startingComments.length) {
      const text = tn(
        "{count} move and its comments will be deleted.",
        "{count} moves and their comments will be deleted.",
        nodes.length,
      );
      const title = t("Delete from {move}?", { move: list.label(node) });
      if (!(await askToConfirm(title, text, t("Delete"), t("Keep it")))) return;
    }
    node.remove();
    list.redraw();
    announce(t("Deleted."));
    await go(node.parent);
  }

  async function save() {
    if (saving) return;
    saving = true;
    try {
      const copied = await work.save();
      clearToast();
      if (copied) toast(t("It had changed elsewhere, so this is saved as a copy."));
      commentary.caption(t("Saved in My games."), true);
    } catch (error) {
      showError(error);
    }
    saving = false;
    render();
  }

  function share() {
    /** @param {string} heading @param {string} text @param {string} label */
    const field = (heading, text, label) => h("div", "field-label", heading, copyable(text, label));
    const here = urlOf(addressOf("analysis", game, position(), { side: sideOf(board) }));
    const whole = work.link(sideOf(board));
    const problem = h("p", { class: "problem", role: "alert" });
    const exportRecord = () => {
      fill(problem);
      work.export().catch((error) => fill(problem, errorMessage(error)));
    };
    const asGame = work.saved && work.isSaved && hrefOf(`/game/${work.saved.id}`);
    openDialog(
      t("Share"),
      field(t("This position"), here, t("Link to this position")),
      work.analysis.words.length > 0 &&
        (whole
          ? field(t("With the moves"), whole, t("Link with the moves"))
          : h("p", {}, t("The moves are too many for a link. Send the record instead."))),
      field(t("As position text"), position().position, t("Position text")),
      h(
        "div",
        "line-actions",
        button(t("Export the record"), exportRecord),
        asGame && h("a", { class: "button", href: asGame }, t("Open as a game")),
        problem,
      ),
      picturePanel({
        line: lineOf(setup, work.node.end().moves()),
        ply: work.node.ply,
        side: board.bottom,
        arrows: best.moves,
        names: work.names,
      }),
    );
  }

  function render() {
    const { node, isSaved } = work;
    const { outcome, scene: snapshot } = current();
    const setUp = () => navigate(addressOf("editor", game, position(), { side: sideOf(board) }));
    const playOn = () =>
      askNewGame(entry, { ...position(), switches: setup.switches, turn: snapshot.position.turn });
    work.keep(sideOf(board));
    const comments = [...node.startingComments, ...node.comments].filter(Boolean);
    fill(remarks, ...comments.map((text) => h("p", {}, text)));
    remarks.tabIndex = comments.length ? 0 : -1;
    toolbar.update([
      flipTool(board, render),
      tool("edit", t("Set up"), setUp),
      tool("play", tp("from this position", "Play on"), playOn, !outcome),
      isSaved ? tool("check", t("Saved"), save, false) : tool("save", tp("to My games", "Save"), save),
      tool("share", t("Share"), share),
    ]);
  }

  listenForKeys({ m: goBack, p: promote, c: () => edit(true), Delete: remove, Backspace: remove });
  // A link that differs only after its # would otherwise change nothing.
  if (!ONE_DOCUMENT) listen(window, "hashchange", () => location.reload());
  board.flip(sideInAddress());
  commentary.element.prepend(remarks);
  const facts = h("div", "facts", h("p", "edition", describeRules(entry, setup)), points);
  const parts = [facts, commentary.element, best.element, list.element, toolbar.element];
  const title = t("{game} analysis", { game: shortTitle(entry) });
  showStudy("analysis", title, board, rulesButton(entry.title, setup.rules), parts);
  await go(work.node);
}
