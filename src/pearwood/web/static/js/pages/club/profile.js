// "My profile": other devices, and taking one's data out or away.

import { exchangeProgress } from "../../club/progress.js";
import { reopen } from "../../club/session.js";
import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { UNSENT } from "../../lib/progress.js";
import { profileStorage } from "../../lib/storage.js";
import { isTemporary, request, saveFile } from "../../net/api.js";
import { showLink } from "../../ui/share-link.js";
import { askFirst, linkButton, once, rows, section, setting, showClubPage } from "./parts.js";
import { askWhoPlays, organiserWarning } from "./people.js";
import { askNewRecoveryCode } from "./recovery-code.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Member } from "../../club/types.js" */

/** @param {Member} me @param {CatalogueEntry[]} games */
export function openProfile(me, games) {
  // If the server refuses the progress for good, the browser keeps it.
  const sendProgress = () =>
    exchangeProgress(
      me.id,
      games.map(({ game }) => game),
    ).catch((error) => isTemporary(error) && Promise.reject(error));
  const save = once(() =>
    sendProgress().then(() => saveFile("/app/club/me/export", "pearwood-profile.json")),
  );
  const devices = [
    setting(t("Play on another phone or computer too."), button(t("Get a link"), once(showDeviceLink))),
    setting(
      t("Have you lost your recovery code?"),
      button(t("New code"), () => askNewRecoveryCode(me.name)),
    ),
    setting(
      t("Share this device with someone."),
      button(t("Switch"), () => askWhoPlays(games)),
    ),
    setting(
      t("Take your profile off this device."),
      button(t("Sign out"), () => askSignOut(me, sendProgress)),
    ),
  ];
  const data = [
    setting(t("See your ratings and games."), linkButton(t("My page"), `/member/${me.id}`)),
    setting(t("Save all that the club has of yours."), button(t("Export"), save)),
    setting(
      t("Leave the club for good."),
      button(t("Delete"), () => askDelete(me)),
    ),
  ];
  const main = h(
    "main",
    "club narrow",
    h("h1", {}, h("bdi", {}, me.name)),
    organiserWarning(),
    section("devices", t("Devices"), null, rows(devices)),
    section("data", t("Your data"), null, rows(data)),
  );
  showClubPage(main, t("My profile"));
}

async function showDeviceLink() {
  const text = t(
    "Open this on your other device within ten minutes. It works once, and whoever uses it gets your profile.",
  );
  showLink(t("Play on another device"), text, await request("POST", "/app/club/me/link"));
}

/** @param {Member} me @param {() => Promise<unknown>} sendProgress */
function askSignOut(me, sendProgress) {
  const signOut = async () => {
    await sendProgress();
    await request("DELETE", `/app/club/profiles/${me.id}`);
    reopen();
  };
  const text = t("To come back, you will need your recovery code, or a link from another of your devices.");
  askFirst(t("Sign out?"), t("Sign out"), signOut, h("p", {}, text));
}

/** @param {Member} me */
function askDelete(me) {
  const remove = async () => {
    // Without the mark, the next page clears this browser even if the answer is lost.
    const mark = profileStorage.read(UNSENT, null);
    profileStorage.write(UNSENT, null);
    await request("DELETE", `/app/club/me/${me.id}`).catch((error) => {
      if (!isTemporary(error)) profileStorage.write(UNSENT, mark);
      throw error;
    });
    reopen();
  };
  const text = t(
    "The profile of {name} goes, with its ratings, games and progress. Opponents keep their games, without your name.",
    { name: me.name },
  );
  const finality = h("p", "problem", t("This cannot be undone."));
  askFirst(t("Delete your profile?"), t("Delete"), remove, h("p", {}, text), finality);
}
