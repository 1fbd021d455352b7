// Asking the browser to keep the games, and saying so when it does not.

import { standingNote } from "../static/js/ui/layout.js";

/** @import { StorageNews } from "./database.js" */

const UNTIL = "Games last until you close this page; Backup on the home page saves them.";
const NOTES = {
  "": "",
  full: `Not saving: the storage is full. ${UNTIL}`,
  refused: `Not saving: this browser refuses storage. ${UNTIL}`,
  failing: `Not saving: the storage is not answering, so earlier games may be missing, from a backup too. ${UNTIL}`,
  newer: "Not saving: a newer Pearwood has your games. Close its tabs, and open it again.",
};

let unsaved = false;
let asked = false;

/** @param {StorageNews} news */
export function onStorageNews({ problem, writing }) {
  if (writing) unsaved = Boolean(problem);
  else if (unsaved) return; // a full storage can still be read
  if (standingNote.textContent !== NOTES[problem]) standingNote.textContent = NOTES[problem];
  standingNote.hidden = !problem;
  // Only once there is a game to keep, since Firefox puts the question to the player.
  if (writing && !problem && !asked) {
    asked = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
