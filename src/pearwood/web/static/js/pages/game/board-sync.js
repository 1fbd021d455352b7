// Keeps the board in step with the game: one animation at a time, and never in the way of input.

import { sleep } from "../../lib/lifetime.js";
import { isOver } from "../../lib/wording.js";
import { outage } from "../../ui/banner.js";

/** @import { Board } from "../../board/view.js" */
/** @import { GameState, Ply, Snapshot } from "../../types.js" */

const GAP_MS = 220; // between one move's animation and the next
const PASS_MS = 1200; // to read that someone had to pass
const MOST_ANIMATED = 2; // further behind than this, the board jumps
const CATCH_UP_MS = 5000;

/**
 * @typedef {object} SyncHost
 * @property {(ply: number) => Promise<Snapshot>} fetchSnapshot
 * @property {(snapshot: Snapshot, played: boolean) => void} onSnapshot  `played` if its move has just been acted out.
 * @property {() => void} onIdle  The board has caught up.
 * @property {(error: unknown) => void} onError
 */

/** A move that has not been fetched differs from none. @param {string[]} some @param {string[]} others */
function sharedLength(some, others) {
  const differs = some.findIndex(
    (move, index) => index >= others.length || (move && others[index] && move !== others[index]),
  );
  return differs < 0 ? some.length : differs;
}

export class BoardSync {
  /** What the board last showed in full. @type {Snapshot | null} */
  snapshot = null;
  /** The ply being looked back at, or null for the present. @type {number | null} */
  viewing = null;
  /** This page's move, which is on the board but not yet in the state. @type {Ply | null} */
  pending = null;
  /** The moves whose result is on the board. @type {string[]} */
  #line = [];
  /** Whether the last of them has only been acted out, and its snapshot is still to be shown. */
  #acted = false;
  /** @type {Map<number, Snapshot>} */
  #snapshots = new Map();
  /** @type {Promise<void> | null} */
  #syncing = null;
  #hurried = false;
  #confirmation = Promise.resolve();
  #confirm = () => {};
  #board;
  #host;

  /** @param {Board} board @param {GameState} state @param {SyncHost} host */
  constructor(board, state, host) {
    this.#board = board;
    this.state = state;
    this.#host = host;
  }

  /** Whether the board shows the game as it is now. */
  get current() {
    const { length } = this.state.moves;
    const shared = sharedLength(this.state.moves, this.#line);
    return this.snapshot?.ply === length && shared === length && !this.#acted;
  }

  /** @param {GameState} state */
  update(state) {
    const before = this.state.moves;
    const shared = sharedLength(before, state.moves);
    for (const ply of this.#snapshots.keys()) if (ply > shared) this.#snapshots.delete(ply);
    for (const snapshot of state.scenes) this.#snapshots.set(snapshot.ply, snapshot);
    if (shared < before.length) {
      this.viewing = null;
      this.#board.motion.hurry();
    }
    this.state = state;
    this.#run();
  }

  /** Shows the player's own move without waiting for the server. @param {Ply} move */
  play(move) {
    this.pending = move;
    this.#confirmation = new Promise((resolve) => {
      this.#confirm = resolve;
    });
    this.#line = [...this.#line, move.move];
    this.#acted = true;
    this.#run(this.#board.animate(move));
  }

  /** Goes by the server's state again, whether or not the pending move is in it. */
  dropPending() {
    this.pending = null;
    this.#run();
    this.#confirm();
  }

  /** @param {number | null} ply */
  view(ply) {
    this.viewing = ply === null || ply >= this.state.moves.length ? null : Math.max(0, ply);
    this.#board.motion.hurry();
    this.#run();
  }

  /** Ends the animations, and resolves once the board is ready for input. */
  async catchUp() {
    if (!this.#syncing && !this.pending) return;
    this.#hurry();
    await Promise.race([this.#confirmation, sleep(CATCH_UP_MS), outage()]);
    this.#hurry();
    await this.#syncing;
  }

  #hurry() {
    this.#hurried = Boolean(this.#syncing);
    this.#board.motion.hurry();
  }

  /** @param {Promise<void>} [first] */
  #run(first) {
    this.#syncing ??= this.#follow(first);
  }

  /** @param {Promise<void>} [first] */
  async #follow(first) {
    await first;
    try {
      let delay = first ? GAP_MS : 0;
      while (!this.pending && !this.#arrived()) {
        await this.#advance(delay);
        delay = this.snapshot?.last?.move === "pass" ? PASS_MS : GAP_MS;
      }
    } catch (error) {
      this.viewing = this.snapshot && this.snapshot.ply < this.state.moves.length ? this.snapshot.ply : null;
      this.#host.onError(error);
    }
    this.#syncing = null;
    this.#hurried = false;
    if (!this.pending) this.#offer();
    this.#host.onIdle();
  }

  #target() {
    return this.viewing ?? this.state.moves.length;
  }

  #onLine() {
    return sharedLength(this.#line, this.state.moves) === this.#line.length;
  }

  #arrived() {
    return Boolean(this.snapshot) && !this.#acted && this.#onLine() && this.#line.length === this.#target();
  }

  /** Shows one snapshot: the next if the board is only just behind, or else the target. @param {number} delay */
  async #advance(delay) {
    const { moves } = this.state;
    const behind = this.#target() - this.#line.length;
    const near = Boolean(this.snapshot) && this.#onLine() && behind >= 0 && behind <= MOST_ANIMATED;
    const ply = near ? this.#line.length + Number(!this.#acted) : this.#target();
    const snapshot = this.#snapshots.get(ply) ?? (await this.#host.fetchSnapshot(ply));
    if (sharedLength(moves, this.state.moves) < ply) return;
    this.#snapshots.set(ply, snapshot);
    if (near && !this.#acted && !this.#hurried && snapshot.last)
      await this.#board.animate(snapshot.last, delay);
    this.#board.show(snapshot.position, snapshot.last);
    this.snapshot = snapshot;
    this.#line = moves.slice(0, ply);
    this.#acted = false;
    this.#host.onSnapshot(snapshot, near);
  }

  #offer() {
    const { legal, seat } = this.state;
    const player = seat === "both" ? (this.snapshot?.position.turn ?? null) : seat;
    if (this.current && !isOver(this.state)) this.#board.offer(legal, player);
    else this.#board.offer([], null);
  }
}
