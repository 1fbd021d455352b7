// What a player can ask of the server about the game in hand.

import { picturePanel } from "../../components/picture-panel.js";
import { button } from "../../lib/dom.js";
import { render, t } from "../../lib/i18n.js";
import { after } from "../../lib/lifetime.js";
import { isOver, nameOf, other, PLAYERS, playerName, winnerOf } from "../../lib/wording.js";
import { exportRecord, isConflict, MATCH_ME, request, startGame } from "../../net/api.js";
import { hideBanner, showBanner } from "../../ui/banner.js";
import { askToConfirm, openDialog, showError, toast } from "../../ui/messages.js";

/** @import { Hint, Message, Player, Ply } from "../../types.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { BoardSync } from "./board-sync.js" */

const SLOW_MS = 1000;
const HINT_SECONDS = 30;

export class Actions {
  #sync;
  #outbox;
  #leaving = false;

  /** @param {BoardSync} sync @param {Outbox} outbox @param {string | null} token */
  constructor(sync, outbox, token) {
    this.#sync = sync;
    this.#outbox = outbox;
    this.token = token;
  }

  /** @param {Ply} move */
  async move(move) {
    const sync = this.#sync;
    const { line_version } = sync.state;
    if (move.outcome && winnerOf(move.outcome.result) === other(move.player)) {
      const title = t("This move ends the game, and {player} loses", { player: playerName(move.player) });
      const sure = await askToConfirm(title, render(move.ending), t("Play it anyway"), t("Think again"));
      if (!sure || isOver(sync.state) || sync.state.line_version !== line_version) return sync.view(null);
    }
    this.#outbox.send(move);
  }

  /** For what is about the latest move, which must have arrived first. @param {string} route */
  async postAfterMove(route) {
    if (await this.#moveHasArrived()) await this.post(route, { ply: this.#sync.state.moves.length });
  }

  async resign() {
    const { seat, scenes } = this.#sync.state;
    const player = playerName(scenes[scenes.length - 1].position.turn);
    const text =
      seat === "both" ? t("{Player} gives up this game.", { player }) : t("You give up this game.");
    if (await askToConfirm(t("Resign?"), text, t("Resign"), t("Play on"))) await this.post("resign");
  }

  /** @returns {Promise<{move: Ply, explanation: Message} | undefined>} The hint, unless the game has moved on. */
  async hint() {
    const sync = this.#sync;
    sync.view(null);
    if (!(await this.#moveHasArrived())) return;
    const { id, line_version } = sync.state;
    const options = { token: this.token, seconds: HINT_SECONDS };
    /** @type {Hint | undefined} */
    const answer = await request("POST", `/app/games/${id}/hint`, options).catch((error) => {
      if (!isConflict(error)) showError(error);
    });
    const stands = sync.current && sync.state.line_version === line_version;
    const move = stands ? sync.state.legal.find(({ move }) => move === answer?.move) : undefined;
    return move && answer && { move, explanation: answer.explanation };
  }

  /** The record, and pictures of the board in view. @param {Player} side  At the bottom. */
  share(side) {
    const { state, viewing } = this.#sync;
    // A picture is for others to see, so nobody in it is "You".
    const names = Object.fromEntries(
      PLAYERS.map((player) => [player, nameOf({ ...state, seat: null }, player)]),
    );
    const save = () => {
      dialog.close();
      exportRecord(state.id).catch(showError);
    };
    const pictures = picturePanel({ game: state.id, ply: viewing ?? state.moves.length, side, names });
    const dialog = openDialog(t("Share"), button(t("Export the record"), save), pictures);
  }

  /** The same game again, with the colours swapped. A head start stays with its person. */
  async rematch() {
    if (this.#leaving) return;
    this.#leaving = true;
    const { rules, start, opponent, side, match_me, head_start } = this.#sync.state;
    const from = head_start
      ? { head_start: { size: head_start.size, to: head_start.player === side ? "me" : "opponent" } }
      : { position: start };
    const game = { rules, ...from, opponent: match_me ? MATCH_ME : opponent, side: other(side) };
    this.#leaving = await this.#attempt(startGame(game));
  }

  /** @param {string} route @param {object} [body] @param {string} [method] @returns Whether it was done. */
  post(route, body, method = "POST") {
    const path = `/app/games/${this.#sync.state.id}${route && `/${route}`}`;
    return this.#attempt(request(method, path, { token: this.token, body }));
  }

  /** These are tried once: later, the player may no longer want them. @param {Promise<unknown>} change */
  async #attempt(change) {
    const slow = after(SLOW_MS, () => showBanner(change, t("Sending…")));
    try {
      await change;
      return true;
    } catch (error) {
      showError(error);
      return false;
    } finally {
      clearTimeout(slow);
      hideBanner(change);
    }
  }

  async #moveHasArrived() {
    await this.#sync.catchUp();
    if (this.#sync.pending) toast(t("That has to wait until your move has arrived."));
    return !this.#sync.pending;
  }
}
