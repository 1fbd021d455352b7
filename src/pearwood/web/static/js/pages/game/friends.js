// What a game between two people apart adds to the page: the invitation, offers and the rematch.

import { navigate } from "../../lib/address.js";
import { msg, render, sentences, t, tn } from "../../lib/i18n.js";
import { describeOffer, isOver, moveNumber, nameOf } from "../../lib/wording.js";
import { query } from "../../net/api.js";
import { announce, askToConfirm, showError, toast } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { askToJoin, describeClock, showInvitation } from "./seat-dialogs.js";

/** @import { EndedOffer, GameState, Message, OfferKind } from "../../types.js" */
/** @import { Actions } from "./actions.js" */
/** @import { NoticeCard } from "./notice.js" */

const TAKEBACK_MOVES_NAMED = 4;
const OWN_OFFERS = {
  draw: msg("You offered a draw"),
  takeback: msg("You asked for a takeback"),
  rematch: msg("You asked for a rematch"),
};
/** For whoever made the offer, by how it ended. @type {Record<string, Record<string, Message>>} */
const OWN_ENDINGS = {
  declined: {
    draw: msg("Your friend has not agreed to a draw."),
    takeback: msg("Your friend has not agreed to a takeback."),
    rematch: msg("Your friend has not agreed to a rematch."),
  },
  other_moved: {
    draw: msg("Your friend has played on, so there is no draw."),
    takeback: msg("Your friend has played on, so there is no takeback."),
  },
  asker_moved: {
    draw: msg("You have moved, so you no longer ask for a draw."),
    takeback: msg("You have moved, so you no longer ask for a takeback."),
  },
};
/** And for whoever was asked. @type {Record<string, Record<string, Message>>} */
const FRIENDS_ENDINGS = {
  withdrawn: {
    draw: msg("Your friend no longer asks for a draw."),
    takeback: msg("Your friend no longer asks for a takeback."),
    rematch: msg("Your friend no longer asks for a rematch."),
  },
  asker_moved: {
    draw: msg("Your friend has moved, and no longer asks for a draw."),
    takeback: msg("Your friend has moved, and no longer asks for a takeback."),
  },
};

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
    const text = t("If your friend agrees, the game ends.");
    if (kind === "draw" && !(await askToConfirm(t("Offer a draw?"), text, t("Offer"), t("Play on")))) return;
    await this.#actions.postAfterMove(`offers/${kind}`);
  }

  async callOff() {
    const text = t("One of you has not moved yet, so it can end with no result.");
    if (await askToConfirm(t("Call off this game?"), text, t("Call off"), t("Play on")))
      await this.#actions.post("call-off");
  }

  /** What goes before the result, if anything does. @param {GameState} state @returns {NoticeCard | null} */
  card(state) {
    const { seat, offer } = state;
    if (!state.joined && !isOver(state)) return this.#seatCard(state);
    if (!seat || !offer) return null;
    const dismiss = () => this.#actions.post(`offers/${offer.kind}`, undefined, "DELETE");
    const accept = () => this.#actions.post(`offers/${offer.kind}/accept`);
    const text = offer.kind === "takeback" ? describeTakeback(state) : undefined;
    if (offer.by === seat)
      return { title: render(OWN_OFFERS[offer.kind]), text, actions: { [t("Withdraw")]: dismiss } };
    return {
      title: describeOffer(offer.kind, nameOf(state, offer.by)),
      text,
      actions: { [t("Accept")]: accept, [t("Decline")]: dismiss },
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
    toast(seat ? t("Your friend is here.") : t("Someone else has taken the seat. You are watching."));
  }

  /** @param {GameState} state @returns {NoticeCard} */
  #seatCard({ seat, clock }) {
    const open = () => this.#openSeatDialog();
    if (!seat)
      return {
        title: t("A seat is free"),
        text: describeClock(clock),
        actions: { [t("Take the seat")]: open },
      };
    const cancel = async () => {
      const text = t("The game is deleted, and its link stops working.");
      if (!(await askToConfirm(t("Cancel the invitation?"), text, t("Cancel it"), t("Keep it")))) return;
      if (await this.#actions.post("", undefined, "DELETE")) navigate("/");
    };
    return {
      title: t("Waiting for your friend"),
      text: sentences(
        t("You can close this page. The link lasts a week."),
        clock && t("The clock waits for you."),
      ),
      actions: { [t("Show the link")]: open, [t("Cancel")]: cancel },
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
  const takeback = {
    number: moveNumber(kept + 1, first),
    moves: going.slice(0, TAKEBACK_MOVES_NAMED).join(", "),
  };
  if (more <= 0) return t("Back to move {number}: {moves} would go.", takeback);
  return tn(
    "Back to move {number}: {moves} and {count} more would go.",
    "Back to move {number}: {moves} and {count} more would go.",
    more,
    takeback,
  );
}

/** @param {EndedOffer} ended @param {GameState["seat"]} seat */
const describeEndOfOffer = ({ kind, by, how }, seat) =>
  render((by === seat ? OWN_ENDINGS : FRIENDS_ENDINGS)[how]?.[kind]);
