// The game page, put together.

import { setEngagement } from "../../club/session.js";
import { MoveList } from "../../components/move-list.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { Toolbar, tool } from "../../components/toolbar.js";
import { createBoard, narrateMove } from "../../games/index.js";
import { currentAddress, navigate, saveToHistory } from "../../lib/address.js";
import { isCounting, onCountingChanged } from "../../lib/counting.js";
import { fill, h } from "../../lib/dom.js";
import { render, sentences, t, tp } from "../../lib/i18n.js";
import { isOver, moveNumber, other, winnerOf } from "../../lib/wording.js";
import { request } from "../../net/api.js";
import { firstKnown, MOVES_A_PAGE, MoveHistory } from "../../net/move-history.js";
import { showPage } from "../../ui/layout.js";
import { announce, clearToast, showError, toasts } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { Actions } from "./actions.js";
import { BoardSync } from "./board-sync.js";
import { ClubControls } from "./club-game.js";
import { FriendControls } from "./friends.js";
import { LevelNews } from "./level-news.js";
import {
  commentsForPeople,
  describeEnding,
  describeLastMove,
  describeSpectators,
  describeTurn,
  hasMoved,
} from "./narration.js";
import { Notice } from "./notice.js";
import { Outbox } from "./outbox.js";
import { Players } from "./players.js";
import { showMore } from "./seat-dialogs.js";

/** @import { CatalogueEntry, GameState, Snapshot } from "../../types.js" */
/** @import { Connection } from "../../net/connection.js" */
/** @import { NoticeCard } from "./notice.js" */
/** @import { Tool } from "../../components/toolbar.js" */

export class GameScreen {
  #players = new Players();
  #status = h("p", { class: "status", tabindex: 0 });
  #notice = new Notice();
  #levelNews = new LevelNews();
  #history = new MoveHistory();
  #moves = new MoveList(
    (ply) => this.#sync.view(ply),
    () => this.#fetchEarlier(),
  );
  #toolbar = new Toolbar();
  /** The board's word on what is being previewed, which goes before all else. */
  #caption = "";
  /** What was last said aloud about whose turn it is. */
  #announced = "";
  #hinting = false;
  #title;
  #board;
  #sync;
  #connection;
  #outbox;
  #actions;
  #friends;
  #club;

  /** @param {CatalogueEntry} entry @param {GameState} state @param {Connection} connection */
  constructor(entry, state, connection) {
    this.#title = entry.title;
    this.#board = createBoard(state.game, {
      // The question before a losing move would do the counting.
      onMove: (move) => (isCounting() ? this.#outbox.send(move) : this.#actions.move(move)),
      onCaption: (text, aloud) => this.#say(text, aloud),
      catchUp: () => {
        if (this.#sync.viewing !== null && this.#sync.state.legal.length) this.#sync.view(null);
        return this.#sync.catchUp();
      },
    });
    this.#board.flip(history.state?.bottom ?? (state.seat === "both" ? state.side : (state.seat ?? "light")));
    const unplayed = { ...state, moves: [] };
    this.#sync = new BoardSync(this.#board, unplayed, {
      fetchSnapshot: (ply) => request("GET", `/app/games/${state.id}/scenes/${ply}`),
      onSnapshot: (snapshot, played) => this.#onSnapshot(snapshot, played),
      onIdle: () => this.#onIdle(),
      onError: showError,
    });
    this.#connection = connection;
    this.#outbox = new Outbox(this.#sync, connection, () => this.render());
    this.#actions = new Actions(this.#sync, this.#outbox, connection.token);
    this.#friends = state.opponent === "friend" ? new FriendControls(entry.title, this.#actions) : null;
    this.#club = state.club && new ClubControls(state.club, () => this.render());
    if (this.#club) this.#players.element.append(this.#club.line);
    const parts = [this.#status, toasts, this.#notice.element, this.#moves.element, this.#toolbar.element];
    const board = h("div", "board-area", this.#board.element);
    const main = h("main", "game", this.#players.element, board, ...parts);
    showPage(main, h("h1", {}, entry.title), rulesButton(entry.title, state.rules));
    onCountingChanged(() => this.render());
    this.update(state);
    this.#outbox.resume();
  }

  /** @param {GameState} sent */
  update(sent) {
    this.#history.merge(sent);
    const state = { ...sent, moves: this.#history.moves };
    if (isOver(state) !== isOver(this.#sync.state)) this.#caption = "";
    this.#players.clocks.update(state.clock);
    this.#sync.update(state);
    this.#outbox.update(state);
    this.#friends?.update(state);
    this.#club?.update(state);
    const playing = Boolean(this.#friends && state.seat && state.joined) && !isOver(state);
    setEngagement(playing, playing && Boolean(state.clock?.running));
    this.#levelNews.update(state);
    if (state.moves.length - firstKnown(state.moves) < MOVES_A_PAGE) this.#fetchEarlier();
  }

  async #fetchEarlier() {
    if (!(await this.#history.fetchEarlier(this.#sync.state.id).catch(showError))) return;
    this.#sync.update({ ...this.#sync.state, moves: this.#history.moves });
  }

  /** @param {Snapshot} snapshot @param {boolean} played */
  #onSnapshot(snapshot, played) {
    this.#caption = "";
    if (snapshot.last && (played || this.#sync.viewing !== null))
      announce(narrateMove(this.#sync.state.game, snapshot.last));
    this.render();
  }

  #onIdle() {
    this.render();
    const { state, snapshot, current } = this.#sync;
    if (!snapshot || !current) return;
    const news = sentences(
      `${this.#describeTurn(state, snapshot)}.`,
      this.#describeEnding(state),
      render(state.warning),
    );
    if (`${snapshot.ply} ${news}` === this.#announced) return;
    if (state.outcome && this.#announced) {
      const winner = winnerOf(state.outcome.result);
      chime(winner !== null && state.seat !== other(winner));
    }
    this.#announced = `${snapshot.ply} ${news}`;
    announce(news);
  }

  /** @param {string} text @param {boolean} aloud */
  #say(text, aloud) {
    this.#caption = text;
    if (text && aloud) clearToast();
    if (aloud) announce(text);
    if (this.#sync.snapshot) this.#renderStatus(this.#sync.state, this.#sync.snapshot);
  }

  render() {
    const { state, snapshot, viewing } = this.#sync;
    if (!snapshot) return;
    this.#players.update(state, snapshot, this.#connection.live);
    this.#club?.draw(state);
    this.#moves.update(state.moves, state.first, viewing ?? state.moves.length);
    this.#toolbar.update(this.#toolsFor(state));
    this.#notice.update(this.#cardFor(state, snapshot));
    this.#renderStatus(state, snapshot);
    const offered = state.seat && state.offer && state.offer.by !== state.seat;
    const due = state.legal.length > 0 && state.seat !== "both" && !this.#sync.pending;
    const call = this.#outbox.note?.[0] ?? (offered ? t("An offer") : due && t("Your turn"));
    document.title = [call, this.#title, "Pearwood"].filter(Boolean).join(" · ");
  }

  /** @param {GameState} state @param {Snapshot} snapshot */
  #renderStatus(state, snapshot) {
    const { current, viewing } = this.#sync;
    const warning = current && render(state.warning);
    const [number, last] = [snapshot.ply, state.moves.length].map((ply) => moveNumber(ply, state.first));
    const looking =
      viewing !== null && (snapshot.ply ? t("Move {number} of {last}", { number, last }) : t("The start"));
    const [headline, detail] = this.#outbox.note ?? [
      looking || (current && this.#describeTurn(state, snapshot)),
      this.#caption || (current && this.#describeEnding(state)) || describeLastMove(state, snapshot),
    ];
    const spectators = describeSpectators(state);
    fill(
      this.#status,
      headline && h("strong", { "data-unfinished": headline.endsWith("…") }, headline),
      " ",
      warning && h("em", "warning", warning),
      " ",
      h("span", "detail", detail),
      spectators && h("span", "watching", ` ${spectators}`),
      ...commentsForPeople(snapshot).map((comment) => h("q", {}, comment)),
    );
  }

  /** @param {GameState} state @param {Snapshot} snapshot */
  #describeTurn(state, snapshot) {
    return this.#club?.headline || describeTurn(state, snapshot);
  }

  /** @param {GameState} state */
  #describeEnding(state) {
    return this.#club?.describeEnding(state) || describeEnding(state);
  }

  /** @param {GameState} state @returns {Tool[]} */
  #toolsFor(state) {
    const { seat, moves, legal, joined, offer, free_move } = state;
    const [actions, friends, over] = [this.#actions, this.#friends, isOver(state)];
    const flip = tool("flip", t("Flip"), () => this.#flip());
    const share = tool("share", t("Share"), () => actions.share(this.#board.bottom));
    const review = tool("graph", t("Review"), () => this.#review(), over && moves.length > 0);
    const club = this.#club;
    const back = club ? [tool("people", club.back.short, club.back.go)] : [];
    if (!seat) return [...back, review, flip, share];
    const ending = over
      ? tool("rematch", t("Rematch"), () => this.#rematch(), joined)
      : tool("flag", t("Resign"), () => actions.resign(), joined);
    if (!friends) {
      const undo = tool("undo", t("Undo"), () => actions.postAfterMove("undo"), hasMoved(state) || over);
      const hint = tool("hint", t("Hint"), () => this.#hint(), legal.length > 0);
      return [undo, over ? review : hint, flip, ending, share];
    }
    const mayCallOff = joined && !over && !club?.terms.tournament && (free_move.light || free_move.dark);
    const extras = {
      ...(mayCallOff && { [t("Flip the board")]: flip.act }),
      [t("Share or export")]: share.act,
      ...(club && !club.terms.tournament && { [t("To the club")]: club.back.go }),
    };
    const more = tool("more", t("More"), () => showMore(this.#sync.state, actions.token, extras));
    if (over) return [review, flip, ...(club?.terms.tournament ? back : [ending]), more];
    const asked = offer?.by === seat && offer.kind;
    const mayTakeBack = joined && hasMoved(state) && asked !== "takeback";
    const takeback = tool("undo", t("Takeback"), () => friends.offer("takeback"), mayTakeBack);
    const draw = tool("draw", tp("offer", "Draw"), () => friends.offer("draw"), joined && asked !== "draw");
    const callOff = tool("close", t("Call off"), () => friends.callOff());
    return [
      ...(club && !club.allowsTakebacks ? back : [takeback]),
      draw,
      mayCallOff ? callOff : flip,
      ending,
      more,
    ];
  }

  /** @param {GameState} state @param {Snapshot} snapshot @returns {NoticeCard | null} */
  #cardFor(state, snapshot) {
    if (state.failure && this.#sync.current) {
      return {
        title: describeTurn(state, snapshot),
        text: sentences(render(state.failure), t("The game is kept.")),
        actions: state.seat ? { [t("Try again")]: () => this.#actions.post("retry") } : {},
      };
    }
    const between = this.#friends?.card(state);
    if (between || !isOver(state) || !this.#sync.current) return between ?? null;
    /** @type {NoticeCard["actions"]} */
    const actions = {};
    const back = this.#club?.back;
    if (back && state.club?.tournament) actions[back.short] = back.go;
    else if (state.rematch) actions[t("To the rematch")] = () => this.#rematch();
    else if (state.seat && state.joined) actions[t("Rematch")] = () => this.#rematch();
    if (state.moves.length) actions[t("Review")] = () => this.#review();
    if (!state.rematch) actions[back?.short ?? t("Home")] = back?.go ?? (() => navigate("/"));
    const extra = this.#levelNews.element;
    return {
      title: this.#describeTurn(state, snapshot),
      text: sentences(this.#describeEnding(state), this.#club?.describeSequel(state)),
      extra,
      actions,
      result: true,
    };
  }

  #flip() {
    this.#board.flip(other(this.#board.bottom));
    saveToHistory(currentAddress(), { bottom: this.#board.bottom });
  }

  #rematch() {
    return (this.#friends ?? this.#actions).rematch();
  }

  #review() {
    navigate(`/review/${this.#sync.state.id}?side=${this.#board.bottom}`);
  }

  async #hint() {
    if (this.#hinting) return;
    this.#hinting = true;
    this.#say(t("Looking for a good move…"), false);
    const hint = await this.#actions.hint();
    this.#hinting = false;
    if (hint) this.#board.suggest(hint.move);
    this.#say(
      hint ? sentences(t("Hint: {move}.", { move: hint.move.move }), render(hint.explanation)) : "",
      Boolean(hint),
    );
  }
}
