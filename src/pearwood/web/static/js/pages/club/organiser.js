// The organiser's page: the club's settings, its members and its games.

import { gameRow } from "../../club/game-rows.js";
import { followClub } from "../../club/live.js";
import { memberLabel, memberLink } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { steadily } from "../../club/redraw.js";
import { askResult, canSetResult } from "../../club/result-dialog.js";
import { checkIdentity, identity } from "../../club/session.js";
import { h, set } from "../../lib/dom.js";
import { msg, parts, t } from "../../lib/i18n.js";
import { query, saveFile } from "../../net/api.js";
import { GameFeed } from "./game-feed.js";
import { marksOf } from "./member-list.js";
import { askAboutMember, askNewMember, askPair } from "./organiser-members.js";
import { askAccess, askClubName, askLimits, ORGANISER, showInvitation } from "./organiser-settings.js";
import { action, linkButton, once, rows, section, setting, showClubPage } from "./parts.js";
import { organiserWarning } from "./people.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { ClubGame, Lobby, Member, Settings } from "../../club/types.js" */

/** @param {CatalogueEntry[]} games */
export async function openOrganiser(games) {
  followClub(checkIdentity); // the command line can make or unmake an organiser at any time
  if (!identity()?.me?.organiser) return explainOrganisers();
  const main = h("main", "club organiser");
  const redraw = steadily(main, () =>
    patch(
      main,
      h("h1", {}, t("Organise")),
      h(
        "div",
        "club-stack",
        organiserWarning(),
        settingsSection(settings, refresh),
        membersSection(lobby, refresh),
      ),
      h("div", "club-stack", gamesSection(lobby, feed, games, refresh)),
    ),
  );
  const feed = new GameFeed({}, redraw);
  /** @returns {Promise<[Settings, Lobby, void]>} */
  const load = () =>
    Promise.all([query("GET", `${ORGANISER}/settings`), query("GET", "/app/club"), feed.load()]);
  let [settings, lobby] = await load();
  const reload = async () => {
    [settings, lobby] = await load();
    redraw();
  };
  const refresh = once(reload);
  redraw();
  showClubPage(main, t("Organise"));
  followClub(reload);
}

function explainOrganisers() {
  const command = h("code", {}, "pearwood organiser NAME");
  const how = msg(
    "Whoever runs the server makes a member the organiser, by typing this on its computer: {command}",
    {
      command,
    },
  );
  const title = t("This page is for the organiser");
  const back = linkButton(t("To the club"), "/club", "primary");
  showClubPage(h("main", "club narrow", h("h1", {}, title), h("p", {}, ...parts(how)), back), title);
}

/** @param {Settings} settings @param {() => unknown} refresh */
function settingsSection(settings, refresh) {
  const { name, members_only } = settings;
  return section(
    "settings",
    t("The club"),
    null,
    rows([
      setting(
        name ? t("Its name is {name}.", { name }) : t("It has no name yet."),
        action(t("Name it"), () => askClubName(settings, refresh)),
      ),
      setting(
        members_only ? t("Only members get in.") : t("Anyone who reaches this server can play and join."),
        action(t("Change"), () => askAccess(settings, refresh)),
      ),
      members_only &&
        setting(
          t("Newcomers need the invitation code."),
          action(t("Invite"), () => showInvitation(settings, refresh), "primary"),
        ),
      setting(
        t("How much one person may ask of the server."),
        action(t("Limits"), () => askLimits(settings, refresh)),
      ),
    ]),
  );
}

/** @param {Lobby} lobby @param {() => unknown} refresh */
function membersSection({ members }, refresh) {
  const row = (/** @type {Member} */ member) => {
    const edit = action(t("Edit"), () => askAboutMember(member, refresh));
    set(edit, { "aria-label": t("Edit {name}", { name: memberLabel(member) }) });
    return h(
      "li",
      { class: "member-row", "data-key": member.id, "data-here": member.here },
      h("div", "member-marks", memberLink(member), ...marksOf(member)),
      (!member.organiser || member.id === identity()?.me?.id) && edit,
    );
  };
  const add = action(t("Add one"), () => askNewMember(refresh));
  return section("members", t("Members"), add, rows(members.map(row)));
}

/** @param {Lobby} lobby @param {GameFeed} feed @param {CatalogueEntry[]} games @param {() => unknown} refresh */
function gamesSection({ members }, feed, games, refresh) {
  const row = (/** @type {ClubGame} */ game) =>
    gameRow(game, games, {
      action: canSetResult(game) && action(t("Result"), () => askResult(game, refresh)),
    });
  const save = (/** @type {string} */ name) => once(() => saveFile(`${ORGANISER}/${name}`, name));
  const exports = h(
    "div",
    "actions",
    action(t("Export records"), save("games.pgn")),
    action(t("Export a table"), save("games.csv")),
  );
  const pair = members.length > 1 && action(t("Pair two"), () => askPair(members, games, refresh));
  return section("games", t("Games"), pair, exports, ...feed.draw(row));
}
