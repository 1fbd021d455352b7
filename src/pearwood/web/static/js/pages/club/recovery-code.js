// The recovery code, which is shown once.

import { CODE_UNSEEN } from "../../club/arrival.js";
import { button, download, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { profileStorage } from "../../lib/storage.js";
import { request } from "../../net/api.js";
import { openDialog } from "../../ui/messages.js";
import { askFirst } from "./parts.js";

/** @param {string} code @param {string} name @returns {Promise<boolean>} Whether they say that they have it. */
export function showRecoveryCode(code, name) {
  const save = () => {
    const text = [t("Recovery code for {name}", { name }), code, location.origin, ""].join("\n");
    download("pearwood-recovery-code.txt", new Blob([text], { type: "text/plain" }));
  };
  const dialog = openDialog(
    t("Your recovery code"),
    h(
      "p",
      {},
      t("Write it down, and keep it secret. It brings your profile to any device, and is shown only now."),
    ),
    h("code", { class: "secret", translate: "no" }, code),
    h(
      "div",
      "actions",
      button(t("Save it"), save),
      button(t("I have it"), () => dialog.close("yes"), "primary"),
    ),
  );
  // A stray tap beside the dialog must not take it away.
  dialog.addEventListener(
    "click",
    (event) => event.target === dialog && event.stopImmediatePropagation(),
    true,
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {string} name @param {() => unknown} [onDone] */
export function askNewRecoveryCode(name, onDone) {
  const renew = async () => {
    profileStorage.write(CODE_UNSEEN, true); // if the answer is lost, the old one may have ended all the same
    const { recovery_code: code } = await request("POST", "/app/club/me/recovery-code");
    showRecoveryCode(code, name).then((kept) => {
      if (kept) profileStorage.write(CODE_UNSEEN, null);
      onDone?.();
    });
  };
  askFirst(t("A new recovery code?"), t("Make it"), renew, h("p", {}, t("The old one then stops working.")));
}
