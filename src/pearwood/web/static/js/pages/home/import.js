// The dialog that reads records into "My games".

import { definitionOf } from "../../games/index.js";
import { navigate } from "../../lib/address.js";
import { button, h } from "../../lib/dom.js";
import { render, t, tn, tp } from "../../lib/i18n.js";
import { tabStorage } from "../../lib/storage.js";
import { request } from "../../net/api.js";
import { choice, form, row, select } from "../../ui/forms.js";
import { openDialog, toast } from "../../ui/messages.js";
import { helpWith, summary } from "./import-help.js";

/** @import { CatalogueEntry, ImportReport } from "../../types.js" */
/** @import { Ways } from "./import-help.js" */

const IMPORT_SECONDS = 60;

/** @param {CatalogueEntry[]} games @param {() => void} onImported */
export function askImport(games, onImported) {
  /** What the player has said to do with bad games, in the service's words. @type {Set<string>} */
  const repairs = new Set();
  /** The chosen file, with the moves that were mended. @type {Blob | null} */
  let mendedFile = null;
  const onchange = () => {
    mendedFile = null;
    prefer("file");
  };
  const file = h("input", { type: "file", accept: ".pgn,.txt,.csv,.tsv,text/plain", onchange });
  const oninput = () => {
    tabStorage.write("import", text.value); // moves copied from paper must outlast a stray tap or a reload
    prefer("text");
  };
  const placeholder = `[Variant "${games[0].game}"]\n${definitionOf(games[0].game).sampleMoves}`;
  const draft = tabStorage.read("import", "");
  const text = h("textarea", { rows: 5, spellcheck: "false", placeholder, oninput }, draft);
  const source = choice(t("Which of the two?"), "source", "text", {
    file: t("The file"),
    text: t("The text"),
  });
  source.hidden = true;

  /** Where there are both, the later is chosen, and the choice shows. @param {"file" | "text"} latest */
  function prefer(latest) {
    repairs.clear();
    source.hidden = !file.files?.length || !text.value.trim();
    const chosen = source.hidden ? (file.files?.length ? "file" : "text") : latest;
    for (const option of source.querySelectorAll("input")) option.checked = option.value === chosen;
  }

  const presets = games.flatMap(({ game, title, presets }) => [
    ...Object.keys(presets).map((name) => [
      name,
      name === game ? title : t("{game}, classic", { game: title }),
    ]),
    ...Object.entries(definitionOf(game).namedRules ?? {}).map(([rules, name]) => [
      rules,
      `${title}, ${render(name)}`,
    ]),
  ]);
  const rules = select({ "": t("As the record says"), ...Object.fromEntries(presets) });
  rules.addEventListener("change", () => repairs.clear());

  const send = async (/** @type {FormData} */ data) => {
    const chosenFile = data.get("source") === "file" && (mendedFile ?? file.files?.[0]);
    const query = new URLSearchParams({ repairs: [...repairs].join(" ") || "none" });
    if (rules.value) query.set("rules", rules.value);
    /** @type {ImportReport} */
    const report = await request("POST", `/app/import?${query}`, {
      body: chosenFile || new Blob([text.value]),
      seconds: IMPORT_SECONDS,
    });
    const { bad, warnings, skipped } = report;
    if (bad) {
      const helps = bad.slip || bad.among_others || bad.rules.length > 0;
      showHelp(helps ? helpWith(bad, warnings, ways(Boolean(chosenFile))) : null);
      throw new Error(render(bad.cause));
    }
    const whole = !warnings.length && !skipped.length;
    // Text that was not all taken, or not for certain, stays for another try.
    if (!chosenFile && whole && ![...repairs].some((word) => word.endsWith(":keep")))
      tabStorage.write("import", null);
    finish(report, whole);
  };

  /** @param {ImportReport} report @param {boolean} whole */
  function finish(report, whole) {
    const { ids, analysis } = report;
    const open = () => navigate(analysis ? `/analysis/${analysis}?game=${ids[0]}` : `/game/${ids[0]}`);
    if (whole && ids.length === 1) return open();
    onImported();
    if (whole) {
      dialog.close();
      return toast(tn("Imported {count} game.", "Imported {count} games.", ids.length));
    }
    const onward =
      ids.length === 1
        ? button(t("Open the game"), open, "primary")
        : button(t("Done"), () => dialog.close(), "primary");
    element.replaceWith(...summary(report).flatMap((part) => part || []), h("div", "actions", onward));
    onward.focus({ preventScroll: true });
  }

  /** @param {boolean} fromFile @returns {Ways} */
  const ways = (fromFile) => ({
    mend({ before, after }, move) {
      if (fromFile) mendedFile = new Blob([before, move, after]);
      else {
        text.value = before + move + after;
        tabStorage.write("import", text.value);
      }
      element.requestSubmit();
    },
    repair(word) {
      repairs.add(word);
      element.requestSubmit();
    },
    back(slip) {
      repairs.clear();
      showHelp(null);
      (fromFile ? file : text).focus();
      if (slip && !fromFile)
        text.setSelectionRange(slip.before.length, slip.before.length + slip.typed.length);
    },
    nameOf: (name) => Object.fromEntries(presets)[name] ?? name,
  });

  /** @param {HTMLElement | null} help */
  function showHelp(help) {
    element.querySelector(".import-help")?.remove();
    element.classList.toggle("helping", Boolean(help));
    if (!help) return;
    element.append(help);
    help.tabIndex = -1;
    help.focus({ preventScroll: true });
    element.parentElement?.scrollTo(0, 0);
  }

  const fileField = h("label", "field-label", t("A record file"), file);
  const textField = h("label", "field-label", t("Or paste the moves"), text);
  const element = form(
    send,
    t("Import"),
    fileField,
    textField,
    source,
    row(tp("which of the three", "Game"), rules),
  );
  const dialog = openDialog(t("Import games"), element);
}
