// What a member or the organiser can ask of the server about a tournament. Each request may safely be sent again.

import { countPlayers } from "../../club/tournament-wording.js";
import { redirect } from "../../lib/address.js";
import { download } from "../../lib/dom.js";
import { sentences, t, tp } from "../../lib/i18n.js";
import { after } from "../../lib/lifetime.js";
import { RequestError, request, requestFile } from "../../net/api.js";
import { hideBanner, showBanner } from "../../ui/banner.js";
import { askToConfirm, clearToast, showError } from "../../ui/messages.js";

/** @import { Tournament } from "../../club/types.js" */

const SLOW_MS = 1000;
const FILE_SECONDS = 60;
export const ORGANISER = "/app/club/organiser/tournaments";

export class Commands {
  #reload;

  /** @param {() => unknown} reload */
  constructor(reload) {
    this.#reload = reload;
  }

  /** @param {Tournament} tournament */
  enter({ id }) {
    return this.#attempt(request("PUT", `/app/club/tournaments/${id}/entry`));
  }

  /** @param {Tournament} tournament */
  async withdraw({ id, stage, system }) {
    const text = sentences(
      system === "swiss"
        ? t("You keep your points, and get no more games.")
        : t("You keep your points, and lose the games that you miss."),
      t("You can enter again later."),
    );
    if (
      stage === "entry" ||
      (await askToConfirm(
        t("Withdraw from the tournament?"),
        text,
        tp("from a tournament", "Withdraw"),
        t("Stay in"),
      ))
    )
      await this.#attempt(request("DELETE", `/app/club/tournaments/${id}/entry`));
  }

  /** @param {Tournament} tournament */
  async startRound({ id, stage, round, entrants }) {
    const text = sentences(
      `${countPlayers(entrants)}.`,
      t("The first round begins at once. Others can still enter late."),
    );
    if (
      stage !== "entry" ||
      (await askToConfirm(t("Start the tournament?"), text, tp("button", "Start"), t("Not yet")))
    )
      await this.#attempt(request("POST", `${ORGANISER}/${id}/rounds`, { body: { round: round + 1 } }));
  }

  /** @param {Tournament} tournament */
  async finish({ id }) {
    const text = sentences(
      t("No more rounds are played, and the standings are final."),
      t("This cannot be undone."),
    );
    if (await askToConfirm(t("Finish the tournament now?"), text, t("Finish now"), t("Play on")))
      await this.#attempt(request("POST", `${ORGANISER}/${id}/finish`));
  }

  /** @param {Tournament} tournament */
  async delete({ id }) {
    if (
      !(await askToConfirm(
        t("Delete this tournament?"),
        t("This cannot be undone."),
        t("Delete"),
        t("Keep it"),
      ))
    )
      return;
    try {
      await request("DELETE", `${ORGANISER}/${id}`);
    } catch (error) {
      // Another tab may have deleted it, or a first try whose answer was lost.
      if (!(error instanceof RequestError && error.status === 404)) return showError(error);
    }
    redirect("/club");
  }

  /** @param {Tournament} tournament @param {string} file */
  save({ id, name }, file) {
    const fetching = requestFile("GET", `/app/club/tournaments/${id}/${file}`, { seconds: FILE_SECONDS });
    const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || id;
    return this.#attempt(fetching.then((content) => download(`${stem}-${file}`, content)));
  }

  /** These are tried once: later, they may no longer be wanted. @param {Promise<unknown>} change */
  async #attempt(change) {
    const slow = after(SLOW_MS, () => showBanner(change, t("Sending…")));
    try {
      await change;
      clearToast();
    } catch (error) {
      showError(error);
    } finally {
      clearTimeout(slow);
      hideBanner(change);
    }
    this.#reload();
  }
}
