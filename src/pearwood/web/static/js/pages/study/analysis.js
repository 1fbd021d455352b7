// The analysis board: move for both sides, with the engine's three best lines.

import { MoveList } from "../../components/move-list.js";
import { askNewGame } from "../../components/new-game.js";
import { rulesButton, showRules, tellRules } from "../../components/rules-dialog.js";
import { Tools, tool } from "../../components/toolbar.js";
import { fill, h } from "../../lib/dom.js";
import { keepPlace } from "../../lib/storage.js";
import { capital, other, shortTitle, winnerOf } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { addressOf, lineOf, sideInAddress, viewInAddress } from "../../net/lines.js";
import { causeOf, openDialog } from "../../ui/messages.js";
import { copyable } from "../../ui/share-link.js";
import { tellEnding } from "../game/narration.js";
import { showStudy, Words } from "./layout.js";
import { Sandbox } from "./study-board.js";

/** @import { Offering, Ply, Score, View } from "../../types.js" */
/** @import { Line } from "../../net/lines.js" */
/** @typedef {{line: string[], score: Score, reason: string}} Best */

const EFFORTS = [0, 1]; // a glance, and then a longer look
const SECONDS_BY_EFFORT = [6, 15]; // after which the request is taken for lost
const MOVES_SHOWN = 8;

/** @param {Line} line @param {number} effort @param {AbortSignal} [signal] @returns {Promise<Best[]>} */
export async function fetchLines(line, effort, signal) {
  return (
    await query("POST", "/app/study/lines", {
      body: { ...line, effort },
      signal,
      seconds: SECONDS_BY_EFFORT[effort],
    })
  ).lines;
}

/** @param {Offering} offering */
export async function open(offering) {
  const { game } = offering;
  const askedPly = new URLSearchParams(location.search).get("ply") ?? "";
  const whole = await viewInAddress(game);
  /** The line, of which the board shows the first `ply` moves. */
  let moves = whole.moves;
  let ply = 0;
  let thinking = new AbortController();

  const words = new Words();
  const sandbox = new Sandbox(game, { onMove: play, onCaption: words.caption });
  const { board } = sandbox;
  const best = h("div", { class: "best-lines", role: "group", "aria-label": "Best moves" });
  const list = new MoveList(go);
  const tools = new Tools();
  const current = () => sandbox.view ?? whole;
  const position = () => ({ rules: whole.rules, position: current().scene.position.text });
  const side = () => (board.bottom === "dark" ? "dark" : "");

  /** The address holds the work at every moment, without waiting for the server. */
  function save() {
    const more = { ply: ply < moves.length ? String(ply) : "", side: side() };
    keepPlace(addressOf("analysis", game, lineOf(whole, moves), more));
  }

  /** @param {number} to */
  async function go(to) {
    ply = Math.max(0, Math.min(to, moves.length));
    leave();
    arrive(await sandbox.show(lineOf(whole, moves.slice(0, ply))));
  }

  /** @param {Ply} move */
  async function play(move) {
    const [before, line] = [moves, [...current().moves, move.move]];
    if (line.some((played, at) => played !== moves[at])) moves = line;
    ply = line.length;
    leave();
    const view = await sandbox.play(move, true);
    if (current().moves.length < line.length) {
      moves = before; // it was refused
      return go(line.length - 1);
    }
    if (view?.legal[0]?.move === "pass") await play(view.legal[0]);
    else arrive(view);
  }

  function leave() {
    thinking.abort();
    fill(best);
    list.update(moves, whole.first, ply);
    save();
  }

  /** @param {View | null} view */
  async function arrive(view) {
    if (!view) return;
    renderTools();
    words.caption("", false);
    if (view.outcome) {
      const winner = winnerOf(view.outcome.result);
      return words.say(winner ? `${capital(winner)} wins.` : "A draw.", tellEnding(view, view.scene));
    }
    const turn = `${capital(view.scene.position.turn)} to move.`;
    words.say(turn, "Thinking…", "", false);
    thinking = new AbortController();
    const { signal } = thinking;
    try {
      for (const effort of EFFORTS) {
        const lines = await fetchLines(lineOf(view), effort, signal);
        const done = effort === EFFORTS.at(-1) || lines.every(({ score }) => score.proven);
        const focused = [...best.children].indexOf(/** @type {Element} */ (document.activeElement));
        fill(best, ...lines.map((line) => lineButton(view, line)));
        /** @type {HTMLElement | undefined} */ (best.children[focused])?.focus();
        words.say(turn, `${lines[0].line[0]} ${lines[0].reason}.`, "", done);
        if (done) return;
      }
    } catch (error) {
      if (!signal.aborted) words.say(turn, causeOf(error));
    }
  }

  /** @param {View} view @param {Best} best */
  function lineButton(view, { line: [first, ...rest], score }) {
    const move = /** @type {Ply} */ (view.legal.find((ply) => ply.move === first));
    const onpointerenter = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && sandbox.suggest(first);
    const onpointerleave = () => board.putBack();
    return h(
      "button",
      { type: "button", onclick: () => play(move), onpointerenter, onpointerleave },
      h("b", {}, first),
      h("span", "score", score.text),
      h("span", "rest", rest.slice(0, MOVES_SHOWN).join(" ")),
    );
  }

  function share() {
    openDialog(
      "Share",
      h(
        "div",
        "field-label",
        "This position",
        copyable(
          location.origin + addressOf("analysis", game, position(), { side: side() }),
          "Link to this position",
        ),
      ),
      moves.length > 0 &&
        h("div", "field-label", "With the moves", copyable(location.href, "Link with the moves")),
      h("div", "field-label", "As position text", copyable(position().position, "Position text")),
    );
  }

  function renderTools() {
    const { outcome, scene } = current();
    const flip = () => {
      board.flip(other(board.bottom));
      save();
    };
    const playOn = () =>
      askNewGame(offering, { ...position(), switches: whole.switches, turn: scene.position.turn });
    tools.update([
      tool("flip", "Flip", flip),
      tool("edit", "Set up", () => location.assign(addressOf("editor", game, position(), { side: side() }))),
      tool("play", "Play on", playOn, !outcome),
      tool("link", "Share", share),
    ]);
  }

  renderTools();
  board.flip(sideInAddress());
  const rules = rulesButton(() => showRules(offering, whole.switches));
  showStudy(
    "analysis",
    `${shortTitle(offering)} analysis`,
    board,
    rules,
    h("div", "facts", h("p", "edition", tellRules(offering, whole)), sandbox.points),
    words.element,
    best,
    list.element,
    tools.element,
  );
  await go(/^\d+$/.test(askedPly) ? Number(askedPly) : moves.length);
}
