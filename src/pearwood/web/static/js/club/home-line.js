// A member's line on the home page: who they are, and who challenges them. Its height never changes.

import { hrefOf } from "../lib/address.js";
import { fill, h, set } from "../lib/dom.js";
import { msg, parts, t, tn } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";
import { isFor } from "./challenge-rows.js";
import { onNews } from "./live.js";
import { memberLabel } from "./names.js";

/** @import { Challenge, MemberName } from "./types.js" */

/** @param {MemberName} me */
export function memberLine(me) {
  const [name, detail] = [h("bdi", {}, me.name), h("span", "small", ...describe([]))];
  const text = h("span", "two-lines", h("strong", {}, name), " ", detail);
  const line = h("a", { class: "member-line", href: hrefOf("/club") }, icon("people"), text, icon("next"));
  onNews((news) => {
    const waiting = news.challenges.filter((challenge) => isFor(challenge, me.id));
    fill(name, news.me?.name);
    fill(detail, ...describe(waiting));
    set(line, { "data-waiting": waiting.length > 0 });
  });
  return line;
}

/** @param {Challenge[]} waiting */
function describe(waiting) {
  if (!waiting.length) return [t("To the club")];
  if (waiting.length > 1)
    return [tn("{count} challenge for you", "{count} challenges for you", waiting.length)];
  return parts(msg("{name} challenges you", { name: h("bdi", {}, memberLabel(waiting[0].by)) }));
}
