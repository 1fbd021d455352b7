// What a game between two people apart adds to the page: the invitation, offers and the rematch.

import { navigate } from "../../lib/address.js";
import { isOver, moveNumber, nameOf, OFFERS } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { announce, askToConfirm, showError, toast } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { askToJoin, describeClock, showInvitation } from "./seat-dialogs.js";

/** @import { EndedOffer, GameState, OfferKind } from "../../types.js" */
/** @import { Actions } from "./actions.js" */
/** @import { NoticeCard } from "./notice.js" */

const TAKEBACK_MOVES_NAMED = 4;

export class FriendControls {
  /** @type {GameState | null} */
  #state = null;
  /** The invitation, or the question whether to join. @type {HTMLDialogElement | undefined} */
  #dialog;
  #title;
  #actions;

  /** @param {string} title @param {Actions} actions */
  constructor(title, actions) {
    this.#title = title;
    this.#actions = actions;
  }

  /** Reacts to what has changed. @param {GameState} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    if (!before) {
      if (!state.joined && !isOver(state) && !location.hash) this.#openSeatDialog();
      return;
    }
    if (state.joined && !before.joined) this.#onJoined(state);
    if (!state.seat) return;
    if (state.rematch && !before.rematch) navigate(`/game/${state.rematch}`);
    const { offer, ended_offer: ended } = state;
    const changed = offer?.kind !== before.offer?.kind || offer?.by !== before.offer?.by;
    if (changed && offer && offer.by !== state.seat) {
      const { title, text = "" } = /** @type {NoticeCard} */ (this.card(state));
      announce(`${title}. ${text}`);
    }
    const news = ended && ended.version > before.version && !offer && describeEndOfOffer(ended, state.seat);
    if (news) toast(news);
  }

  /** @param {OfferKind} kind */
  async offer(kind) {
    const text = "If your friend agrees, the game ends.";
    if (kind === "draw" && !(await askToConfirm("Offer a draw?", text, "Offer", "Play on"))) return;
    await this.#actions.postAfterMove(`offers/${kind}`);
  }

  async callOff() {
    const text = "One of you has not moved yet, so it can end with no result.";
    if (await askToConfirm("Call off this game?", text, "Call off", "Play on"))
      await this.#actions.post("call-off");
  }

  /** What goes before the result, if anything does. @param {GameState} state @returns {NoticeCard | null} */
  card(state) {
    const { seat, offer } = state;
    if (!state.joined && !isOver(state)) return this.#seatCard(state);
    if (!seat || !offer) return null;
    const dismiss = () => this.#actions.post(`offers/${offer.kind}`, undefined, "DELETE");
    const accept = () => this.#actions.post(`offers/${offer.kind}/accept`);
    const { does, own } = OFFERS[offer.kind];
    const text = offer.kind === "takeback" ? describeTakeback(state) : undefined;
    if (offer.by === seat) return { title: own, text, actions: { Withdraw: dismiss } };
    return {
      title: `${nameOf(state, offer.by)} ${does}`,
      text,
      actions: { Accept: accept, Decline: dismiss },
    };
  }

  /** Asks for a rematch, or goes to the one that has begun. */
  async rematch() {
    const { seat, rematch } = /** @type {GameState} */ (this.#state);
    if (!rematch) return this.offer("rematch");
    // A device that was given this seat after the agreement has none in the rematch yet.
    if (!seat || (await this.#actions.post("rematch-seat"))) navigate(`/game/${rematch}`);
  }

  /** @param {GameState} state */
  async #onJoined({ id, seat }) {
    // It may be this browser that has joined: in another tab, or with an answer that is late or lost.
    if (!seat && (await query("GET", `/app/games/${id}/seat`).catch(showError))?.token)
      return location.reload();
    this.#dialog?.close();
    if (seat) chime(true);
    toast(seat ? "Your friend is here." : "Someone else has taken the seat. You are watching.");
  }

  /** @param {GameState} state @returns {NoticeCard} */
  #seatCard({ seat, clock }) {
    const open = () => this.#openSeatDialog();
    if (!seat)
      return { title: "A seat is free", text: describeClock(clock), actions: { "Take the seat": open } };
    const cancel = async () => {
      const text = "The game is deleted, and its link stops working.";
      if (!(await askToConfirm("Cancel the invitation?", text, "Cancel it", "Keep it"))) return;
      if (await this.#actions.post("", undefined, "DELETE")) navigate("/");
    };
    return {
      title: "Waiting for your friend",
      text: `You can close this page. The link lasts a week${clock ? ", and the clock waits for you" : ""}.`,
      actions: { "Show the link": open, Cancel: cancel },
    };
  }

  async #openSeatDialog() {
    const state = /** @type {GameState} */ (this.#state);
    try {
      const dialog = state.seat ? await showInvitation(state) : askToJoin(state, this.#title);
      this.#dialog?.close();
      this.#dialog = dialog;
      if (this.#state?.joined) dialog.close();
    } catch (error) {
      showError(error);
    }
  }
}

/** The moves that would go, numbered as in the list. @param {GameState} state */
function describeTakeback({ moves, first, takeback_to }) {
  const kept = takeback_to ?? moves.length;
  const going = moves.slice(kept);
  const more = going.length - TAKEBACK_MOVES_NAMED;
  const named = `${going.slice(0, TAKEBACK_MOVES_NAMED).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
  return `Back to move ${moveNumber(kept + 1, first)}: ${named} would go.`;
}

/** @param {EndedOffer} ended @param {GameState["seat"]} seat @returns {string | undefined} */
function describeEndOfOffer({ kind, by, how }, seat) {
  if (by === seat) {
    if (how === "declined") return `Your friend has not agreed to a ${kind}.`;
    if (how === "other_moved") return `Your friend has played on, so there is no ${kind}.`;
    if (how === "asker_moved") return `You have moved, so you no longer ask for a ${kind}.`;
  } else {
    if (how === "withdrawn") return `Your friend no longer asks for a ${kind}.`;
    if (how === "asker_moved") return `Your friend has moved, and no longer asks for a ${kind}.`;
  }
}
