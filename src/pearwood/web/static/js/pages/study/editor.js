// The position editor: choose a piece below the board, then the squares that it stands on.

import { describeRules, houseRules } from "../../components/house-rules.js";
import { askNewGame } from "../../components/new-game.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { createBoard, definitionOf } from "../../games/index.js";
import { navigate, parsedAddress, saveToHistory } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { render, t, tp } from "../../lib/i18n.js";
import { other, playerName, sentence, shortTitle } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import * as lines from "../../net/lines.js";
import { form } from "../../ui/forms.js";
import { cornerButton } from "../../ui/layout.js";
import { errorMessage, openDialog } from "../../ui/messages.js";
import { Commentary, flipTool, showStudy, sideOf } from "./layout.js";
import { createPalette, readPieces, writePieces } from "./pieces.js";

/** @import { Arrangement, CatalogueEntry, LineState, Player } from "../../types.js" */
/** @import { Pieces } from "./pieces.js" */
/** @typedef {Pick<LineState, "rules" | "switches"> & {pieces: Pieces, turn: Player, text?: string}} Setup  With its text, once it is a position. */

const STEPS_KEPT = 100;

/** @param {LineState} state @returns {Setup} */
function setupOf({ game, rules, switches, scene: { position } }) {
  const pieces = definitionOf(game).piecesOf(position);
  return { rules, switches, pieces, turn: position.turn, text: position.text };
}

/** @param {Setup} setup @param {AbortSignal} signal @returns {Promise<Arrangement>} */
async function check({ rules, pieces, turn, text }, signal) {
  if (!text) return query("POST", "/app/study/arrangement", { body: { rules, pieces, turn }, signal });
  const { scene: snapshot, outcome } = await lines.fetchLineState({ rules, position: text }, signal);
  return { position: snapshot.position, problem: null, outcome };
}

/** @param {CatalogueEntry} entry */
export async function open(entry) {
  const { game } = entry;
  const fetching = Promise.all([lines.lineStateInAddress(game), lines.fetchLineState({ rules: game })]);
  const [asked, opening] = await fetching;
  const fields = parsedAddress().searchParams;
  const unfinished = fields.has("pieces") && {
    pieces: readPieces(fields.get("pieces") ?? ""),
    turn: fields.get("turn") === "dark" ? "dark" : "light",
    text: undefined,
  };
  /** The last is on the board, and Undo goes back through the others. @type {Setup[]} */
  let steps = history.state?.steps ?? [{ ...setupOf(asked), ...unfinished }];
  /** Null while the server has yet to look at the last step. @type {Arrangement | null} */
  let checked = null;
  let checking = new AbortController();

  const commentary = new Commentary();
  const edition = h("p", "edition");
  const toolbar = new Toolbar();
  const palette = createPalette(game);
  const board = createBoard(game, { onMove() {}, onCaption() {}, onSquare: put });
  const setup = () => steps[steps.length - 1];

  /** @param {Partial<Setup>} edit */
  function change(edit) {
    steps = [...steps, { ...setup(), text: undefined, ...edit }].slice(-STEPS_KEPT);
    update();
  }

  function undo() {
    steps.pop();
    update();
  }

  /** @param {string} square */
  function put(square) {
    const piece = palette.piece(board.bottom);
    const { [square]: standing, ...pieces } = setup().pieces;
    const removes = !piece || JSON.stringify(piece) === JSON.stringify(standing);
    change({ pieces: removes ? pieces : { ...pieces, [square]: piece } });
  }

  /** The address holds the board at every moment, position or not, and without waiting for the server. */
  function save() {
    const { rules, pieces, turn, text } = setup();
    /** @type {Record<string, string>} */
    const placed = text ? {} : { pieces: writePieces(pieces), turn };
    const more = { ...placed, side: sideOf(board) };
    saveToHistory(lines.addressOf("editor", game, { rules, position: text }, more), { steps });
  }

  /** @param {string} [refusal]  Of a step that has been taken back. */
  async function update(refusal) {
    checking.abort();
    checking = new AbortController();
    const { signal } = checking;
    checked = null;
    palette.follow?.(setup().switches);
    save();
    renderToolbar();
    try {
      checked = await check(setup(), signal);
    } catch (error) {
      if (signal.aborted) return;
      if (steps.length === 1) throw error; // the link's own
      steps.pop();
      return update(errorMessage(error));
    }
    const { position, problem, outcome } = checked;
    if (!problem) setup().text = position.text;
    save();
    renderToolbar();
    board.show(position);
    edition.textContent = setup().rules === game ? "" : describeRules(entry, setup());
    const advice = outcome
      ? t("Here the game is already over.")
      : t("Choose a piece below, then its square.");
    if (refusal) commentary.say(t("That cannot be."), refusal, "wrong");
    else if (problem) commentary.say(t("Not a position yet."), sentence(render(problem)), "wrong");
    else commentary.say(t("{Player} to move.", { player: playerName(position.turn) }), advice);
  }

  function renderToolbar() {
    const { rules, switches, turn, text = "" } = setup();
    const line = { rules, position: text };
    const playable = Boolean(text && checked && !checked.outcome);
    const analyse = () => navigate(lines.addressOf("analysis", game, line, { side: sideOf(board) }));
    toolbar.update([
      tool("undo", t("Undo"), undo, steps.length > 1),
      tool("first", t("Reset"), () => change({ pieces: setupOf(opening).pieces, turn: opening.first })),
      tool("trash", t("Clear"), () => change({ pieces: {} })),
      tool("rematch", t("Turn"), () => change({ turn: other(turn) })),
      flipTool(board, save),
      tool("search", t("Analyse"), analyse, Boolean(text)),
      tool(
        "play",
        tp("from this position", "Play on"),
        () => askNewGame(entry, { ...line, switches, turn }),
        playable,
      ),
    ]);
  }

  function showSettings() {
    const house = houseRules(entry, setup());
    const text = h("input", { value: setup().text ?? "", spellcheck: "false" });
    const apply = async () => {
      const state = await lines.fetchLineStateOnce({ rules: house.rules(), position: text.value || null });
      change(text.value ? setupOf(state) : { rules: state.rules, switches: state.switches });
      dialog.close();
    };
    const field = h("label", "field-label", t("Position text"), text);
    const dialog = openDialog(t("Settings"), form(apply, t("Apply"), field, house.element));
  }

  board.flip(lines.sideInAddress());
  const settings = cornerButton("settings", t("Settings"), { onclick: showSettings });
  const parts = [edition, commentary.element, palette.element, toolbar.element];
  showStudy("editor", t("Set up {game}", { game: shortTitle(entry) }), board, settings, parts);
  await update();
}
