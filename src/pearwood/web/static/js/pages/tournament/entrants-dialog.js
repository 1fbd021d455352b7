// The organiser's list of the club's members, in which each is entered or withdrawn with one tap.

import { memberLabel } from "../../club/names.js";
import { control, patch } from "../../club/patch.js";
import { countPlayers } from "../../club/tournament-wording.js";
import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { query, request } from "../../net/api.js";
import { icon } from "../../ui/icons.js";
import { errorMessage, openDialog } from "../../ui/messages.js";
import { ORGANISER } from "./commands.js";

/** @import { Lobby, Member, Tournament } from "../../club/types.js" */

export class EntrantsDialog {
  #list = h("ul", "entrant-switches");
  #count = h("span", "small");
  #problem = h("p", { class: "problem", role: "alert" });
  /** In the order in which they were first seen, so that a newcomer moves nobody's row. @type {Map<string, Member>} */
  #members = new Map();
  /** Those for whom a request is under way. @type {Set<string>} */
  #sending = new Set();
  #closed = new AbortController();
  #loading = false;
  #tournament;
  #reload;

  /** @param {Tournament} tournament @param {() => unknown} reload */
  constructor(tournament, reload) {
    this.#tournament = tournament;
    this.#reload = reload;
    const done = button(t("Done"), () => dialog.close(), "primary");
    const footer = h("div", "actions", this.#problem, this.#count, done);
    const hint = h("p", "small", t("Tap a name to enter or withdraw that member."));
    const dialog = openDialog(t("Who plays?"), h("form", {}, hint, this.#list, footer));
    dialog.classList.add("entrants-dialog");
    dialog.addEventListener("close", () => this.#closed.abort());
    this.loadMembers();
  }

  async loadMembers() {
    const { signal } = this.#closed;
    if (signal.aborted || this.#loading) return;
    this.#loading = true;
    try {
      /** @type {Lobby} */
      const { members } = await query("GET", "/app/club", { signal });
      for (const member of members) this.#members.set(member.id, member);
      this.draw(this.#tournament);
    } catch (error) {
      if (!signal.aborted) this.#problem.textContent = errorMessage(error);
    } finally {
      this.#loading = false;
    }
  }

  /** @param {Tournament} tournament */
  draw(tournament) {
    this.#tournament = tournament;
    const entered = new Set(
      tournament.standings.flatMap(({ member, withdrawn }) => (withdrawn ? [] : [member.id])),
    );
    const rows = [...this.#members.values()].map((member) => {
      const { id, here } = member;
      const state = { role: "checkbox", "aria-checked": entered.has(id), "aria-busy": this.#sending.has(id) };
      const label = [icon("check"), h("bdi", {}, memberLabel(member)), here && h("small", {}, t("here"))];
      const toggle = control(h("button", state, ...label), () => this.#set(id, !entered.has(id)));
      return h("li", { "data-key": id }, toggle);
    });
    patch(this.#list, ...rows);
    this.#count.textContent = countPlayers(tournament.entrants);
  }

  /** @param {string} member @param {boolean} entered */
  async #set(member, entered) {
    if (this.#sending.has(member)) return;
    this.#sending.add(member);
    this.#problem.textContent = "";
    this.draw(this.#tournament);
    try {
      await request(entered ? "PUT" : "DELETE", `${ORGANISER}/${this.#tournament.id}/entrants/${member}`);
    } catch (error) {
      this.#problem.textContent = errorMessage(error);
    }
    this.#sending.delete(member);
    this.draw(this.#tournament);
    this.#reload();
  }
}
