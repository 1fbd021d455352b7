// A game's review: every move judged, with the better move and a second try.

import { MoveList } from "../../components/move-list.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { currentAddress, hrefOf, redirect, saveToHistory } from "../../lib/address.js";
import { button, download, h } from "../../lib/dom.js";
import { render, sentences, t, tp } from "../../lib/i18n.js";
import { pageSignal, whileOpen } from "../../lib/lifetime.js";
import { moveNumber, playerName, shortTitle } from "../../lib/wording.js";
import { RequestError, send } from "../../net/api.js";
import { timeLimit } from "../../net/back-end.js";
import { lineOf, sideInAddress } from "../../net/lines.js";
import { cornerButton, showPage } from "../../ui/layout.js";
import { showError } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { analyseRecord } from "./analysis-address.js";
import { createGraph } from "./graph.js";
import { showStudy } from "./layout.js";
import { Refutation } from "./refutation.js";
import { StudyBoard } from "./study-board.js";

/** @import { CatalogueEntry, Ply, Review, ReviewedMove } from "../../types.js" */

const FIRST_RESPONSE_MS = 6000;
const SILENCE_MS = 30_000; // after which the connection is taken for lost

/** @param {CatalogueEntry[]} games @param {string} id */
export async function open(games, id) {
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("Progress") });
  const cancel = button(t("Cancel"), () => redirect(`/game/${id}`));
  showPage(h("main", "message-page", h("h1", {}, t("Looking at every move")), progress, cancel));
  const review = await whileOpen(fetchReview(id, (part) => progress.setAttribute("value", String(part))));
  const entry = /** @type {CatalogueEntry} */ (games.find(({ game }) => game === review.game));
  await showReview(entry, id, review);
}

/** Leaving the page hangs up, which ends the back end's work. @param {string} id @param {(part: number) => void} onProgress @returns {Promise<Review>} */
async function fetchReview(id, onProgress) {
  const lost = new AbortController();
  let watchdog = timeLimit(FIRST_RESPONSE_MS, () => lost.abort());
  pageSignal().addEventListener("abort", () => lost.abort());
  const { body } = await send("POST", "/app/study/review", { body: { game: id }, signal: lost.signal });
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    clearTimeout(watchdog);
    watchdog = timeLimit(SILENCE_MS, () => lost.abort());
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new RequestError(0, t("the connection was lost"));
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.review) return news.review;
      if (news.detail) throw new RequestError(503, render(news.detail));
      onProgress(news.progress);
    }
  }
}

/** @param {CatalogueEntry} entry @param {string} id @param {Review} review */
async function showReview({ game, title }, id, review) {
  const { rules, position, moves: reviewed } = review;
  const moves = reviewed.map(({ move }) => move);
  const scores = [review.score, ...reviewed.map(({ score }) => score)];
  const faults = reviewed.filter(({ better }) => better);
  const first = reviewed[0]?.player ?? "light";
  let ply = 0;
  let tried = false;

  const studyBoard = new StudyBoard(game, judgeTry, () => tried && retry(false));
  const { board, commentary, points } = studyBoard;
  const refutation = new Refutation(studyBoard, renderToolbar);
  const list = new MoveList(go);
  const toolbar = new Toolbar();
  const samples = scores.map(({ chance, text }, at) => {
    const move = reviewed[at - 1];
    const fault = move?.better ? move.verdict : undefined;
    return { chance, fault, label: `${move ? label(move) : t("The start")}, ${render(text)}` };
  });
  const graph = createGraph(samples, go);
  const lineTo = (/** @type {number} */ plies) => ({ rules, position, moves: moves.slice(0, plies) });
  const tallies = review.faults.map(render);

  /** @param {ReviewedMove} move */
  function label({ ply, player, move }) {
    return `${moveNumber(ply, first)}${player === "light" ? "." : "…"} ${move}`;
  }

  /** @param {number} to */
  async function go(to) {
    ply = Math.max(0, Math.min(to, moves.length));
    tried = false;
    saveToHistory(currentAddress(), { ply });
    list.update(moves, first, ply);
    graph.point(ply);
    commentary.caption("", false);
    const move = reviewed[ply - 1];
    if (move)
      commentary.say(render(move.headline), move.remarks.map(render).join("\n"), move.better ? "wrong" : "");
    else commentary.say(t("The start."), sentences(t("{Score}.", { score: review.score.text }), ...tallies));
    const shown = studyBoard.show(lineTo(ply), { playable: false });
    refutation.offer(lineTo(ply), move?.refutation?.line ?? []);
    await shown;
  }

  /** Goes back to just before the move. @param {boolean} revealing */
  async function retry(revealing) {
    const { player, move, better, better_line } = reviewed[ply - 1];
    tried = false;
    if (!better || !(await studyBoard.show(lineTo(ply - 1)))) return;
    if (revealing) {
      studyBoard.suggest(better.move);
      refutation.offer(lineTo(ply - 1), better_line);
      commentary.say(t("{move} is better.", { move: better.move }), render(better.explanation), "right");
    } else
      commentary.say(
        t("Try this position again."),
        t("Find a better move for {player} than {move}.", { player: playerName(player), move }),
      );
  }

  /** @param {Ply} made */
  async function judgeTry(made) {
    const { move, twins, better, best, refutation: known } = reviewed[ply - 1];
    const state = await studyBoard.play(made, false);
    if (!state || !better || !best || !known) return;
    tried = true;
    const [holds, fails] = [t("Yes, {move} holds.", made), t("{move} falls short too.", made)];
    // The review has judged these itself, and a second search might not agree with it.
    if (made.move === better.move) return praise(holds, render(better.explanation));
    if (twins.includes(made.move))
      return commentary.say(fails, t("It is {move} again, turned or mirrored.", { move }), "wrong");
    if (made.move === move) {
      refutation.offer(lineOf(state), known.line);
      return commentary.say(
        t("{move} is the move that was played.", made),
        render(known.explanation),
        "wrong",
      );
    }
    commentary.say(`${made.move}.`, t("Let’s see…"));
    const verdict = await refutation.judge(best);
    if (verdict?.refutation) commentary.say(fails, render(verdict.refutation.explanation), "wrong");
    else if (verdict) praise(holds, t("{Score}.", { score: verdict.score.text }));
  }

  function showWhy() {
    // From the better move's line, as from a try, a press on the board leads back to the search for a move.
    tried ||= board.moves.length > 0;
    refutation.open();
  }

  /** @param {string} headline @param {string} why */
  function praise(headline, why) {
    chime(true);
    commentary.say(headline, why, "right");
  }

  function renderToolbar() {
    const faulty = Boolean(reviewed[ply - 1]?.better);
    const next = faults.find((fault) => fault.ply > ply) ?? faults[0];
    const analyse = () =>
      analyseRecord(game, render(review.record), { ply, side: board.bottom }).catch(showError);
    const save = () =>
      download(`${game}-${id}-review.pgn`, new Blob([render(review.record)], { type: "text/plain" }));
    toolbar.update([
      tool("flag", t("Next slip"), () => go(next.ply), faults.length > 0),
      tool("play", t("Why?"), showWhy, refutation.offered),
      tool("hint", t("Better"), () => retry(true), faulty),
      tool("rematch", tp("toolbar", "Try again"), () => retry(false), faulty),
      tool("search", t("Analyse"), analyse),
      tool("save", t("Export"), save),
    ]);
  }

  board.flip(sideInAddress());
  list.update(moves, first, 0);
  for (const { ply, verdict, headline } of faults) list.mark(ply, verdict, render(headline));
  const back = cornerButton("previous", t("Game"), { href: hrefOf(`/game/${id}`) });
  const summary = h("p", "small summary", tallies.join("\n"));
  const parts = [
    points,
    commentary.element,
    refutation.element,
    graph.element,
    summary,
    list.element,
    toolbar.element,
  ];
  showStudy("review", t("{game} review", { game: shortTitle({ title }) }), board, back, parts);
  await go(history.state?.ply ?? review.turning_point ?? 0);
}
