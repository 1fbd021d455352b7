// What a stranger sees of a members-only club, at any address. Once they are in, that address opens.

import { clubName } from "../../club/names.js";
import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showPage } from "../../ui/layout.js";
import { takeSecrets } from "./link-secrets.js";
import { otherPeople } from "./people.js";
import { askSignIn, joinForm, offerSignInLink } from "./sign-in.js";

/** @import { CatalogueEntry } from "../../types.js" */

/** @param {CatalogueEntry[]} games */
export function open(games) {
  takeSecrets();
  showPage(
    h(
      "main",
      "club narrow",
      h("h1", {}, h("bdi", {}, clubName())),
      h("p", {}, t("This club is for its members. To join, you need its invitation code.")),
      otherPeople(),
      h("div", "club-card", joinForm(games, t("Join"))),
      button(t("I have a profile already"), () => askSignIn(games)),
    ),
  );
  offerSignInLink(games);
}
