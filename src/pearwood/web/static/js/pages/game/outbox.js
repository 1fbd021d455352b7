// A move on its way to the server. It is kept in the browser until the game shows what became of it.

import { sentences, t } from "../../lib/i18n.js";
import { after, every } from "../../lib/lifetime.js";
import { forgetUnsentMove, keepUnsentMove, unsentMove } from "../../lib/storage.js";
import { isOver } from "../../lib/wording.js";
import { isConflict, isTemporary, request } from "../../net/api.js";
import { clearToast, errorMessage, showError, toast } from "../../ui/messages.js";

/** @import { GameState, Ply } from "../../types.js" */
/** @import { Connection } from "../../net/connection.js" */
/** @import { BoardSync } from "./board-sync.js" */
/** @import { Unsent } from "../../lib/storage.js" */

const SAY_AFTER_MS = 600;
const RESEND_MS = 1500;
const TRY_SECONDS = 6; // tries overlap, so that a slow one can still arrive

/**
 * @typedef {object} Delivery
 * @property {Unsent} unsent
 * @property {boolean} kept  Whether it would outlast the page.
 * @property {boolean} late
 * @property {boolean} stored  The server has said so, though no state shows it yet.
 * @property {string | null} failure  Why the last try failed; "" if the server was not reached.
 * @property {number[]} timers
 */

export class Outbox {
  /** @type {Delivery | null} */
  #delivery = null;
  #sync;
  #connection;
  #onChange;

  /** @param {BoardSync} sync @param {Connection} connection @param {() => void} onChange */
  constructor(sync, connection, onChange) {
    this.#sync = sync;
    this.#connection = connection;
    this.#onChange = onChange;
  }

  /** A headline and its detail, once the move is taking a while. @returns {[string, string] | null} */
  get note() {
    if (!this.#delivery || this.#delivery.stored) return null;
    const { unsent, kept, late, failure } = this.#delivery;
    const failing = failure !== null || !this.#connection.live;
    if (!late && !failing) return null;
    const { move } = unsent;
    const advice = kept
      ? t("Your move {move} is kept on this device until it gets through.", { move })
      : t("Your move {move} needs this page to stay open.", { move });
    return [failing ? t("Not sent yet") : t("Sending…"), sentences(failure, advice)];
  }

  /** Shows a move on the board, and sends it until it arrives. @param {Ply} move */
  send(move) {
    const { id, moves, line_version } = this.#sync.state;
    const unsent = { move: move.move, ply: moves.length, line_version };
    const kept = keepUnsentMove(id, unsent);
    /** @type {Delivery} */
    const delivery = { unsent, kept, late: false, stored: false, failure: null, timers: [] };
    const sayLate = () => {
      delivery.late = true;
      this.#onChange();
    };
    const again = () => {
      this.#connection.check();
      if (!delivery.stored) this.#try(delivery);
    };
    delivery.timers = [after(SAY_AFTER_MS, sayLate), every(RESEND_MS, again)];
    this.#delivery = delivery;
    clearToast(); // which would hide the note
    this.#sync.play(move);
    this.#try(delivery);
  }

  /** Takes up the move that an earlier page could not send. */
  async resume() {
    const unsent = this.#connection.token && unsentMove(this.#sync.state.id);
    if (!unsent) return;
    await this.#sync.catchUp();
    const { state } = this.#sync;
    const move = stillDue(unsent, state) && state.legal.find(({ move }) => move === unsent.move);
    if (this.#delivery) return;
    if (move) return this.send(move);
    this.#forget(unsent);
    reportIfLeftOut(unsent, state);
  }

  /** @param {GameState} state */
  update(state) {
    const delivery = this.#delivery;
    if (!delivery || stillDue(delivery.unsent, state)) return;
    this.#finish(delivery);
    if (!delivery.stored) reportIfLeftOut(delivery.unsent, state);
  }

  /** The server plays it only in the position that it was made in, so trying twice is safe. @param {Delivery} delivery */
  async #try(delivery) {
    const { move, line_version } = delivery.unsent;
    const options = { token: this.#connection.token, body: { move, line_version }, seconds: TRY_SECONDS };
    try {
      await request("POST", `/app/games/${this.#sync.state.id}/moves`, options);
      delivery.stored = true;
      this.#forget(delivery.unsent);
    } catch (error) {
      if (delivery !== this.#delivery) return;
      if (isTemporary(error)) delivery.failure = error.status ? errorMessage(error) : "";
      // The next state says whether it was this move that the game moved on by.
      else if (isConflict(error)) this.#connection.check();
      else {
        this.#finish(delivery);
        showError(error);
      }
    }
    if (delivery === this.#delivery && (delivery.late || delivery.failure !== null)) this.#onChange();
  }

  /** @param {Delivery} delivery */
  #finish({ unsent, timers }) {
    for (const timer of timers) clearTimeout(timer);
    this.#delivery = null;
    this.#forget(unsent);
    this.#sync.dropPending();
  }

  /** Leaves alone a move that another tab has put there since. @param {Unsent} unsent */
  #forget(unsent) {
    const { id } = this.#sync.state;
    if (JSON.stringify(unsentMove(id)) === JSON.stringify(unsent)) forgetUnsentMove(id);
  }
}

/** @param {Unsent} unsent @param {GameState} state */
const stillDue = (unsent, state) => state.line_version === unsent.line_version && !isOver(state);

/** @param {Unsent} unsent @param {GameState} state */
function reportIfLeftOut({ move, ply }, state) {
  if (state.moves[ply] === move) return;
  toast(
    isOver(state)
      ? t("The game has ended without your move {move}.", { move })
      : t("The game has moved on without your move {move}.", { move }),
  );
}
