// Making a profile, and bringing one to this device.

import { noteArrival } from "../../club/arrival.js";
import { guestHasProgress } from "../../club/progress.js";
import { holdPage, identity, reopen } from "../../club/session.js";
import { h } from "../../lib/dom.js";
import { sentences, t, tn } from "../../lib/i18n.js";
import { isTemporary, request } from "../../net/api.js";
import { choice, form } from "../../ui/forms.js";
import { openDialog } from "../../ui/messages.js";
import { forgetSecret, secretOf } from "./link-secrets.js";
import { askForm, field, nameInput } from "./parts.js";
import { showRecoveryCode } from "./recovery-code.js";

/** @import { CatalogueEntry } from "../../types.js" */
/** @import { Identity, NewProfile } from "../../club/types.js" */

/** @param {string} label */
const codeInput = (label, value = "") =>
  field(
    label,
    h("input", {
      name: "code",
      value,
      required: true,
      maxlength: 100,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
  );

/** Nothing, if the guest has nothing. @param {CatalogueEntry[]} games */
function adoptionField(games) {
  const { me, guest_games: count } = /** @type {Identity} */ (identity());
  const progress = guestHasProgress(games.map(({ game }) => game));
  if (!count && !progress) return null;
  const question = sentences(
    count > 0 && tn("A guest has played {count} game here.", "A guest has played {count} games here.", count),
    progress && t("A guest has done lessons or puzzles here."),
    t("Was that you?"),
  );
  return choice(question, "adopt", me ? "no" : "yes", { yes: t("Yes, take it along"), no: t("No") });
}

/** Holds the page for as long as a dialog is open. @param {HTMLDialogElement} dialog */
const holding = (dialog) => dialog.addEventListener("close", holdPage());

/** @param {CatalogueEntry[]} games @param {string} label  Of its button. */
export function joinForm(games, label) {
  let unanswered = false;
  const join = async (/** @type {FormData} */ data) => {
    const adopt = data.get("adopt") === "yes";
    const body = { name: data.get("name"), code: data.get("code") ?? undefined, adopt };
    const release = holdPage();
    noteArrival({ adopt, codeUnseen: true });
    try {
      /** @type {NewProfile} */
      const { me, recovery_code: code } = await request("POST", "/app/club/profiles", { body });
      noteArrival({ adopt, codeUnseen: true }, me?.id);
      forgetSecret("code");
      if (await showRecoveryCode(code, String(me?.name))) noteArrival({ adopt, codeUnseen: false }, me?.id);
      reopen();
      element.closest("dialog")?.close();
    } catch (error) {
      unanswered ||= isTemporary(error);
      if (!unanswered) noteArrival(null);
      throw error;
    } finally {
      release();
    }
  };
  const element = form(
    join,
    label,
    nameInput(t("Your name")),
    h("p", "small", t("Everyone in the club sees it. A first name or a nickname is enough.")),
    identity()?.members_only && codeInput(t("Invitation code"), secretOf("code")),
    adoptionField(games),
  );
  return element;
}

/** @param {CatalogueEntry[]} games */
export function askNewProfile(games) {
  const dialog = openDialog(t("Make a profile"), joinForm(games, t("Make my profile")));
  holding(dialog);
  dialog.querySelector("input")?.focus({ preventScroll: true });
}

/** @param {string} code @param {boolean} adopt */
async function signIn(code, adopt) {
  noteArrival({ adopt, codeUnseen: false });
  /** @type {Identity} */
  const { me } = await request("POST", "/app/club/sign-in", { body: { code, adopt } }).catch((error) => {
    if (!isTemporary(error)) noteArrival(null);
    throw error;
  });
  noteArrival({ adopt, codeUnseen: false }, me?.id);
  forgetSecret("signin");
  reopen();
}

/** @param {CatalogueEntry[]} games */
export function askSignIn(games) {
  const send = (/** @type {FormData} */ data) =>
    signIn(String(data.get("code")), data.get("adopt") === "yes");
  const help = t(
    "No code? Get a link under “My profile” on your other device, or ask the organiser for one.",
  );
  const fields = [codeInput(t("Recovery code or sign-in code")), h("p", "small", help), adoptionField(games)];
  holding(askForm(t("Sign in"), t("Sign in"), send, ...fields));
}

/** If a one-time link has brought this tab here. It asks, since anyone can send one. @param {CatalogueEntry[]} games */
export function offerSignInLink(games) {
  const code = secretOf("signin");
  if (!code) return;
  const send = (/** @type {FormData} */ data) => signIn(code, data.get("adopt") === "yes");
  const text = t("This link brings a profile to this device. Use it only if the profile is yours.");
  const dialog = askForm(t("Sign in here?"), t("Sign in"), send, h("p", {}, text), adoptionField(games));
  dialog.addEventListener("close", () => forgetSecret("signin"));
  holding(dialog);
}
