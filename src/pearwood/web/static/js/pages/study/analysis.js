// The analysis board: move for both sides, with the engine's three best lines.

import { describeRules } from "../../components/house-rules.js";
import { MoveList } from "../../components/move-list.js";
import { askNewGame } from "../../components/new-game.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { currentAddress, inAddress, navigate, saveToHistory, urlOf } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { render, sentences, t, tp } from "../../lib/i18n.js";
import { playerName, shortTitle, winnerOf } from "../../lib/wording.js";
import { addressOf, fetchLines, lineOf, lineStateInAddress, sideInAddress } from "../../net/lines.js";
import { errorMessage, openDialog } from "../../ui/messages.js";
import { copyable } from "../../ui/share-link.js";
import { flipTool, showStudy, sideOf } from "./layout.js";
import { StudyBoard } from "./study-board.js";

/** @import { BestLine, CatalogueEntry, LineState, Ply } from "../../types.js" */

const EFFORTS = [0, 1]; // a glance, and then a longer look
const MOVES_SHOWN = 8;

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  const askedPly = inAddress("ply") ?? "";
  const whole = await lineStateInAddress(game);
  /** The line, of which the board shows the first `ply` moves. */
  let moves = whole.moves;
  let ply = 0;
  let searching = new AbortController();

  const studyBoard = new StudyBoard(game, play);
  const { board, commentary, points } = studyBoard;
  const best = h("div", { class: "best-lines", role: "group", "aria-label": t("Best moves") });
  const list = new MoveList(go);
  const toolbar = new Toolbar();
  const current = () => studyBoard.state ?? whole;
  const position = () => ({ rules: whole.rules, position: current().scene.position.text });

  /** The address holds the work at every moment, without waiting for the server. */
  function save() {
    const more = { ply: ply < moves.length ? String(ply) : "", side: sideOf(board) };
    saveToHistory(addressOf("analysis", game, lineOf(whole, moves), more));
  }

  /** @param {number} to */
  async function go(to) {
    ply = Math.max(0, Math.min(to, moves.length));
    leave();
    arrive(await studyBoard.show(lineOf(whole, moves.slice(0, ply))));
  }

  /** @param {Ply} move */
  async function play(move) {
    const [before, line] = [moves, [...current().moves, move.move]];
    if (line.some((played, at) => played !== moves[at])) moves = line;
    ply = line.length;
    leave();
    const state = await studyBoard.play(move, true);
    if (current().moves.length < line.length) {
      moves = before; // it was refused
      return go(line.length - 1);
    }
    if (state?.legal[0]?.move === "pass") await play(state.legal[0]);
    else arrive(state);
  }

  function leave() {
    searching.abort();
    fill(best);
    list.update(moves, whole.first, ply);
    save();
  }

  /** @param {LineState | null} state */
  async function arrive(state) {
    if (!state) return;
    renderToolbar();
    commentary.caption("", false);
    if (state.outcome) {
      const winner = winnerOf(state.outcome.result);
      return commentary.say(
        winner ? t("{Player} wins.", { player: playerName(winner) }) : t("A draw."),
        render(state.ending),
      );
    }
    const turn = t("{Player} to move.", { player: playerName(state.scene.position.turn) });
    commentary.say(turn, t("Thinking…"), "", false);
    searching = new AbortController();
    const { signal } = searching;
    try {
      for (const effort of EFFORTS) {
        const lines = await fetchLines(lineOf(state), effort, signal);
        const done = effort === EFFORTS.at(-1) || lines.every(({ score }) => score.proven);
        const focused = [...best.children].indexOf(/** @type {Element} */ (document.activeElement));
        fill(best, ...lines.map((line) => lineButton(state, line)));
        /** @type {HTMLElement | undefined} */ (best.children[focused])?.focus();
        const advice = sentences(
          t("{move} is best.", { move: lines[0].line[0] }),
          render(lines[0].explanation),
        );
        commentary.say(turn, advice, "", done);
        if (done) return;
      }
    } catch (error) {
      if (!signal.aborted) commentary.say(turn, errorMessage(error));
    }
  }

  /** @param {LineState} state @param {BestLine} best */
  function lineButton(state, { line: [first, ...rest], score }) {
    const move = /** @type {Ply} */ (state.legal.find((ply) => ply.move === first));
    const onpointerenter = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && studyBoard.suggest(first);
    return h(
      "button",
      { onclick: () => play(move), onpointerenter, onpointerleave: () => board.putBack() },
      h("b", {}, first),
      h("span", "score", render(score.text)),
      h("span", "continuation", rest.slice(0, MOVES_SHOWN).join(" ")),
    );
  }

  function share() {
    /** @param {string} heading @param {string} text @param {string} label */
    const field = (heading, text, label) => h("div", "field-label", heading, copyable(text, label));
    const link = urlOf(addressOf("analysis", game, position(), { side: sideOf(board) }));
    openDialog(
      t("Share"),
      field(t("This position"), link, t("Link to this position")),
      moves.length > 0 && field(t("With the moves"), urlOf(currentAddress()), t("Link with the moves")),
      field(t("As position text"), position().position, t("Position text")),
    );
  }

  function renderToolbar() {
    const { outcome, scene: snapshot } = current();
    const setUp = () => navigate(addressOf("editor", game, position(), { side: sideOf(board) }));
    const playOn = () =>
      askNewGame(entry, { ...position(), switches: whole.switches, turn: snapshot.position.turn });
    toolbar.update([
      flipTool(board, save),
      tool("edit", t("Set up"), setUp),
      tool("play", tp("from this position", "Play on"), playOn, !outcome),
      tool("link", t("Share"), share),
    ]);
  }

  renderToolbar();
  board.flip(sideInAddress());
  const facts = h("div", "facts", h("p", "edition", describeRules(entry, whole)), points);
  const parts = [facts, commentary.element, best, list.element, toolbar.element];
  showStudy(
    "analysis",
    t("{game} analysis", { game: shortTitle(entry) }),
    board,
    rulesButton(entry.title, whole.rules),
    parts,
  );
  await go(/^\d+$/.test(askedPly) ? Number(askedPly) : moves.length);
}
