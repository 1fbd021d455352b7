// The members on the club's page: those who are here, and the others folded away.

import { memberLabel, memberLink } from "../../club/names.js";
import { patch } from "../../club/patch.js";
import { fill, h, set } from "../../lib/dom.js";
import { t, tn, tp } from "../../lib/i18n.js";
import { action, section } from "./parts.js";

/** @import { Member } from "../../club/types.js" */

/** Up to so many, those who are away are shown too. */
const SMALL_CLUB = 8;

/** @param {Member} member */
export const marksOf = ({ organiser, playing }) => [
  organiser && h("small", "badge", t("organiser")),
  playing && h("small", "badge", t("playing")),
];

export class MemberList {
  #here = h("ul", "club-rows");
  #nobody = h("p", "small");
  #summary = h("summary");
  #away = h("ul", "club-rows");
  #fold = h("details", {}, this.#summary, this.#away);
  element = section("members", t("Who is here"), null, this.#here, this.#nobody, this.#fold);
  #drawn = false;
  #me;
  #challenge;

  /** @param {string | undefined} me @param {(member: Member) => void} challenge */
  constructor(me, challenge) {
    this.#me = me;
    this.#challenge = challenge;
  }

  /** @param {Member[]} members */
  update(members) {
    const others = members.filter(({ id }) => id !== this.#me);
    const [here, away] = [true, false].map((wanted) => others.filter(({ here }) => here === wanted));
    patch(this.#here, ...here.map((member) => this.#row(member)));
    patch(this.#away, ...away.map((member) => this.#row(member)));
    fill(this.#nobody, !here.length && t("Nobody else is here just now."));
    fill(this.#summary, tn("{count} member is away", "{count} members are away", away.length));
    this.#fold.hidden = !away.length;
    if (!this.#drawn) this.#fold.open = members.length <= SMALL_CLUB;
    this.#drawn = true;
  }

  /** @param {Member} member */
  #row(member) {
    const challenge = action(tp("button", "Challenge"), () => this.#challenge(member));
    set(challenge, { "aria-label": t("Challenge {name}", { name: memberLabel(member) }) });
    return h(
      "li",
      { class: "member-row", "data-key": member.id, "data-here": member.here },
      h("div", "member-marks", memberLink(member), ...marksOf(member)),
      this.#me && challenge,
    );
  }
}
