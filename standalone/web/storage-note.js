// Asking the browser to keep the games, and saying so when it does not.

import { msg, render, sentences } from "../static/js/lib/i18n.js";
import { LANGUAGE_CHANGED } from "../static/js/lib/language.js";
import { standingNote } from "../static/js/ui/layout.js";

/** @import { StorageNews } from "./database.js" */

const UNTIL = msg("Games last until you close this page; Backup on the home page saves them.");
const NOTES = {
  "": [],
  full: [msg("Not saving: the storage is full."), UNTIL],
  refused: [msg("Not saving: this browser refuses storage."), UNTIL],
  failing: [
    msg("Not saving: the storage is not answering, so earlier games may be missing, from a backup too."),
    UNTIL,
  ],
  newer: [msg("Not saving: a newer Pearwood has your games. Close its tabs, and open it again.")],
};

let unsaved = false;
let asked = false;
/** @type {StorageNews["problem"]} */
let shown = "";

function draw() {
  const note = sentences(...NOTES[shown].map(render));
  if (standingNote.textContent !== note) standingNote.textContent = note;
  standingNote.hidden = !shown;
}

/** @param {StorageNews} news */
export function onStorageNews({ problem, writing }) {
  if (writing) unsaved = Boolean(problem);
  else if (unsaved) return; // a full storage can still be read
  shown = problem;
  draw();
  // Only once there is a game to keep, since Firefox puts the question to the player.
  if (writing && !problem && !asked) {
    asked = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

addEventListener(LANGUAGE_CHANGED, draw);
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
