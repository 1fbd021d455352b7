// The organiser's dialogs about the club: its name, who gets in, the invitation and the limits.

import { button, h } from "../../lib/dom.js";
import { msg, render, t } from "../../lib/i18n.js";
import { profileStorage } from "../../lib/storage.js";
import { request } from "../../net/api.js";
import { choice, row } from "../../ui/forms.js";
import { showLink } from "../../ui/share-link.js";
import { askFirst, askForm, field } from "./parts.js";

/** @import { Link, Message } from "../../types.js" */
/** @import { Limits, Settings } from "../../club/types.js" */
/** @typedef {Link & {code: string}} Invitation */

export const ORGANISER = "/app/club/organiser";

/** @type {Record<keyof Limits, Message>} */
const LIMITS = {
  connections: msg("Open connections"),
  games: msg("New games an hour"),
  searches: msg("Searches by the computer at once"),
  thinking: msg("Seconds of the computer’s thinking, in one go"),
  spectators: msg("Spectators of one game"),
  profiles: msg("New profiles an hour"),
};

/** @type {Partial<Limits>} */
const LEAST = { connections: 10, spectators: 0 };

/** Reads them first, so that what another device has changed meanwhile stays. @param {Partial<Settings>} change */
async function changeSettings(change) {
  const { name, members_only, limits } = await request("GET", `${ORGANISER}/settings`);
  await request("PUT", `${ORGANISER}/settings`, { body: { name, members_only, limits, ...change } });
}

/** @param {Settings} settings @param {() => unknown} onDone */
export function askClubName({ name }, onDone) {
  const save = (/** @type {FormData} */ data) =>
    changeSettings({ name: String(data.get("name")) }).then(onDone);
  const input = h("input", { name: "name", value: name, maxlength: 60, autocomplete: "off" });
  askForm(t("The club"), t("Save"), save, field(t("Name"), input));
}

/** @param {Settings} settings @param {() => unknown} onDone */
export function askAccess({ members_only }, onDone) {
  const save = (/** @type {FormData} */ data) =>
    changeSettings({ members_only: data.get("access") === "members" }).then(onDone);
  const options = { anyone: t("Anyone"), members: t("Members only") };
  const access = choice(t("Who gets in?"), "access", members_only ? "members" : "anyone", options);
  const text = t(
    "With members only, guests can neither play nor watch, and joining takes an invitation code.",
  );
  askForm(t("The club"), t("Save"), save, access, h("p", "small", text));
}

/** @param {Settings} settings @param {() => unknown} onDone */
export function askLimits({ limits }, onDone) {
  const names = /** @type {(keyof Limits)[]} */ (Object.keys(LIMITS));
  const save = (/** @type {FormData} */ data) => {
    const chosen = Object.fromEntries(names.map((name) => [name, Number(data.get(name))]));
    return changeSettings({ limits: { ...limits, ...chosen } }).then(onDone);
  };
  const fields = names.map((name) =>
    row(
      render(LIMITS[name]),
      h("input", { name, type: "number", min: LEAST[name] ?? 1, required: true, value: limits[name] }),
    ),
  );
  const text = t(
    "Each member has these for themselves. Guests share them with everyone at the same address.",
  );
  askForm(t("Limits"), t("Save"), save, h("p", "small", text), ...fields);
}

/** The server keeps only the code's hash, so this browser remembers the code. @param {Settings} settings @param {() => unknown} onDone */
export function showInvitation({ has_code }, onDone) {
  /** @type {Invitation | null} */
  const kept = has_code ? profileStorage.read("invitation", null) : null;
  if (kept) return showCode(kept, onDone);
  askNewCode(
    has_code
      ? t("This browser does not have the present code. A new one ends it, and the members stay.")
      : t("Whoever has the code can join the club."),
    onDone,
  );
}

/** @param {string} text @param {() => unknown} onDone */
function askNewCode(text, onDone) {
  const renew = async () => {
    profileStorage.write("invitation", null); // it may end even if the answer is lost
    const invitation = await request("POST", `${ORGANISER}/invitation`);
    profileStorage.write("invitation", invitation);
    showCode(invitation, onDone);
    onDone();
  };
  askFirst(t("A new invitation code?"), t("Make it"), renew, h("p", {}, text));
}

/** @param {Invitation} invitation @param {() => unknown} onDone */
function showCode(invitation, onDone) {
  const renew = () => {
    dialog.close();
    askNewCode(t("The old one then stops working."), onDone);
  };
  const dialog = showLink(
    t("Invitation code"),
    t("Newcomers type this code, or open the link. It works until a new one is made, on any device."),
    invitation,
    button(t("New code"), renew),
  );
  dialog.querySelector(".copyable")?.before(h("code", { class: "secret", translate: "no" }, invitation.code));
}
