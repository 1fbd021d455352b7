// The dialog that reads records into "My games".

import { definitionOf } from "../../games/index.js";
import { navigate } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { t, tn, tp } from "../../lib/i18n.js";
import { tabStorage } from "../../lib/storage.js";
import { request } from "../../net/api.js";
import { choice, form, row, select } from "../../ui/forms.js";
import { openDialog, toast } from "../../ui/messages.js";

/** @import { CatalogueEntry } from "../../types.js" */

const IMPORT_SECONDS = 60;

/** @param {CatalogueEntry[]} games @param {() => void} onImported */
export function askImport(games, onImported) {
  const file = h("input", { type: "file", accept: ".pgn,.txt,text/plain", onchange: () => prefer("file") });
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
    source.hidden = !file.files?.length || !text.value.trim();
    const chosen = source.hidden ? (file.files?.length ? "file" : "text") : latest;
    for (const option of source.querySelectorAll("input")) option.checked = option.value === chosen;
  }

  const presets = games.flatMap(({ game, title, presets }) =>
    Object.keys(presets).map((name) => [name, name === game ? title : t("{game}, classic", { game: title })]),
  );
  const rules = select({ "": t("As the record says"), ...Object.fromEntries(presets) });
  const send = async (/** @type {FormData} */ data) => {
    const chosenFile = data.get("source") === "file" && file.files?.[0];
    const { ids } = await request("POST", `/app/import${rules.value ? `?rules=${rules.value}` : ""}`, {
      body: chosenFile || new Blob([text.value]),
      seconds: IMPORT_SECONDS,
    });
    if (!chosenFile) tabStorage.write("import", null);
    if (ids.length === 1) return navigate(`/game/${ids[0]}`);
    dialog.close();
    toast(tn("Imported {count} game.", "Imported {count} games.", ids.length));
    onImported();
  };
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
