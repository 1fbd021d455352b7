// The dialog that starts a game. Its defaults are a game worth starting as they are.

import { h } from "../lib/dom.js";
import { msg, parts, sentences, t, tp } from "../lib/i18n.js";
import { browserStorage, profileStorage } from "../lib/storage.js";
import { BOT_PREFIX } from "../lib/wording.js";
import { MATCH_ME, startGame } from "../net/api.js";
import { backEnd } from "../net/back-end.js";
import { addressOf, fetchLineStateOnce } from "../net/lines.js";
import { choice, form, nameField } from "../ui/forms.js";
import { openDialog } from "../ui/messages.js";
import { clockField } from "./clock-field.js";
import { countingSwitch } from "./counting-switch.js";
import { HeadStartPicker } from "./head-start.js";
import { houseRules } from "./house-rules.js";
import { levelPicker } from "./level-picker.js";

/** @import { CatalogueEntry } from "../types.js" */

const DEFAULTS = { against: "computer", side: "light", clock: "none" };

/** @param {CatalogueEntry} entry @param {{rules: string, switches: Record<string, string>, position: string, turn: string}} [from]  To play on from a position. */
export function askNewGame(entry, from) {
  const last = { ...DEFAULTS, ...browserStorage.read("new-game", {}) };
  const opponents = choice(t("Play against"), "against", last.against, {
    computer: t("The computer"),
    local: t("Someone here"),
    friend: t("A friend, by link"),
    ...Object.fromEntries(entry.bots.map((name) => [BOT_PREFIX + name, name])),
  });
  opponents.classList.add("opponents");
  const levels = levelPicker(browserStorage.read("new-game", {}));
  const colours = { light: from ? t("Light") : t("Light, first"), dark: t("Dark"), random: t("Either") };
  const sides = choice(t("You play"), "side", from?.turn ?? last.side, colours);
  const house = houseRules(entry, from);
  const headStart = new HeadStartPicker(entry, house.rules());
  const folds = h("div", "folds", !from && entry.head_starts.length > 0 && headStart.element, house.element);
  const clock = clockField(last.clock);
  const apart = h(
    "div",
    "fields",
    ...(backEnd.remote ? [clock.element, nameField()] : needsServer(entry, from)),
  );

  const closed = new AbortController(); // whoever has stopped waiting must not land in a game later
  const start = async (/** @type {FormData} */ data) => {
    const [against, side] = ["against", "side"].map((name) => String(data.get(name)));
    if (against === "friend" && !backEnd.remote) throw new Error(t("playing by link needs a server"));
    browserStorage.write("new-game", { against, ...levels.chosen(), side, clock: clock.value() });
    const computer = levels.matching() ? MATCH_ME : `level${levels.chosen().level}`;
    const opponent = against === "computer" ? computer : against;
    const game = { rules: house.rules(), position: from?.position, head_start: headStart.wanted, opponent };
    // Other house rules can make an ending of a position that was none.
    if (from && (await fetchLineStateOnce({ rules: game.rules, position: from.position })).outcome) {
      throw new Error(t("under these rules the game is already over in this position"));
    }
    if (against !== "friend")
      return startGame({ ...game, side: against === "local" ? "light" : side }, closed.signal);
    profileStorage.write("name", data.get("name"));
    return startGame({ ...game, side, name: data.get("name"), clock: clock.read() }, closed.signal);
  };
  const counting = countingSwitch();
  const element = form(
    start,
    tp("button", "Start"),
    opponents,
    levels.element,
    sides,
    apart,
    counting,
    folds,
  );
  const submit = /** @type {HTMLElement} */ (element.querySelector("[type=submit]"));
  const update = () => {
    const data = new FormData(element);
    levels.element.hidden = data.get("against") !== "computer";
    sides.hidden = data.get("against") === "local";
    apart.hidden = data.get("against") !== "friend";
    const startable = backEnd.remote || apart.hidden;
    for (const part of [counting, folds, submit]) part.hidden = !startable;
    sides.hidden ||= !startable;
    const matching = !levels.element.hidden && levels.matching();
    if (!from) headStart.update(String(data.get("against")), matching, house.rules());
  };
  element.addEventListener("change", update);
  update();
  const dialog = openDialog(entry.title, element);
  dialog.classList.add("new-game");
  dialog.addEventListener("close", () => closed.abort());
  submit.focus({ preventScroll: true });
}

/** Where to play by link, when the games are kept on this device. @param {CatalogueEntry} entry @param {{rules: string, position: string}} [from] */
function needsServer({ game }, from) {
  const need = t("To play by link, both devices need a Pearwood server between them.");
  if (!backEnd.friendsAt) {
    const command = h("code", {}, "pearwood serve --host 0.0.0.0");
    const how = msg(
      "This site has none. Anyone with a computer can start one for their home network, with {command}. Or choose “Someone here”, and share this screen.",
      { command },
    );
    return [h("p", {}, need, " ", ...parts(how))];
  }
  const href = backEnd.friendsAt + (from ? addressOf("analysis", game, from) : "/");
  const link = h("a", { class: "button primary", href }, t("Go to the server"));
  return [
    h("p", {}, sentences(need, t("Your games there are kept on {host}.", { host: new URL(href).host }))),
    link,
  ];
}
