// What a game between the club's members adds to the page: what is at stake, the ratings, and the way back.

import { ratingText, signed } from "../../club/names.js";
import { navigate } from "../../lib/address.js";
import { fill, h, set } from "../../lib/dom.js";
import { sentences, t, tn, tp } from "../../lib/i18n.js";
import { isOver, nameOf, other, PLAYERS, playerName, winnerOf } from "../../lib/wording.js";
import { query, RequestError } from "../../net/api.js";

/** @import { ClubGame, MemberPage, Tournament } from "../../club/types.js" */
/** @import { ClubTerms, GameState, Player } from "../../types.js" */

/** Null if it is refused, as it is to a player who is no longer a member. @param {string} path */
const read = (path) =>
  query("GET", `/app/club/${path}`).catch((error) =>
    error instanceof RequestError ? null : Promise.reject(error),
  );

export class ClubControls {
  /** One line, from the start, so that the board never moves for it. */
  line = h("p", "club-line");
  /** @type {ClubGame | null} */
  #game = null;
  /** @type {Tournament | null} */
  #tournament = null;
  /** @type {Partial<Record<Player, string>>} */
  #ratings = {};
  /** The ending that was last fetched for. */
  #ending = "";
  #onChange;

  /** @param {ClubTerms} terms @param {() => void} onChange */
  constructor(terms, onChange) {
    this.terms = terms;
    this.#onChange = onChange;
  }

  get allowsTakebacks() {
    return !this.terms.rated && !this.terms.tournament;
  }

  get back() {
    const { tournament } = this.terms;
    const go = () => navigate(tournament ? `/tournament/${tournament}` : "/club");
    return { short: tournament ? t("Tournament") : t("Club"), go };
  }

  /** The ratings change in the transaction that ends the game, so they are there to be read by then. @param {GameState} state */
  async update(state) {
    const ending = JSON.stringify([state.outcome, state.called_off]);
    if (ending === this.#ending) return;
    this.#ending = ending;
    const { tournament, rated } = this.terms;
    /** @type {[ClubGame | null, Tournament | null]} */
    const [game, event] = await Promise.all([
      read(`games/${state.id}`),
      tournament && read(`tournaments/${tournament}`),
    ]);
    const ratings = game && rated ? await ratingsIn(game) : {};
    if (ending !== this.#ending) return;
    [this.#game, this.#tournament, this.#ratings] = [game, event, ratings];
    this.#onChange();
  }

  /** @param {GameState} state */
  draw(state) {
    const due = this.#tournament && !isOver(state) && PLAYERS.some((player) => state.free_move[player]);
    set(this.line, { "data-due": Boolean(due) });
    if (due) return fill(this.line, h("span", {}, describeNoShow(Number(this.#tournament?.no_show_seconds))));
    const [light, dark] = PLAYERS.map((player) => {
      const token = { class: `token wood ${player}`, role: "img", "aria-label": playerName(player) };
      const about = [this.#game?.[player]?.bot && t("bot"), this.#ratings[player]].filter(Boolean).join(" ");
      return about && h("b", {}, h("span", token), about);
    });
    const { round = 0, tournament = null } = this.#game ?? {};
    const facts = [
      this.terms.rated ? t("Rated") : tp("not rated", "Casual"),
      tournament && t("Round {round}", { round }),
    ];
    fill(this.line, light, h("span", {}, facts.filter(Boolean).join(" · ")), dark);
  }

  /** In place of the result, for a game that goes on elsewhere. */
  get headline() {
    return this.#game?.hosted === false ? t("On a wooden board") : "";
  }

  /** Why it is over, where the club knows better than the rules; or "". @param {GameState} state */
  describeEnding(state) {
    const { outcome, seat, called_off } = state;
    if (this.headline) return t("The organiser enters the result.");
    if (called_off) return this.#game?.reason === "forfeit" ? t("Neither player gets a point.") : "";
    const winner = outcome && winnerOf(outcome.result);
    if (outcome?.reason === "adjudication") return t("The organiser has decided it.");
    if (outcome?.reason !== "forfeit" || !winner) return "";
    if (seat === other(winner)) return t("You missed your game.");
    return t("{name} did not come in time.", { name: nameOf(state, other(winner)) });
  }

  /** What the result means for this player. @param {GameState} state */
  describeSequel({ seat, outcome }) {
    if (!seat || seat === "both" || !this.#game || this.#game.result === "*") return "";
    const change = this.#game.rating_changes?.[seat];
    const own = this.#game[seat]?.id;
    const { stage, round = 0, rounds = 0, standings = [] } = this.#tournament ?? {};
    const goesOn = stage === "playing" && round === this.#game.round && round < rounds;
    const stays = standings.some(({ member, withdrawn }) => member.id === own && !withdrawn);
    const uncounted = this.terms.rated && !change && outcome && outcome.reason !== "forfeit";
    return sentences(
      uncounted && t("It was too short to count for the ratings."),
      change &&
        t("Your rating: {rating} ({change}).", {
          rating: change.after,
          change: signed(change.after - change.before),
        }),
      goesOn && (stays ? t("Your next game opens by itself.") : t("You are out, until you enter again.")),
    );
  }
}

/** As they stand, or as the game has changed them. @param {ClubGame} game */
async function ratingsIn(game) {
  const entries = PLAYERS.map(async (player) => {
    const change = game.rating_changes?.[player];
    if (change) return [player, `${change.after} ${signed(change.after - change.before)}`];
    /** @type {MemberPage | null} */
    const page = game.result === "*" && game[player]?.name ? await read(`members/${game[player].id}`) : null;
    const rating = page?.member.ratings[game.game];
    return [player, page && (rating ? ratingText(rating) : t("new"))];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {number} seconds */
const describeNoShow = (seconds) =>
  seconds % 60
    ? tn(
        "Whoever has not begun in {count} second loses",
        "Whoever has not begun in {count} seconds loses",
        seconds,
      )
    : tn(
        "Whoever has not begun in {count} minute loses",
        "Whoever has not begun in {count} minutes loses",
        seconds / 60,
      );
