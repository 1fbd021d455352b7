// The dialog that saves "My games" and the progress in lessons and puzzles to one file, and restores them.

import { button, fill, h, set } from "../../lib/dom.js";
import { msg, render, sentences, t, tn } from "../../lib/i18n.js";
import { whileOpen } from "../../lib/lifetime.js";
import { collectProgress, mergeProgress } from "../../lib/progress.js";
import { sentence } from "../../lib/wording.js";
import { query, RequestError, request } from "../../net/api.js";
import { errorMessage, openDialog, toast } from "../../ui/messages.js";
import { batchesOf, downloadBackup, readBackup } from "./backup-file.js";

/** @import { BackupEntry, BackupPage, Omission, RestoredGame, RestoreReport, RestoreStatus } from "../../types.js" */
/** What a task says at its end. @typedef {{notes: string[], problems: string[]}} Summary */
/** How far a restore got, and why no further. @typedef {{games: RestoredGame[], stopped: string}} Progress */
/** @typedef {{games: string[], signal: AbortSignal, onProgress: (done: number, total: number) => void}} Task */

const REQUEST_SECONDS = 60;
const TOO_LARGE = 413;
const PROBLEMS_SHOWN = 3;

/** @type {Record<Omission, (count: number) => string>} */
const OMISSIONS = {
  unjoined: (count) =>
    tn(
      "Left out {count} invitation that nobody has joined.",
      "Left out {count} invitations that nobody has joined.",
      count,
    ),
  called_off: (count) =>
    tn("Left out {count} game that was called off.", "Left out {count} games that were called off.", count),
  damaged: (count) =>
    tn(
      "Left out {count} game that cannot be opened.",
      "Left out {count} games that cannot be opened.",
      count,
    ),
};
/** @type {[RestoreStatus, (count: number) => string][]} */
const STATUSES = [
  ["added", (count) => tn("Restored {count} game.", "Restored {count} games.", count)],
  ["advanced", (count) => tn("Brought {count} game up to date.", "Brought {count} games up to date.", count)],
  ["present", (count) => tn("You already had {count} game.", "You already had {count} games.", count)],
  [
    "in_play",
    (count) =>
      tn(
        "Left out {count} game that you are still playing here against a friend.",
        "Left out {count} games that you are still playing here against a friend.",
        count,
      ),
  ],
];

/** @param {string[]} games  Their names. @param {() => void} onRestored */
export function askBackup(games, onRestored) {
  const closed = new AbortController();
  const report = h("div", { class: "backup-report", role: "status" });
  // No `accept`: phones disagree on a JSON file's type, and grey out what does not match.
  const file = h("input", { type: "file" });
  const saver = button(
    t("Save a backup"),
    () => run(t("Saving…"), t("Saving was stopped."), save),
    "primary",
  );
  const restorer = button(t("Restore"), () =>
    run(t("Restoring…"), t("Restoring was stopped."), (task) =>
      restore(file.files?.[0], task).finally(onRestored),
    ),
  );
  let busy = false;

  /** @param {boolean} value */
  function setBusy(value) {
    busy = value;
    for (const control of [saver, restorer]) set(control, { "aria-disabled": value });
  }

  /** @param {...HTMLElement} parts */
  function show(...parts) {
    fill(report, ...parts);
    report.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} doing @param {string} stopped @param {(task: Task) => Promise<Summary>} work */
  async function run(doing, stopped, work) {
    if (busy) return;
    setBusy(true);
    const bar = h("progress", { "aria-label": doing });
    show(h("p", {}, doing), bar);
    /** @type {Task["onProgress"]} */
    const onProgress = (done, total) => set(bar, { value: done, max: total });
    const { notes, problems } = await work({ games, signal: closed.signal, onProgress }).catch((error) => ({
      notes: [],
      problems: [closed.signal.aborted ? stopped : errorMessage(error)],
    }));
    setBusy(false);
    if (closed.signal.aborted) return toast([...notes, ...problems].join(" "));
    const warnings = problems.map((text) => h("p", "problem", text));
    show(...(notes.length ? [h("p", {}, notes.join(" "))] : []), ...warnings);
  }

  const about = t(
    "One file holds your games, lessons and puzzles. Restoring it, on any device, removes nothing.",
  );
  const restoring = h("div", "backup-restore", h("label", "field-label", t("A backup file"), file), restorer);
  const dialog = openDialog(t("Backup"), h("p", "small", about), saver, restoring, report);
  dialog.classList.add("backup");
  dialog.addEventListener("close", () => closed.abort());
}

/** @param {Task} task @returns {Promise<Summary>} */
async function save({ games, signal, onProgress }) {
  /** @type {BackupEntry[]} */
  const entries = [];
  /** @type {Omission[]} */
  const leftOut = [];
  for (let after = /** @type {string | null} */ (""); after !== null; ) {
    /** @type {BackupPage} */
    const page = await query("GET", `/app/backup?after=${after}`, { signal, seconds: REQUEST_SECONDS });
    entries.push(...page.games);
    leftOut.push(...page.left_out);
    const done = entries.length + leftOut.length;
    onProgress(done, done + page.remaining);
    after = page.next;
  }
  signal.throwIfAborted();
  const progress = collectProgress(games);
  const studied = Object.values(progress).some((byGame) => Object.keys(byGame).length);
  const saved =
    entries.length || studied
      ? describeSaved(entries.length, studied, downloadBackup(entries, progress))
      : t("There is nothing to save yet.");
  const omissions = Object.entries(OMISSIONS).flatMap(([why, say]) => {
    const { length } = leftOut.filter((omission) => omission === why);
    return length ? [say(length)] : [];
  });
  return { notes: [saved, ...omissions], problems: [] };
}

/** @param {number} games @param {boolean} studied @param {string} file */
function describeSaved(games, studied, file) {
  if (!games) return t("Saved your progress as {file}.", { file });
  if (!studied) return tn("Saved {count} game as {file}.", "Saved {count} games as {file}.", games, { file });
  return tn(
    "Saved {count} game and your progress as {file}.",
    "Saved {count} games and your progress as {file}.",
    games,
    { file },
  );
}

/** @param {File | undefined} file @param {Task} task @returns {Promise<Summary>} */
async function restore(file, task) {
  if (!file) throw new Error(t("choose a backup file first"));
  const backup = await whileOpen(readBackup(file));
  const progress = describeProgress(mergeProgress(backup.progress, task.games));
  const games = describeGames(await restoreGames(backup.games, task), backup.games.length);
  const [notes, problems] = [games.notes.concat(progress.notes), games.problems.concat(progress.problems)];
  return {
    notes: notes.length || problems.length ? notes : [t("There is nothing new in that backup.")],
    problems,
  };
}

/** @param {unknown[]} entries @param {Task} task @returns {Promise<Progress>} */
async function restoreGames(entries, { signal, onProgress }) {
  /** @type {RestoredGame[]} */
  const games = [];
  for (const { count, body } of batchesOf(entries)) {
    if (signal.aborted) return { games, stopped: t("the dialog was closed") };
    onProgress(games.length, entries.length);
    try {
      /** @type {RestoreReport} */
      const { games: done, stopped } = await request("POST", "/app/restore", {
        body,
        seconds: REQUEST_SECONDS,
      });
      games.push(...done);
      if (stopped) return { games, stopped: render(stopped) };
    } catch (error) {
      const tooLarge = count === 1 && error instanceof RequestError && error.status === TOO_LARGE;
      if (!tooLarge) return { games, stopped: errorMessage(error) };
      games.push({ status: "unreadable", problem: msg("it is too large for this server") });
    }
  }
  return { games, stopped: "" };
}

/** @param {Progress} report @param {number} total @returns {Summary} */
function describeGames({ games, stopped }, total) {
  const notes = STATUSES.flatMap(([wanted, say]) => {
    const { length } = games.filter(({ status }) => status === wanted);
    return length ? [say(length)] : [];
  });
  const unreadable = games.flatMap(({ problem }, index) =>
    problem
      ? [
          sentence(
            t("game {number} of the file was left out: {cause}", { number: index + 1, cause: problem }),
          ),
        ]
      : [],
  );
  const problems = unreadable.slice(0, PROBLEMS_SHOWN);
  const unlisted = unreadable.length - problems.length;
  if (unlisted)
    problems.push(
      tn("{count} more game could not be read.", "{count} more games could not be read.", unlisted),
    );
  if (stopped) {
    const reached = tn(
      "Stopped after {done} of {count} game.",
      "Stopped after {done} of {count} games.",
      total,
      { done: games.length },
    );
    problems.unshift(
      sentences(reached, sentence(stopped), t("Restore this file again later to go on from there.")),
    );
  }
  return { notes, problems };
}

/** @param {ReturnType<typeof mergeProgress>} merged @returns {Summary} */
function describeProgress({ lessons, puzzles, readable, stored }) {
  const gained = [];
  if (lessons)
    gained.push(
      tn("Added {count} lesson to your progress.", "Added {count} lessons to your progress.", lessons),
    );
  if (puzzles)
    gained.push(
      tn("Added {count} puzzle to your progress.", "Added {count} puzzles to your progress.", puzzles),
    );
  const problems = [];
  if (!readable) problems.push(t("Some of the progress in that file cannot be read."));
  if (!stored) problems.push(t("This browser would not store your progress in lessons and puzzles."));
  return { notes: stored ? gained : [], problems };
}
