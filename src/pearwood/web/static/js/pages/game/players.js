import { describeHeadStart } from "../../components/head-start.js";
import { definitionOf } from "../../games/index.js";
import { isCounting } from "../../lib/counting.js";
import { fill, h, set } from "../../lib/dom.js";
import { msg, parts, render, t } from "../../lib/i18n.js";
import { isOver, nameOf, PLAYERS, playerName } from "../../lib/wording.js";
import { Clocks } from "./clocks.js";

/** @import { GameState, Snapshot } from "../../types.js" */

const PRESENCE = { here: msg("here"), away: msg("away"), invited: msg("invited") };

/** The two players: who they are, how they are doing and whose turn it is. */
export class Players {
  clocks = new Clocks();
  #cards = PLAYERS.map((player) => h("div", { class: "player", "data-player": player }));
  #headStart = h("p", { class: "has-head-start", hidden: true });
  element = h("section", { class: "players", "aria-label": t("Players") }, ...this.#cards, this.#headStart);

  /** @param {GameState} state @param {Snapshot} snapshot @param {boolean} live  Without a connection there is no telling who is there. */
  update(state, { position, ply }, live) {
    const over = isOver(state) && ply === state.moves.length;
    this.#headStart.textContent = describeHeadStart(state);
    this.#headStart.hidden = !state.head_start;
    const untold = Boolean(position.points) && !over && isCounting();
    const points = untold ? undefined : (over && state.final_points) || position.points;
    for (const [index, player] of PLAYERS.entries()) {
      const tally = definitionOf(state.game).tally({ ...position, points }, player);
      const toMove = !over && position.turn === player;
      const apart = live && state.opponent === "friend" && state.seat !== player;
      const absence = state.joined || state.side === player ? "away" : "invited";
      const presence = state.present[player] ? "here" : absence;
      const name = h(
        "bdi",
        { title: state.names[player] ? nameOf(state, player) : null },
        nameOf(state, player),
      );
      const label = toMove ? t("{player}, to move", { player: playerName(player) }) : playerName(player);
      set(this.#cards[index], { "data-to-move": toMove });
      fill(
        this.#cards[index],
        h("span", { class: `token wood ${player}`, role: "img", "aria-label": label }),
        h("span", "name", name, apart && h("small", `presence ${presence}`, render(PRESENCE[presence]))),
        h(
          "span",
          "tally",
          ...parts(tally, { count: h("b", {}, untold ? "?" : String(tally.values?.count)) }),
        ),
        this.clocks.faces[player],
      );
    }
  }
}
