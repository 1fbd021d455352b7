// A tournament's page, which follows it live: for its players and the organiser, or with ?projector for a room.

import { followClub } from "../../club/live.js";
import { steadily } from "../../club/redraw.js";
import { tournamentStyles } from "../../club/tournament-wording.js";
import { hrefOf, inAddress } from "../../lib/address.js";
import { h, loadStylesheet } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { every } from "../../lib/lifetime.js";
import { query, RequestError } from "../../net/api.js";
import { cornerButton, showPage } from "../../ui/layout.js";
import { errorMessage } from "../../ui/messages.js";
import { Projector } from "./projector.js";
import { TournamentScreen } from "./screen.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Tournament } from "../../club/types.js" */

const TICK_MS = 250;
const PROJECTOR_STYLES = new URL("../../../css/projector.css", import.meta.url);

/** @param {CatalogueEntry[]} games @param {string} id */
export async function open(games, id) {
  const path = `/app/club/tournaments/${id}`;
  const projecting = inAddress("projector") !== null;
  const styles = projecting ? loadStylesheet(PROJECTOR_STYLES) : tournamentStyles;
  /** @type {Tournament} */
  let latest = await query("GET", path);
  let heardAt = performance.now();
  await styles;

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
      showGone(latest.name, error);
    } finally {
      loading = false;
    }
  };

  const screen = projecting ? new Projector(games, id) : new TournamentScreen(games, reload);
  /** What was last drawn, as text. */
  let drawn = "";
  const draw = steadily(screen.element, () => screen.draw(counted()));
  const counted = () => {
    const { next_round_in: pause } = latest;
    const left = pause === null ? null : Math.max(0, Math.ceil(pause - (performance.now() - heardAt) / 1000));
    return { ...latest, next_round_in: left };
  };
  const redraw = () => {
    const text = JSON.stringify(counted());
    if (text !== drawn) draw();
    drawn = text;
  };
  redraw();
  showPage(screen.element, cornerButton("people", t("Club"), { href: hrefOf("/club") }));
  document.title = `${latest.name} · Pearwood`;
  followClub(reload);
  every(TICK_MS, () => latest.next_round_in !== null && redraw());
}

/** @param {string} name @param {RequestError} error */
function showGone(name, error) {
  const cause = error.status === 404 ? t("The organiser has deleted this tournament.") : errorMessage(error);
  const back = h("a", { class: "button primary", href: hrefOf("/club") }, t("Go to the club"));
  showPage(
    h("main", "message-page tournament-gone", h("h1", {}, h("bdi", {}, name)), h("p", {}, cause), back),
  );
}
