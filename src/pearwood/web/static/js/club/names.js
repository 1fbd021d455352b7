// Members, games and ratings by name.

import { hrefOf } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { identity } from "./session.js";

/** @import { CatalogueEntry } from "../types.js" */
/** @import { MemberName, Rating } from "./types.js" */

export const clubName = () => identity()?.name || t("The club");

/** As plain text. @param {MemberName} member */
export function memberLabel({ name, bot }) {
  if (!name) return t("A former member");
  return bot ? t("{name} (bot)", { name }) : name;
}

/** For within a sentence or a button. @param {MemberName} member */
export function memberName({ name, bot }) {
  if (!name) return h("i", "member-name", t("A former member"));
  return h("span", "member-name", h("bdi", {}, name), bot && " ", bot && h("small", "badge", t("bot")));
}

/** A link to their page. @param {MemberName} member @returns {HTMLElement} */
export function memberLink(member) {
  if (!member.name) return memberName(member);
  return h("a", { class: "member-link", href: hrefOf(`/member/${member.id}`) }, memberName(member));
}

/** "1520", or "1520?" while it rests on few games. @param {Rating} rating */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** "+12", "−7" or "±0". @param {number} change */
export const signed = (change) => (change > 0 ? `+${change}` : change < 0 ? `−${-change}` : "±0");

/** @param {string} game @param {CatalogueEntry[]} games */
export const titleOf = (game, games) => games.find((entry) => entry.game === game)?.title ?? game;
