// The pages at /club and under it.

import { identity } from "../../club/session.js";
import { redirect } from "../../lib/address.js";
import { t } from "../../lib/i18n.js";
import { RequestError } from "../../net/api.js";
import { takeSecrets } from "./link-secrets.js";
import { openLobby } from "./lobby.js";
import { openOrganiser } from "./organiser.js";
import { openProfile } from "./profile.js";
import { offerSignInLink } from "./sign-in.js";

/** @import { CatalogueEntry } from "../../types.js" */

/** @param {CatalogueEntry[]} games @param {string} name */
export async function open(games, name) {
  const me = identity()?.me;
  if (name === "organiser") return openOrganiser(games);
  if (name === "profile") return me ? openProfile(me, games) : redirect("/club");
  if (name) throw new RequestError(404, t("there is no such page"));
  takeSecrets();
  await openLobby(games);
  offerSignInLink(games);
}
