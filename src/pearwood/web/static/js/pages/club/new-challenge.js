// The dialog that challenges a member, or anyone.

import { memberLabel } from "../../club/names.js";
import { termsFields } from "../../club/terms.js";
import { HeadStartPicker } from "../../components/head-start.js";
import { houseRules } from "../../components/house-rules.js";
import { fill, h } from "../../lib/dom.js";
import { t, tp } from "../../lib/i18n.js";
import { request } from "../../net/api.js";
import { choice } from "../../ui/forms.js";
import { askForm } from "./parts.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { MemberName } from "../../club/types.js" */

/** @param {CatalogueEntry[]} games @param {MemberName | null} to @param {() => unknown} onSent */
export function askChallenge(games, to, onSent) {
  const terms = termsFields(games);
  const colours = { random: t("Either"), light: t("Light, first"), dark: t("Dark") };
  const folds = h("div", "folds");
  const casual = h("fieldset", "terms-fields", choice(t("You play"), "side", "random", colours), folds);
  let options = optionsOf(games[0]);
  const update = () => {
    const { game, rated } = terms.chosen();
    const entry = /** @type {CatalogueEntry} */ (games.find((one) => one.game === game));
    if (entry !== options.entry || !folds.firstChild) {
      options = optionsOf(entry);
      fill(folds, entry.head_starts.length > 0 && options.headStart.element, options.house.element);
    }
    casual.hidden = casual.disabled = rated;
    options.headStart.update("friend", false, options.house.rules());
  };
  const send = async (/** @type {FormData} */ data) => {
    const chosen = terms.read();
    const { house, headStart } = options;
    const extras = !chosen.rated && {
      rules: house.rules(),
      side: data.get("side"),
      head_start: headStart.wanted,
    };
    await request("POST", "/api/challenges", { body: { ...chosen, ...extras, to: to?.id } });
    onSent();
  };
  const title = to ? t("Challenge {name}", { name: memberLabel(to) }) : t("Challenge anyone");
  const dialog = askForm(title, tp("button", "Challenge"), send, terms.element, casual);
  dialog.addEventListener("change", update);
  update();
}

/** What only a casual game can have. @param {CatalogueEntry} entry */
function optionsOf(entry) {
  const house = houseRules(entry);
  return { entry, house, headStart: new HeadStartPicker(entry, house.rules()) };
}
