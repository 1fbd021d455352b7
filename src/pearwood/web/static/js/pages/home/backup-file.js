// A backup file as a whole: written, read and cut into batches. The back end checks each game.

import { download } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isObject } from "../../lib/progress.js";

/** @import { BackupEntry } from "../../types.js" */

const HEADER = { format: "pearwood-backup", version: 1 };
const BATCH_GAMES = 25;
const BATCH_CHARACTERS = 200_000; // a longer game goes alone
const damaged = () => new Error(t("that backup is damaged or incomplete"));

/** The latest games come first, and so come back first. @param {BackupEntry[]} games @param {object} progress @returns The file's name. */
export function downloadBackup(games, progress) {
  const now = new Date();
  const localDate = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const name = `pearwood-backup-${localDate}.json`;
  const backup = { ...HEADER, games: [...games].sort((a, b) => b.updated - a.updated), progress };
  download(name, new Blob([JSON.stringify(backup, null, 1), "\n"], { type: "application/json" }));
  return name;
}

/** @param {File} file @returns {Promise<{games: unknown[], progress: unknown}>} */
export async function readBackup(file) {
  const notABackup = new Error(t("that is not a Pearwood backup. For a game’s record, use Import"));
  // A video that was chosen by mistake is not read whole.
  const start = (await textOf(file.slice(0, 1000))).trim();
  if (!start) throw new Error(t("that file is empty"));
  if (!start.startsWith("{")) throw notABackup;
  const text = await textOf(file);
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw start.includes(HEADER.format) ? damaged() : notABackup;
  }
  const { format, version, games, progress } = backup;
  if (format !== HEADER.format) throw notABackup;
  if (!Number.isInteger(version) || version < 1) throw damaged();
  if (version > HEADER.version)
    throw new Error(t("that backup is from a later version of Pearwood; update this one to restore it"));
  if (!Array.isArray(games)) throw damaged();
  return { games, progress };
}

/** @param {Blob} blob */
const textOf = (blob) =>
  blob.text().catch(() => Promise.reject(new Error(t("that file cannot be read; choose it again"))));

/** Each batch is a small backup of its own. @param {unknown[]} games @returns {Generator<{count: number, body: Blob}>} */
export function* batchesOf(games) {
  /** @type {unknown[]} */
  let batch = [];
  let size = 0;
  const packed = () => ({
    count: batch.length,
    body: new Blob([JSON.stringify({ ...HEADER, games: batch })]),
  });
  for (const game of games.map(flattened)) {
    const { length } = JSON.stringify(game);
    if (batch.length === BATCH_GAMES || (batch.length && size + length > BATCH_CHARACTERS)) {
      yield packed();
      [batch, size] = [[], 0];
    }
    batch.push(game);
    size += length;
  }
  if (batch.length) yield packed();
}

/** No field of a game is nested, and one nested deeply enough would spoil its whole batch. @param {unknown} game */
const flattened = (game) =>
  isObject(game)
    ? Object.fromEntries(Object.entries(game).filter(([, value]) => typeof value !== "object"))
    : null;
