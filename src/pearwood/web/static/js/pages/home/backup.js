// The dialog that saves "My games" and the progress in lessons and puzzles to one file, and restores them.

import { button, fill, h, set } from "../../lib/dom.js";
import { whileOpen } from "../../lib/lifetime.js";
import { counted } from "../../lib/wording.js";
import { query, RequestError, request } from "../../net/api.js";
import { errorMessage, openDialog, toast } from "../../ui/messages.js";
import { batchesOf, downloadBackup, readBackup } from "./backup-file.js";
import { collectProgress, mergeProgress } from "./backup-progress.js";

/** @import { BackupEntry, BackupPage, Omission, RestoredGame, RestoreReport, RestoreStatus } from "../../types.js" */
/** What a task says at its end. @typedef {{notes: string[], problems: string[]}} Summary */
/** @typedef {{games: string[], signal: AbortSignal, onProgress: (done: number, total: number) => void}} Task */

const REQUEST_SECONDS = 60;
const TOO_LARGE = 413;
const PROBLEMS_SHOWN = 3;

/** @type {Record<Omission, [string, string]>} */
const OMISSIONS = {
  unjoined: ["invitation that nobody has joined", "invitations that nobody has joined"],
  called_off: ["game that was called off", "games that were called off"],
  damaged: ["game that cannot be opened", "games that cannot be opened"],
};
/** @type {[RestoreStatus, (games: string) => string][]} */
const STATUSES = [
  ["added", (games) => `Restored ${games}.`],
  ["advanced", (games) => `Brought ${games} up to date.`],
  ["present", (games) => `You already had ${games}.`],
  ["in_play", (games) => `Left out ${games} that you are still playing here against a friend.`],
];

/** @param {string[]} games  Their names. @param {() => void} onRestored */
export function askBackup(games, onRestored) {
  const closed = new AbortController();
  const report = h("div", { class: "backup-report", role: "status" });
  // No `accept`: phones disagree on a JSON file's type, and grey out what does not match.
  const file = h("input", { type: "file" });
  const saver = button("Save a backup", () => run("Saving", save), "primary");
  const restorer = button("Restore", () =>
    run("Restoring", (task) => restore(file.files?.[0], task).finally(onRestored)),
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

  /** @param {string} doing @param {(task: Task) => Promise<Summary>} work */
  async function run(doing, work) {
    if (busy) return;
    setBusy(true);
    const bar = h("progress", { "aria-label": doing });
    show(h("p", {}, `${doing}…`), bar);
    /** @type {Task["onProgress"]} */
    const onProgress = (done, total) => set(bar, { value: done, max: total });
    const { notes, problems } = await work({ games, signal: closed.signal, onProgress }).catch((error) => ({
      notes: [],
      problems: [closed.signal.aborted ? `${doing} was stopped.` : errorMessage(error)],
    }));
    setBusy(false);
    if (closed.signal.aborted) return toast([...notes, ...problems].join(" "));
    const warnings = problems.map((text) => h("p", "problem", text));
    show(...(notes.length ? [h("p", {}, notes.join(" "))] : []), ...warnings);
  }

  const about =
    "One file holds your games, lessons and puzzles. Restoring it, on any device, removes nothing.";
  const restoring = h("div", "backup-restore", h("label", "field-label", "A backup file", file), restorer);
  const dialog = openDialog("Backup", h("p", "small", about), saver, restoring, report);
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
  const contents = [entries.length && counted(entries.length, "game"), studied && "your progress"].filter(
    Boolean,
  );
  const saved = contents.length
    ? `Saved ${contents.join(" and ")} as ${downloadBackup(entries, progress)}.`
    : "There is nothing to save yet.";
  const omissions = Object.entries(OMISSIONS).flatMap(([why, words]) => {
    const { length } = leftOut.filter((omission) => omission === why);
    return length ? [`Left out ${counted(length, ...words)}.`] : [];
  });
  return { notes: [saved, ...omissions], problems: [] };
}

/** @param {File | undefined} file @param {Task} task @returns {Promise<Summary>} */
async function restore(file, task) {
  if (!file) throw new Error("choose a backup file first");
  const backup = await whileOpen(readBackup(file));
  const progress = describeProgress(mergeProgress(backup.progress, task.games));
  const games = describeGames(await restoreGames(backup.games, task), backup.games.length);
  const [notes, problems] = [games.notes.concat(progress.notes), games.problems.concat(progress.problems)];
  return {
    notes: notes.length || problems.length ? notes : ["There is nothing new in that backup."],
    problems,
  };
}

/** @param {unknown[]} entries @param {Task} task @returns {Promise<RestoreReport>} */
async function restoreGames(entries, { signal, onProgress }) {
  /** @type {RestoredGame[]} */
  const games = [];
  for (const { count, body } of batchesOf(entries)) {
    if (signal.aborted) return { games, stopped: "the dialog was closed" };
    onProgress(games.length, entries.length);
    try {
      /** @type {RestoreReport} */
      const { games: done, stopped } = await request("POST", "/app/restore", {
        body,
        seconds: REQUEST_SECONDS,
      });
      games.push(...done);
      if (stopped) return { games, stopped };
    } catch (error) {
      const tooLarge = count === 1 && error instanceof RequestError && error.status === TOO_LARGE;
      if (!tooLarge) return { games, stopped: errorMessage(error) };
      games.push({ status: "unreadable", problem: "it is too large for this server" });
    }
  }
  return { games, stopped: null };
}

/** @param {RestoreReport} report @param {number} total @returns {Summary} */
function describeGames({ games, stopped }, total) {
  const notes = STATUSES.flatMap(([wanted, say]) => {
    const { length } = games.filter(({ status }) => status === wanted);
    return length ? [say(counted(length, "game"))] : [];
  });
  const unreadable = games.flatMap(({ problem }, index) =>
    problem ? [errorMessage(`game ${index + 1} of the file was left out: ${problem}`)] : [],
  );
  const problems = unreadable.slice(0, PROBLEMS_SHOWN);
  const unlisted = unreadable.length - problems.length;
  if (unlisted) problems.push(`${counted(unlisted, "more game")} could not be read.`);
  if (stopped) {
    const reached = `Stopped after ${games.length} of ${counted(total, "game")}.`;
    problems.unshift(
      `${reached} ${errorMessage(stopped)} Restore this file again later to go on from there.`,
    );
  }
  return { notes, problems };
}

/** @param {ReturnType<typeof mergeProgress>} merged @returns {Summary} */
function describeProgress({ lessons, puzzles, readable, stored }) {
  const gained = [lessons && counted(lessons, "lesson"), puzzles && counted(puzzles, "puzzle")].filter(
    Boolean,
  );
  const problems = [];
  if (!readable) problems.push("Some of the progress in that file cannot be read.");
  if (!stored) problems.push("This browser would not store your progress in lessons and puzzles.");
  return {
    notes: stored && gained.length ? [`Added ${gained.join(" and ")} to your progress.`] : [],
    problems,
  };
}
