import { checkIdentity, identity } from "../../club/session.js";
import { sentences, t } from "../../lib/i18n.js";
import { listen } from "../../lib/lifetime.js";
import { forgetUnsentMove } from "../../lib/storage.js";
import { sentence } from "../../lib/wording.js";
import { describeOutage, query } from "../../net/api.js";
import { backEnd } from "../../net/back-end.js";
import { Connection } from "../../net/connection.js";
import { hideBanner, showBanner } from "../../ui/banner.js";
import { showMessagePage } from "../../ui/layout.js";
import { GameScreen } from "./screen.js";
import { askToTakeOver } from "./seat-dialogs.js";

/** @import { CatalogueEntry } from "../../types.js" */

/** @param {CatalogueEntry[]} games @param {string} id */
export async function open(games, id) {
  const { token } = await query("GET", `/app/games/${id}/seat`);
  // A seat's link, opened where the game already shows.
  if (backEnd.remote) listen(window, "hashchange", () => location.reload());
  /** @type {GameScreen | undefined} */
  let screen;
  /** @type {Connection} */
  const connection = new Connection(id, token, {
    onState(state) {
      hideBanner(connection);
      if (screen) return screen.update(state);
      const entry = /** @type {CatalogueEntry} */ (games.find(({ game }) => game === state.game));
      screen = new GameScreen(entry, state, connection);
      const code = /^#seat=([\w-]+)$/.exec(location.hash)?.[1];
      if (code) askToTakeOver(id, code);
    },
    onLost(cause) {
      if (cause && identity()) checkIdentity(); // the club may have become members-only
      showBanner(connection, sentences(describeOutage(cause), t("Reconnecting…")));
      screen?.render();
    },
    onGone(damage) {
      hideBanner(connection);
      if (damage) return showMessagePage(t("This game cannot be opened"), sentence(damage));
      forgetUnsentMove(id);
      const why = t(
        "It may have been deleted, its invitation may have expired, or the link may be incomplete.",
      );
      showMessagePage(t("This game is not here"), why);
    },
  });
}
