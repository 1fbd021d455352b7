// A member's line on the home page: who they are, and who challenges them. Its height never changes.

import { hrefOf } from "../lib/address.js";
import { fill, h, set } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";
import { challengeTitle, isFor } from "./challenge-rows.js";
import { onNews } from "./live.js";

/** @import { MemberName } from "./types.js" */

/** @param {MemberName} me */
export function memberLine(me) {
  const [name, detail] = [h("bdi", {}, me.name), h("span", "small", t("To the club"))];
  const line = h(
    "a",
    { class: "member-line", href: hrefOf("/club") },
    icon("people"),
    name,
    detail,
    icon("next"),
  );
  onNews((news) => {
    const waiting = news.challenges.filter((challenge) => isFor(challenge, me.id));
    const several = tn("{count} challenge for you", "{count} challenges for you", waiting.length);
    const call = waiting.length > 1 ? several : waiting.length > 0 && challengeTitle(waiting[0], me.id);
    fill(name, news.me?.name);
    fill(detail, call || t("To the club"));
    set(line, { "data-waiting": waiting.length > 0 });
  });
  return line;
}
