import { isCounting, onCountingChanged, setCounting } from "../lib/counting.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** The switch for "Count it yourself". It acts at once, also inside a form. */
export function countingSwitch() {
  const name = h("strong", {}, t("Count it yourself"));
  const text = h("span", {}, name, " ", h("small", {}, t("Hides sums, locks and landing faces.")));
  const onclick = () => setCounting(!isCounting());
  const element = h("button", { class: "switch", role: "switch", onclick }, text, h("i"));
  const draw = () => element.setAttribute("aria-checked", String(isCounting()));
  draw();
  onCountingChanged(draw);
  return element;
}
