// The organiser's dialogs about members: adding, renaming, signing in, removing and pairing them.

import { memberLabel } from "../../club/names.js";
import { termsFields } from "../../club/terms.js";
import { button, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { RequestError, request } from "../../net/api.js";
import { row } from "../../ui/forms.js";
import { openDialog } from "../../ui/messages.js";
import { showLink } from "../../ui/share-link.js";
import { ORGANISER } from "./organiser-settings.js";
import { askFirst, askForm, nameInput } from "./parts.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Member } from "../../club/types.js" */

/** @param {() => unknown} onDone */
export function askNewMember(onDone) {
  const add = (/** @type {FormData} */ data) =>
    request("POST", `${ORGANISER}/members`, { body: { name: data.get("name") } }).then(onDone);
  const text = t(
    "For someone without a device. They can play on wooden boards, and get a sign-in link later.",
  );
  askForm(t("Add a member"), t("Add"), add, nameInput(t("Name")), h("p", "small", text));
}

/** @param {Member} member @param {() => unknown} onDone */
export function askAboutMember(member, onDone) {
  const [path, name] = [`${ORGANISER}/members/${member.id}`, memberLabel(member)];
  const rename = () => {
    const save = (/** @type {FormData} */ data) =>
      request("PUT", `${path}/name`, { body: { name: data.get("name") } }).then(onDone);
    askForm(t("Rename"), t("Save"), save, nameInput(t("Name"), member.name));
  };
  const link = () => {
    const text = t("It works once, within a day. Give it only to {name}: whoever uses it gets the profile.", {
      name,
    });
    const make = async () => showLink(t("Sign-in link"), text, await request("POST", `${path}/link`));
    const warning = t("This signs {name} out on every device, and ends their recovery code.", { name });
    askFirst(t("Make a sign-in link?"), t("Make it"), make, h("p", {}, warning));
  };
  const remove = () => {
    const send = async () => {
      await request("DELETE", path).catch((error) => {
        if (!(error instanceof RequestError && error.status === 404)) throw error; // else a first try did it
      });
      onDone();
    };
    const text = t(
      "The profile of {name} goes, with its ratings, games and progress. Opponents keep their games.",
      {
        name,
      },
    );
    const finality = h("p", "problem", t("This cannot be undone."));
    askFirst(t("Remove this member?"), t("Remove"), send, h("p", {}, text), finality);
  };
  if (member.organiser) return rename(); // the rest is under "My profile"
  /** @param {string} label @param {() => void} ask */
  const option = (label, ask) =>
    button(label, () => {
      dialog.close();
      ask();
    });
  const dialog = openDialog(
    name,
    option(t("Rename"), rename),
    !member.bot && option(t("Sign-in link"), link),
    option(t("Remove"), remove),
  );
}

/** @param {Member[]} members @param {CatalogueEntry[]} games @param {() => unknown} onDone */
export function askPair(members, games, onDone) {
  const [light, dark] = [0, 1].map(() => {
    const options = members.map((member) => h("option", { value: member.id }, memberLabel(member)));
    return h("select", { required: true }, h("option", { value: "" }, t("Choose…")), ...options);
  });
  const terms = termsFields(games);
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const pair = async () => {
    if (light.value === dark.value) throw new Error(t("choose two different members"));
    const body = { light: light.value, dark: dark.value, ...terms.read(), request: nonce };
    await request("POST", `${ORGANISER}/games`, { body });
    onDone();
  };
  askForm(
    t("Pair two"),
    t("Start the game"),
    pair,
    row(t("Light, first"), light),
    row(t("Dark"), dark),
    terms.element,
  ).classList.add("pair-dialog");
}
