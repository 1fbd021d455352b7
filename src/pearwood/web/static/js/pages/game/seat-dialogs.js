// The dialogs that bring people to a game: inviting, joining, and carrying a seat to another device.

import { button, h } from "../../lib/dom.js";
import { msg, parts, sentences, t, tn } from "../../lib/i18n.js";
import { profileStorage } from "../../lib/storage.js";
import { other, playerName } from "../../lib/wording.js";
import { isConflict, query, request } from "../../net/api.js";
import { form, nameField } from "../../ui/forms.js";
import { openDialog, showError } from "../../ui/messages.js";
import { showLink } from "../../ui/share-link.js";

/** @import { Clock, GameState } from "../../types.js" */

/** @param {GameState} state */
export async function showInvitation({ id, joined }) {
  const link = await query("GET", `/app/games/${id}/invitation`);
  if (joined)
    return showLink(t("Let others watch"), t("Whoever has this link can watch, but not move."), link);
  const text = t("Send this link. The first to join plays, and anyone else can watch.");
  return showLink(t("Invite a friend"), text, link);
}

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (!clock) return t("There is no clock.");
  const { seconds, increment } = clock;
  const time =
    seconds % 60
      ? tn("Each side has {count} second.", "Each side has {count} seconds.", seconds)
      : tn("Each side has {count} minute.", "Each side has {count} minutes.", seconds / 60);
  return sentences(
    time,
    increment > 0 && tn("Every move adds {count} second.", "Every move adds {count} seconds.", increment),
  );
}

/** @param {GameState} state @param {string} title */
export function askToJoin({ id, names, side, clock, rules, game }, title) {
  const join = async (/** @type {FormData} */ data) => {
    const name = String(data.get("name"));
    profileStorage.write("name", name);
    await request("POST", `/api/games/${id}/join`, { body: { name } }).catch(async (error) => {
      if (!isConflict(error)) throw error;
      // The seat may have gone to this browser's first try, whose answer was lost.
      if (!(await request("GET", `/app/games/${id}/seat`)).token) throw error;
    });
    location.reload();
  };
  const name = h("bdi", {}, names[side] || t("A friend"));
  const invitation = msg("{name} invites you to {game}.", { name, game: title });
  const edition = rules.includes(",") ? t("It is played with house rules.") : t("It is the classic edition.");
  const colour = t("You play {player}.", { player: playerName(other(side)) });
  const terms = h(
    "p",
    {},
    ...parts(invitation),
    " ",
    sentences(rules !== game && edition, colour, describeClock(clock)),
  );
  const dialog = openDialog(t("Join this game?"), form(join, t("Join"), terms, nameField()));
  dialog.querySelector("form")?.querySelector("button")?.focus({ preventScroll: true });
  return dialog;
}

/** @param {string} id @param {string} code */
export function askToTakeOver(id, code) {
  const takeOver = async () => {
    await request("POST", `/app/games/${id}/seat`, { token: code });
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  const text = h("p", {}, t("This link brings your seat from another device to this one."));
  openDialog(t("Play on here?"), form(takeOver, t("Play here"), text));
}

/** @param {GameState} state @param {string | null} token @param {Record<string, () => void>} extras  By label. */
export function showMore(state, token, extras) {
  const path = `/app/games/${state.id}`;
  const handOver = async () =>
    showLink(
      t("Play on another device"),
      t(
        "Open this on your other device within ten minutes. Keep it to yourself: whoever uses it gets your seat.",
      ),
      await request("POST", `${path}/handover`, { token }),
    );
  const rename = () => {
    const send = async (/** @type {FormData} */ data) => {
      await request("POST", `${path}/name`, { token, body: { name: data.get("name") } });
      profileStorage.write("name", data.get("name"));
      naming.close();
    };
    const field = nameField(state.names[state.seat === "dark" ? "dark" : "light"]);
    const naming = openDialog(t("Your name"), form(send, t("Save"), field));
  };
  /** @param {string} label @param {() => unknown} act */
  const choice = (label, act) =>
    button(label, () => {
      dialog.close();
      Promise.resolve(act()).catch(showError);
    });
  // In the club, a profile brings the seat and the name, and its page lists the game for spectators.
  const seating = state.club
    ? []
    : [
        choice(state.joined ? t("Let others watch") : t("Invite a friend"), () => showInvitation(state)),
        choice(t("Play on another device"), handOver),
        choice(t("Change my name"), rename),
      ];
  const dialog = openDialog(
    t("More"),
    ...seating,
    ...Object.entries(extras).map(([label, act]) => choice(label, act)),
  );
}
