// Challenges in a list, with their answers.

import { sizeNames } from "../components/head-start.js";
import { navigate } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { other, playerName } from "../lib/wording.js";
import { RequestError, request } from "../net/api.js";
import { errorMessage, openDialog } from "../ui/messages.js";
import { memberLabel } from "./names.js";
import { control } from "./patch.js";
import { describeTerms } from "./terms.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @import { Challenge } from "./types.js" */

/** Whether it waits for this member's answer. @param {Challenge} challenge @param {string} me */
export const isFor = ({ to, declined }, me) => to?.id === me && !declined;

/** @param {Challenge} challenge @param {string | undefined} me */
export function challengeTitle({ by, to, declined }, me) {
  if (by.id !== me) {
    const name = memberLabel(by);
    return to ? t("{name} challenges you", { name }) : t("{name} is looking for a game", { name });
  }
  if (!to) return t("Waiting for anyone to accept");
  const name = memberLabel(to);
  return declined ? t("{name} has said no", { name }) : t("Waiting for {name}", { name });
}

/** As the reader would play it. @param {Challenge} challenge @param {boolean} own @param {CatalogueEntry[]} games */
function details(challenge, own, games) {
  const { side, head_start: headStart } = challenge;
  const facts = [describeTerms(challenge, games)];
  if (side !== "random") facts.push(t("You play {player}", { player: playerName(own ? side : other(side)) }));
  if (headStart) {
    const size = sizeNames()[headStart.size];
    facts.push(
      own === (headStart.to === "me")
        ? t("You get a head start ({size})", { size })
        : t("You give a head start ({size})", { size }),
    );
  }
  return facts.join(" · ");
}

/** @param {Challenge} challenge @param {string | undefined} me @param {CatalogueEntry[]} games */
export function challengeRow(challenge, me, games) {
  const { id, by, to, declined } = challenge;
  const own = by.id === me;
  /** @param {string} label @param {(id: string) => Promise<unknown>} act */
  const answer = (label, act, kind = "") =>
    control(h("button", { class: `button ${kind}`, "data-key": label }, label), () => attempt(id, act));
  const answers = own
    ? [answer(declined ? t("Dismiss") : t("Cancel"), dismiss)]
    : [to && answer(t("Decline"), dismiss), answer(t("Accept"), accept, "primary")];
  const title = h("strong", {}, challengeTitle(challenge, me));
  return h(
    "li",
    { class: "challenge", "data-key": id },
    h("p", "row-text", title, h("span", "small", details(challenge, own, games))),
    me && h("div", "row-actions", ...answers),
  );
}

/** @param {string} id */
async function accept(id) {
  await request("POST", `/api/challenges/${id}/accept`);
  navigate(`/game/${id}`);
}

/** @param {string} id */
const dismiss = (id) =>
  request("DELETE", `/api/challenges/${id}`).catch((error) => {
    if (!(error instanceof RequestError && error.status === 404)) throw error; // else it has gone already
  });

/** @type {Set<string>} */
const answering = new Set();

/** A failure gets a dialog, since a toast would be behind the bell's. @param {string} id @param {(id: string) => Promise<unknown>} act */
async function attempt(id, act) {
  if (answering.has(id)) return;
  answering.add(id);
  try {
    await act(id);
  } catch (error) {
    openDialog(t("That did not work"), h("p", { class: "problem", role: "alert" }, errorMessage(error)));
  } finally {
    answering.delete(id);
  }
}
