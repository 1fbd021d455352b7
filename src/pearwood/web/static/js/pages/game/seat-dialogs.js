// The dialogs that bring people to a game: inviting, joining, and carrying a seat to another device.

import { button, h } from "../../lib/dom.js";
import { browserStorage } from "../../lib/storage.js";
import { counted, other } from "../../lib/wording.js";
import { query, RequestError, request } from "../../net/api.js";
import { form, nameField } from "../../ui/forms.js";
import { openDialog, showError } from "../../ui/messages.js";
import { copyable, qrCode } from "../../ui/share-link.js";

/** @import { Clock, GameState, Link } from "../../types.js" */

const TAKEN = 409;

/** @param {string} title @param {string} text @param {Link} link */
function showLink(title, text, { link, qr, reachable }) {
  const advice = h(
    "p",
    "problem",
    "For now this link opens only on this computer. To let in other devices on your network, stop Pearwood and start it with ",
    h("code", {}, "pearwood serve --host 0.0.0.0"),
  );
  const row = copyable(link);
  const dialog = openDialog(title, h("p", {}, text), row, reachable ? qrCode(qr) : advice);
  row.querySelector("button")?.focus({ preventScroll: true });
  return dialog;
}

/** @param {GameState} state */
export async function showInvitation({ id, joined }) {
  const link = await query("GET", `/app/games/${id}/invitation`);
  return joined
    ? showLink("Let others watch", "Whoever has this link can watch, but not move.", link)
    : showLink(
        "Invite a friend",
        "Send this link. The first to join plays, and anyone else can watch.",
        link,
      );
}

/** @param {Clock | null} clock */
export function describeClock(clock) {
  if (!clock) return "There is no clock.";
  const { seconds, increment } = clock;
  const time = seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
  return `Each side has ${time}${increment ? `, and ${counted(increment, "second")} more for every move` : ""}.`;
}

/** @param {GameState} state @param {string} title */
export function askToJoin({ id, names, side, clock, rules, game }, title) {
  const join = async (/** @type {FormData} */ data) => {
    const name = String(data.get("name"));
    browserStorage.write("name", name);
    await request("POST", `/api/games/${id}/join`, { body: { name } }).catch(async (error) => {
      if (!(error instanceof RequestError && error.status === TAKEN)) throw error;
      // The seat may have gone to this browser's first try, whose answer was lost.
      if (!(await request("GET", `/app/games/${id}/seat`)).token) throw error;
    });
    location.reload();
  };
  const edition = rules === game ? "" : rules.includes(",") ? ", with house rules" : ", the classic edition";
  const terms = h(
    "p",
    {},
    h("bdi", {}, names[side] || "A friend"),
    ` invites you to ${title}${edition}. You play ${other(side)}. ${describeClock(clock)}`,
  );
  const dialog = openDialog("Join this game?", form(join, "Join", terms, nameField()));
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
  const text = h("p", {}, "This link brings your seat from another device to this one.");
  openDialog("Play on here?", form(takeOver, "Play here", text));
}

/** @param {GameState} state @param {string | null} token @param {Record<string, () => void>} extras  By label. */
export function showMore(state, token, extras) {
  const path = `/app/games/${state.id}`;
  const handOver = async () =>
    showLink(
      "Play on another device",
      "Open this on your other device within ten minutes. Keep it to yourself: whoever uses it gets your seat.",
      await request("POST", `${path}/handover`, { token }),
    );
  const rename = () => {
    const send = async (/** @type {FormData} */ data) => {
      await request("POST", `${path}/name`, { token, body: { name: data.get("name") } });
      browserStorage.write("name", data.get("name"));
      naming.close();
    };
    const naming = openDialog(
      "Your name",
      form(send, "Save", nameField(state.names[state.seat === "dark" ? "dark" : "light"])),
    );
  };
  /** @param {string} label @param {() => unknown} act */
  const choice = (label, act) =>
    button(label, () => {
      dialog.close();
      Promise.resolve(act()).catch(showError);
    });
  const dialog = openDialog(
    "More",
    choice(state.joined ? "Let others watch" : "Invite a friend", () => showInvitation(state)),
    choice("Play on another device", handOver),
    choice("Change my name", rename),
    ...Object.entries(extras).map(([label, act]) => choice(label, act)),
  );
}
