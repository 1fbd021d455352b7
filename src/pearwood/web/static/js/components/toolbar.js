import { fill, h, set } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../ui/icons.js";

/** @import { IconName } from "../ui/icons.js" */
/** @typedef {{icon: IconName, label: string, enabled: boolean, act: () => unknown}} Tool */

/** @param {IconName} icon @param {string} label @param {() => unknown} act @returns {Tool} */
export const tool = (icon, label, act, enabled = true) => ({ icon, label, act, enabled });

/** The row of buttons under the game. They outlive each update, so the focus stays where it is. */
export class Toolbar {
  element = h("div", { class: "toolbar", role: "group", "aria-label": t("Actions") });
  /** @type {Tool[]} */
  #tools = [];

  /** @param {Tool[]} tools */
  update(tools) {
    this.#tools = tools;
    const { children } = this.element;
    while (children.length > tools.length) children[tools.length].remove();
    for (const [index, tool] of tools.entries()) {
      const onclick = () => this.#tools[index].enabled && this.#tools[index].act();
      const button = children[index] ?? this.element.appendChild(h("button", { onclick }));
      set(button, { "aria-disabled": !tool.enabled });
      if (button.textContent !== tool.label) fill(button, icon(tool.icon), tool.label);
    }
  }
}
