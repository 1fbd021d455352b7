// The switch between languages. Each is offered by its own name, for someone who cannot read the present one.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chooseLanguage, LANGUAGES } from "../lib/language.js";
import { openDialog } from "./messages.js";

export function askLanguage() {
  const problem = h("p", { class: "problem", role: "alert" });
  const options = Object.entries(LANGUAGES).map(([code, { name }]) => {
    const current = code === document.documentElement.lang;
    const onclick = () => {
      problem.textContent = "";
      chooseLanguage(code).then(
        () => dialog.close(),
        () => problem.replaceChildren(t("That language did not arrive. Try again.")),
      );
    };
    return h(
      "button",
      { class: `button ${current ? "primary" : ""}`, lang: code, "aria-pressed": current, onclick },
      name,
    );
  });
  const dialog = openDialog(t("Language"), ...options, problem);
  options.find((option) => option.lang === document.documentElement.lang)?.focus();
}
