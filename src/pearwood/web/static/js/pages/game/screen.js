// The game page, put together.

import { MoveList } from "../../components/move-list.js";
import { rulesButton, showRules } from "../../components/rules-dialog.js";
import { Tools, tool } from "../../components/toolbar.js";
import { createBoard } from "../../games/registry.js";
import { fill, h } from "../../lib/dom.js";
import { keepPlace } from "../../lib/storage.js";
import { isOver, moveNumber, other, winnerOf } from "../../lib/wording.js";
import { request } from "../../net/api.js";
import { firstKnown, MOVES_A_PAGE, MoveHistory } from "../../net/move-history.js";
import { showPage } from "../../ui/layout.js";
import { announce, clearToast, complain, toasts } from "../../ui/messages.js";
import { chime } from "../../ui/sound.js";
import { Actions } from "./actions.js";
import { Stage } from "./board-sync.js";
import { Friends } from "./friends.js";
import {
  hasMoved,
  tellDanger,
  tellEnding,
  tellMove,
  tellStory,
  tellTurn,
  tellWatchers,
} from "./narration.js";
import { Notice } from "./notice.js";
import { Outbox } from "./outbox.js";
import { Players } from "./players.js";
import { showMore } from "./seat-dialogs.js";

/** @import { Offering, Scene, State } from "../../types.js" */
/** @import { Connection } from "../../net/connection.js" */
/** @import { Card } from "./notice.js" */
/** @import { Tool } from "../../components/toolbar.js" */

export class Screen {
  #players = new Players();
  #status = h("p", { class: "status", tabindex: 0 });
  #notice = new Notice();
  #history = new MoveHistory();
  #moves = new MoveList(
    (ply) => this.#stage.view(ply),
    () => this.#fetchEarlier(),
  );
  #tools = new Tools();
  /** The board's word on what is being previewed, which goes before all else. */
  #caption = "";
  /** What was last said aloud about whose turn it is. */
  #spoken = "";
  #hinting = false;
  #title;
  #board;
  #stage;
  #connection;
  #outbox;
  #actions;
  #friends;

  /** @param {Offering} offering @param {State} state @param {Connection} connection @param {string | null} token */
  constructor(offering, state, connection, token) {
    this.#title = offering.title;
    this.#board = createBoard(state.game, {
      onMove: (move) => this.#actions.move(move),
      onCaption: (text, aloud) => this.#say(text, aloud),
      catchUp: () => {
        if (this.#stage.viewing !== null && this.#stage.state.legal.length) this.#stage.view(null);
        return this.#stage.catchUp();
      },
    });
    this.#board.flip(history.state?.bottom ?? (state.seat === "both" ? state.side : (state.seat ?? "light")));
    this.#stage = new Stage(
      this.#board,
      { ...state, moves: [] },
      {
        fetchScene: (ply) => request("GET", `/app/games/${state.id}/scenes/${ply}`),
        onScene: (scene, played) => this.#onScene(scene, played),
        onRest: () => this.#onRest(),
        onError: complain,
      },
    );
    this.#connection = connection;
    this.#outbox = new Outbox(this.#stage, connection, token, () => this.render());
    this.#actions = new Actions(this.#stage, this.#outbox, token);
    this.#friends = state.opponent === "friend" ? new Friends(offering.title, this.#actions) : null;
    const parts = [this.#status, toasts, this.#notice.element, this.#moves.element, this.#tools.element];
    showPage(
      h("main", "game", this.#players.element, h("div", "table", this.#board.element), ...parts),
      h("h1", {}, offering.title),
      rulesButton(() => showRules(offering, state.switches)),
    );
    this.update(state);
    this.#outbox.resume();
  }

  /** @param {State} sent */
  update(sent) {
    this.#history.merge(sent);
    const state = { ...sent, moves: this.#history.moves };
    if (isOver(state) !== isOver(this.#stage.state)) this.#caption = "";
    this.#players.clocks.update(state.clock);
    this.#stage.update(state);
    this.#outbox.update(state);
    this.#friends?.update(state);
    if (state.moves.length - firstKnown(state.moves) < MOVES_A_PAGE) this.#fetchEarlier();
  }

  async #fetchEarlier() {
    if (!(await this.#history.fetchEarlier(this.#stage.state.id).catch(complain))) return;
    this.#stage.update({ ...this.#stage.state, moves: this.#history.moves });
  }

  /** @param {Scene} scene @param {boolean} played */
  #onScene(scene, played) {
    this.#caption = "";
    if (scene.last && (played || this.#stage.viewing !== null)) announce(tellMove(this.#board, scene.last));
    this.render();
  }

  #onRest() {
    this.render();
    const { state, scene, current } = this.#stage;
    if (!scene || !current) return;
    const news = `${tellTurn(state, scene)}. ${tellEnding(state, scene)}${tellDanger(state)}`;
    if (`${scene.ply} ${news}` === this.#spoken) return;
    if (state.outcome && this.#spoken) {
      const winner = winnerOf(state.outcome.result);
      chime(winner !== null && state.seat !== other(winner));
    }
    this.#spoken = `${scene.ply} ${news}`;
    announce(news);
  }

  /** @param {string} text @param {boolean} aloud */
  #say(text, aloud) {
    this.#caption = text;
    if (text && aloud) clearToast();
    if (aloud) announce(text);
    if (this.#stage.scene) this.#renderStatus(this.#stage.state, this.#stage.scene);
  }

  render() {
    const { state, scene, viewing } = this.#stage;
    if (!scene) return;
    this.#players.update(state, scene, this.#board, this.#connection.live);
    this.#moves.update(state.moves, state.first, viewing ?? state.moves.length);
    this.#tools.update(this.#toolsFor(state));
    this.#notice.update(this.#cardFor(state, scene));
    this.#renderStatus(state, scene);
    const offered = state.seat && state.offer && state.offer.by !== state.seat;
    const due = state.legal.length > 0 && state.seat !== "both" && !this.#stage.pending;
    const call = this.#outbox.note?.[0] ?? (offered ? "An offer" : due && "Your turn");
    document.title = [call, this.#title, "Pearwood"].filter(Boolean).join(" · ");
  }

  /** @param {State} state @param {Scene} scene */
  #renderStatus(state, scene) {
    const { current, viewing } = this.#stage;
    const danger = current && tellDanger(state);
    const numbers = [scene.ply, state.moves.length].map((ply) => moveNumber(ply, state.first));
    const looking = viewing !== null && (scene.ply ? `Move ${numbers.join(" of ")}` : "The start");
    const [headline, story] = this.#outbox.note ?? [
      looking || (current && tellTurn(state, scene)),
      this.#caption || (current && tellEnding(state, scene)) || tellStory(this.#board, state, scene),
    ];
    const watchers = tellWatchers(state);
    fill(
      this.#status,
      headline && h("strong", { "data-unfinished": headline.endsWith("…") }, headline),
      " ",
      danger && h("em", "danger", danger),
      " ",
      h("span", "story", story),
      watchers && h("span", "watching", ` ${watchers}`),
      ...scene.comments.map((comment) => h("q", {}, comment)),
    );
  }

  /** @param {State} state @returns {Tool[]} */
  #toolsFor(state) {
    const { id, seat, moves, legal, joined, offer, free_move } = state;
    const [actions, friends, over] = [this.#actions, this.#friends, isOver(state)];
    const exportRecord = () => h("a", { href: `/app/games/${id}/record`, download: "" }).click();
    const flip = tool("flip", "Flip", () => this.#flip());
    const save = tool("save", "Export", exportRecord);
    const review = tool("graph", "Review", () => this.#review(), over && moves.length > 0);
    if (!seat) return [review, flip, save];
    const ending = over
      ? tool("rematch", "Rematch", () => this.#rematch(), joined)
      : tool("flag", "Resign", () => actions.resign(), joined);
    if (!friends) {
      const undo = tool("undo", "Undo", () => actions.postAfterMove("undo"), hasMoved(state) || over);
      const hint = tool("hint", "Hint", () => this.#hint(), legal.length > 0);
      return [undo, over ? review : hint, flip, ending, save];
    }
    const mayCallOff = joined && !over && (free_move.light || free_move.dark);
    const extras = { ...(mayCallOff && { "Flip the board": flip.act }), "Export the record": exportRecord };
    const more = tool("more", "More", () => showMore(this.#stage.state, actions.token, extras));
    if (over) return [review, flip, ending, more];
    const asked = offer?.by === seat && offer.kind;
    return [
      tool(
        "undo",
        "Takeback",
        () => friends.offer("takeback"),
        joined && hasMoved(state) && asked !== "takeback",
      ),
      tool("draw", "Draw", () => friends.offer("draw"), joined && asked !== "draw"),
      mayCallOff ? tool("close", "Call off", () => friends.callOff()) : flip,
      ending,
      more,
    ];
  }

  /** @param {State} state @param {Scene} scene @returns {Card | null} */
  #cardFor(state, scene) {
    const between = this.#friends?.card(state);
    if (between || !isOver(state) || !this.#stage.current) return between ?? null;
    /** @type {Card["actions"]} */
    const actions = [];
    if (state.rematch) actions.push(["To the rematch", () => this.#rematch()]);
    else if (state.seat && state.joined) actions.push(["Rematch", () => this.#rematch()]);
    if (state.moves.length) actions.push(["Review", () => this.#review()]);
    if (!state.rematch) actions.push(["Home", () => location.assign("/")]);
    return { title: tellTurn(state, scene), text: tellEnding(state, scene), actions, result: true };
  }

  #flip() {
    this.#board.flip(other(this.#board.bottom));
    keepPlace(location.href, { bottom: this.#board.bottom });
  }

  #rematch() {
    return (this.#friends ?? this.#actions).rematch();
  }

  #review() {
    location.assign(`/review/${this.#stage.state.id}?side=${this.#board.bottom}`);
  }

  async #hint() {
    if (this.#hinting) return;
    this.#hinting = true;
    this.#say("Looking for a good move…", false);
    const hint = await this.#actions.hint();
    this.#hinting = false;
    if (hint) this.#board.suggest(hint.move);
    this.#say(hint ? `Hint: ${hint.move.move} ${hint.reason}.` : "", Boolean(hint));
  }
}
