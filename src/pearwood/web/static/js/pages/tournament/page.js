// A tournament's page, which follows it live: for its players and the organiser, or with ?projector for a room.

import { followClub } from "../../club/live.js";
import { whenStill } from "../../club/patch.js";
import { tournamentStyles } from "../../club/tournament-wording.js";
import { inAddress } from "../../lib/address.js";
import { t } from "../../lib/i18n.js";
import { every } from "../../lib/lifetime.js";
import { query, RequestError } from "../../net/api.js";
import { showMessagePage } from "../../ui/layout.js";
import { errorMessage } from "../../ui/messages.js";
import { Projector } from "./projector.js";
import { TournamentScreen } from "./screen.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Tournament } from "../../club/types.js" */

const TICK_MS = 250;

/** @param {CatalogueEntry[]} games @param {string} id */
export async function open(games, id) {
  const path = `/app/club/tournaments/${id}`;
  /** @type {Tournament} */
  let latest = await query("GET", path);
  let heardAt = performance.now();
  await tournamentStyles;

  /** The last state to be drawn, as text. */
  let drawn = "";
  const draw = () => {
    const { next_round_in: pause } = latest;
    const left = pause === null ? null : Math.max(0, Math.ceil(pause - (performance.now() - heardAt) / 1000));
    const tournament = { ...latest, next_round_in: left };
    const text = JSON.stringify(tournament);
    if (text !== drawn) screen.draw(tournament);
    drawn = text;
  };
  const redraw = whenStill(draw);

  // One request at a time, so that answers cannot overtake each other and a busy club cannot starve a slow line.
  let [loading, stale, gone] = [false, false, false];
  const reload = async () => {
    stale = true;
    if (loading || gone) return;
    loading = true;
    try {
      while (stale) {
        stale = false;
        latest = await query("GET", path);
        heardAt = performance.now();
        redraw();
      }
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      gone = true;
      const cause =
        error.status === 404 ? t("The organiser has deleted this tournament.") : errorMessage(error);
      showMessagePage(latest.name, cause);
    } finally {
      loading = false;
    }
  };

  const screen =
    inAddress("projector") === null ? new TournamentScreen(games, reload) : new Projector(games, id);
  draw();
  screen.show();
  document.title = `${latest.name} · Pearwood`;
  followClub(reload);
  every(TICK_MS, () => latest.next_round_in !== null && redraw());
}
