// The people who share this device.

import { memberName } from "../../club/names.js";
import { control } from "../../club/patch.js";
import { identity, reopen } from "../../club/session.js";
import { button, fill, h } from "../../lib/dom.js";
import { msg, parts, t } from "../../lib/i18n.js";
import { request } from "../../net/api.js";
import { errorMessage, openDialog } from "../../ui/messages.js";
import { askNewProfile, askSignIn } from "./sign-in.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Identity } from "../../club/types.js" */

/** For an organiser, whose powers go to whoever picks up the device. */
export const organiserWarning = () =>
  identity()?.me?.organiser &&
  h(
    "p",
    "caution",
    t("Anyone who uses this device can act as the organiser. If it is shared, sign out when you are done."),
  );

/** A button for each of the others, or nothing. */
export function otherPeople() {
  const { me, profiles, members_only } = /** @type {Identity} */ (identity());
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {string | null} member @param {(string | Node)[]} label */
  const person = (member, label) =>
    control(h("button", "button", h("span", {}, ...label)), () =>
      request("POST", "/app/club/switch", { body: { member } }).then(reopen, (error) =>
        fill(problem, errorMessage(error)),
      ),
    );
  const others = profiles
    .filter(({ id }) => id !== me?.id)
    .map((one) => person(one.id, parts(msg("Play as {name}", { name: memberName(one) }))));
  if (me && !members_only) others.push(person(null, [t("Play as a guest")]));
  return others.length > 0 && h("div", "people", ...others, problem);
}

/** @param {CatalogueEntry[]} games */
export function askWhoPlays(games) {
  /** @param {string} label @param {(games: CatalogueEntry[]) => void} ask */
  const newcomer = (label, ask) =>
    button(label, () => {
      dialog.close();
      ask(games);
    });
  const dialog = openDialog(
    t("Who is playing?"),
    otherPeople(),
    h("p", "small", t("Several people can share this device, each with their own games.")),
    h("div", "actions", newcomer(t("Make a profile"), askNewProfile), newcomer(t("Sign in"), askSignIn)),
    organiserWarning(),
  );
}
