// A game's review: every move judged, with the better move and a second try.

import { MoveList } from "../../components/move-list.js";
import { Tools, tool } from "../../components/toolbar.js";
import { button, h } from "../../lib/dom.js";
import { keepPlace } from "../../lib/storage.js";
import { capital, counted, moveNumber, PLAYERS, shortTitle, winnerOf } from "../../lib/wording.js";
import { RequestError, send } from "../../net/api.js";
import { addressOf, lineOf, sideInAddress } from "../../net/lines.js";
import { showPage } from "../../ui/layout.js";
import { complain } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { fetchLines } from "./analysis.js";
import { createGraph } from "./graph.js";
import { showStudy, Words } from "./layout.js";
import { Sandbox } from "./study-board.js";

/** @import { Offering, Player, Ply, Score } from "../../types.js" */
/** @typedef {{move: string, reason: string}} Advice */
/** @typedef {{ply: number, player: Player, move: string, verdict: string, better: Advice | null, answer: Advice | null, score: Score}} Judged */
/**
 * @typedef {object} Review
 * @property {string} game
 * @property {string} rules
 * @property {string} position
 * @property {Score} score  Of the first position.
 * @property {Judged[]} moves
 * @property {number | null} turning_point
 * @property {Record<Player, Record<string, number>>} faults
 * @property {string} record
 */

const FIRST_WORD_MS = 6000;
const SILENCE_MS = 30_000; // after which the connection is taken for lost
const FAULTLESS_DROP = 0.05;
/** @type {Record<string, string>} */
const VERDICTS = {
  forced: "was forced",
  best: "is best",
  good: "is good",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
};
/** @type {Record<string, string>} */
const PLURALS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" };

/** @param {Offering[]} games @param {string} id */
export async function open(games, id) {
  const progress = h("progress", { max: 1, value: 0, "aria-label": "Progress" });
  const cancel = button("Cancel", () => location.replace(`/game/${id}`));
  showPage(h("main", "dead-end", h("h1", {}, "Looking at every move"), progress, cancel));
  const review = await fetchReview(id, (part) => progress.setAttribute("value", String(part)));
  await showReview(/** @type {Offering} */ (games.find(({ game }) => game === review.game)), id, review);
}

/** Leaving the page hangs up, which ends the server's work. @param {string} id @param {(part: number) => void} onProgress @returns {Promise<Review>} */
async function fetchReview(id, onProgress) {
  const lost = new AbortController();
  let watchdog = setTimeout(() => lost.abort(), FIRST_WORD_MS);
  const { body } = await send("POST", "/app/study/review", { body: { game: id }, signal: lost.signal });
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => lost.abort(), SILENCE_MS);
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new RequestError(0, "the connection was lost");
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.review) return news.review;
      if (news.detail) throw new RequestError(503, news.detail);
      onProgress(news.progress);
    }
  }
}

/** @param {Offering} offering @param {string} id @param {Review} review */
async function showReview({ game, title }, id, review) {
  const { rules, position, moves: judged } = review;
  const moves = judged.map(({ move }) => move);
  const scores = [review.score, ...judged.map(({ score }) => score)];
  const faults = judged.filter(({ better }) => better);
  const first = judged[0]?.player ?? "light";
  let ply = 0;
  let tried = false;

  const words = new Words();
  const sandbox = new Sandbox(game, {
    onMove: judgeTry,
    onCaption: words.caption,
    catchUp: async () => void (tried && (await retry(false))),
  });
  const list = new MoveList(go);
  const tools = new Tools();
  const samples = scores.map(({ chance, text }, at) => {
    const move = judged[at - 1];
    return {
      chance,
      fault: move?.better ? move.verdict : undefined,
      label: `${move ? label(move) : "Start"}, ${text}`,
    };
  });
  const graph = createGraph(samples, go);
  const lineTo = (/** @type {number} */ plies) => ({ rules, position, moves: moves.slice(0, plies) });
  const tallies = PLAYERS.map((player) => {
    const counts = Object.entries(review.faults[player]).map(([fault, count]) =>
      counted(count, fault, PLURALS[fault]),
    );
    return `${capital(player)}: ${counts.join(", ")}.`;
  });

  /** @param {Judged} move */
  function label({ ply, player, move }) {
    return `${moveNumber(ply, first)}${player === "light" ? "." : "…"} ${move}`;
  }

  /** @param {number} to */
  async function go(to) {
    ply = Math.max(0, Math.min(to, moves.length));
    tried = false;
    keepPlace(location.href, { ply });
    list.update(moves, first, ply);
    graph.point(ply);
    renderTools();
    words.caption("", false);
    const move = judged[ply - 1];
    const chances = `${capital(scores[ply].text)}.`;
    if (!move) words.say("The start.", `${chances} ${tallies.join(" ")}`);
    else if (!move.better) words.say(`${label(move)} ${VERDICTS[move.verdict]}.`, chances);
    else {
      const turning = ply === review.turning_point ? ", and the turning point" : "";
      const swing = `Before it: ${scores[ply - 1].text}. After: ${move.score.text}.`;
      const answer = move.answer ? `\nThe best answer, ${move.answer.move}, ${move.answer.reason}.` : "";
      const better = `Better: ${move.better.move} ${move.better.reason}.`;
      words.say(
        `${label(move)} ${VERDICTS[move.verdict]}${turning}.`,
        `${swing}\n${better}${answer}`,
        "wrong",
      );
    }
    await sandbox.show(lineTo(ply), { playable: false });
  }

  /** Goes back to just before the move. @param {boolean} revealing */
  async function retry(revealing) {
    const { player, move, better } = judged[ply - 1];
    tried = false;
    if (!better || !(await sandbox.show(lineTo(ply - 1)))) return;
    if (revealing) {
      sandbox.suggest(better.move);
      words.say(`${better.move} is better.`, `It ${better.reason}.`, "right");
    } else words.say("Try this position again.", `Find a better move for ${player} than ${move}.`);
  }

  /** @param {Ply} made */
  async function judgeTry(made) {
    const { player, better } = judged[ply - 1];
    const view = await sandbox.play(made, false);
    if (!view || !better) return;
    let [good, why] = [true, `It ${better.reason}.`];
    if (made.move !== better.move) {
      words.say(`${made.move}.`, "Let’s see…");
      const [answer] = view.outcome ? [] : ((await fetchLines(lineOf(view), 1).catch(complain)) ?? []);
      if (sandbox.view !== view) return;
      tried = true;
      if (!answer && !view.outcome) return;
      const winner = view.outcome && winnerOf(view.outcome.result);
      const chance = answer?.score.chance ?? (winner ? Number(winner === "light") : 0.5);
      good = (scores[ply - 1].chance - chance) * (player === "light" ? 1 : -1) < FAULTLESS_DROP;
      why = answer ? `The best answer is ${answer.line[0]}: ${answer.score.text}.` : "It ends the game.";
    }
    tried = true;
    if (good) chime(true);
    words.say(
      good ? `Yes, ${made.move} holds.` : `${made.move} falls short too.`,
      why,
      good ? "right" : "wrong",
    );
  }

  function renderTools() {
    const faulty = Boolean(judged[ply - 1]?.better);
    const next = faults.find((fault) => fault.ply > ply) ?? faults[0];
    const analyse = () =>
      location.assign(
        addressOf("analysis", game, lineTo(moves.length), { ply: String(ply), side: sandbox.board.bottom }),
      );
    const save = () => {
      const href = URL.createObjectURL(new Blob([review.record], { type: "text/plain" }));
      h("a", { href, download: `${game}-${id}-review.pgn` }).click();
    };
    tools.update([
      tool("flag", "Next slip", () => go(next.ply), faults.length > 0),
      tool("hint", "Better", () => retry(true), faulty),
      tool("rematch", "Try again", () => retry(false), faulty),
      tool("search", "Analyse", analyse),
      tool("save", "Export", save),
    ]);
  }

  sandbox.board.flip(sideInAddress());
  list.update(moves, first, 0);
  for (const { ply, verdict } of faults) list.mark(ply, verdict);
  const back = h("a", { class: "button quiet rules-button", href: `/game/${id}` }, "Game");
  const summary = h("p", "small summary", tallies.join("\n"));
  showStudy(
    "review",
    `${shortTitle({ title })} review`,
    sandbox.board,
    back,
    sandbox.points,
    words.element,
    graph.element,
    summary,
    list.element,
    tools.element,
  );
  await go(history.state?.ply ?? review.turning_point ?? 0);
}
