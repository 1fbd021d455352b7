// The organiser's dialog that makes a tournament. Its defaults are a tournament worth playing as they are.

import { navigate } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { dayAndMonth, t } from "../lib/i18n.js";
import { request } from "../net/api.js";
import { choice, chosenIn, form, numberOptions, row, select } from "../ui/forms.js";
import { openDialog } from "../ui/messages.js";
import { termsFields } from "./terms.js";
import { describeDuration } from "./tournament-wording.js";

/** @import { CatalogueEntry } from "../types.js" */

const MOST_ROUNDS = 30;
const NAME_LENGTH = 60;
const BY_HAND = "by-hand";

/** @param {number[]} seconds */
const durations = (...seconds) =>
  Object.fromEntries(seconds.map((count) => [count, describeDuration(count)]));

/** @param {Record<string, string>} options @param {string} value */
const preset = (options, value) => Object.assign(select(options), { value });

/** @param {CatalogueEntry[]} games */
export function askNewTournament(games) {
  // Sent with every try, so that one whose answer was lost makes no second tournament.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const usualName = t("Tournament of {date}", { date: dayAndMonth(new Date()) });
  const name = h("input", {
    name: "name",
    maxlength: NAME_LENGTH,
    placeholder: usualName,
    autocomplete: "off",
  });
  const terms = termsFields(games);
  const system = choice(t("Who plays whom"), "system", "round-robin", {
    "round-robin": t("Round robin"),
    swiss: t("Swiss"),
  });
  const about = h("p", "small");
  const rounds = preset(numberOptions(1, MOST_ROUNDS), "5");
  const cycles = select({ 1: t("Once"), 2: t("Twice") });
  const place = choice(t("The games are played"), "place", "screens", {
    screens: t("On screens"),
    wooden: t("On wooden boards"),
  });
  const noShow = preset(durations(60, 180, 300, 600, 3600), "180");
  const pause = preset({ ...durations(20, 60, 300, 600), [BY_HAND]: t("Until I start the round") }, "20");
  const rows = {
    rounds: row(t("Rounds"), rounds),
    cycles: row(t("Everyone meets"), cycles),
    noShow: row(t("Time to turn up"), noShow),
  };
  const rare = h(
    "details",
    {},
    h("summary", {}, t("More options")),
    place,
    rows.cycles,
    rows.noShow,
    row(t("Break between rounds"), pause),
  );

  const closed = new AbortController(); // whoever has stopped waiting must not be taken away later
  const create = async () => {
    const body = {
      ...terms.read(),
      name: name.value.trim() || usualName,
      system: chosenIn(system),
      rounds: Number(rounds.value),
      cycles: Number(cycles.value),
      wooden: chosenIn(place) === "wooden",
      no_show_seconds: Number(noShow.value),
      pause_seconds: pause.value === BY_HAND ? null : Number(pause.value),
      request: key,
    };
    const { id } = await request("POST", "/app/club/organiser/tournaments", { body, signal: closed.signal });
    navigate(`/tournament/${id}`);
  };
  const fields = [row(t("Name"), name), terms.element, system, about, rows.rounds, rare];
  const element = form(create, t("Create"), ...fields);
  const update = () => {
    const swiss = chosenIn(system) === "swiss";
    about.textContent = swiss
      ? t("Each round, players with about the same points meet. Good for more than 8 players.")
      : t("Everyone plays everyone. Good for up to 8 players.");
    rows.rounds.hidden = !swiss;
    rows.cycles.hidden = swiss;
    rows.noShow.hidden = chosenIn(place) === "wooden";
  };
  // At wooden boards, a mistyped result should be put right before the next round is paired from it.
  place.addEventListener("change", () => {
    pause.value = chosenIn(place) === "wooden" ? BY_HAND : "20";
  });
  element.addEventListener("change", update);
  update();
  const dialog = openDialog(t("New tournament"), element);
  dialog.classList.add("new-tournament");
  dialog.addEventListener("close", () => closed.abort());
}
