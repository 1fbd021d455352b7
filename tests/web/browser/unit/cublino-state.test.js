import assert from "node:assert/strict";
import test from "node:test";
import { EMPTY_BOARD } from "../../../../src/pearwood/web/static/js/board/state.js";
import * as cublino from "../../../../src/pearwood/web/static/js/games/cublino/state.js";

const [LIGHT, DARK] = ["light", "dark"].map((player) => ({ player, top: 6 }));

function ply(move, ...battles) {
  const path = move.split("-");
  const steps = path.slice(1).map((target, at) => ({ kind: "jump", origin: path[at], target, after: LIGHT }));
  return { move, events: [...steps, ...battles] };
}

const BATTLE = {
  kind: "battle",
  square: "d4",
  defenders: { d4: DARK },
  attack: 9,
  defence: 1,
  removed: "d4",
};
const [QUIET, ATTACK] = [ply("c3-b3"), ply("c3-d3", BATTLE)];
const CHAINS = [ply("c3-a3-a5"), ply("c3-c5-a5")];
const START = Object.freeze({
  ...EMPTY_BOARD,
  player: "light",
  moves: [QUIET, ATTACK, ...CHAINS],
  position: { dice: { c3: LIGHT, g1: LIGHT, d4: DARK } },
});

/** What the last of some presses leads to. */
const pressing = (device, ...targets) =>
  targets.reduce(({ state }, target) => cublino.press(state, target, device, false), { state: START });

test("a selected die shows where it can go, and what it could remove", () => {
  const { state, caption } = pressing("mouse", "c3");
  assert.equal(caption, "It can go to b3, d3, a5.");
  assert.deepEqual(cublino.threatened(state), ["d4"]);
  assert.deepEqual(cublino.threatened(cublino.point(state, "b3").state), []);
  assert.equal(pressing("mouse", "g1").caption, "That die has no move.");
});

test("a finger previews only a move that removes a die", () => {
  assert.equal(pressing("touch", "c3", "b3").move, QUIET);
  assert.equal(pressing("touch", "c3", "d3").move, undefined);
  assert.equal(pressing("touch", "c3", "d3", "d3").move, ATTACK);
  assert.equal(pressing("mouse", "c3", "d3").move, ATTACK);
});

test("two chains to one square are left for the player to choose between", () => {
  const { move, candidates } = pressing("mouse", "c3", "a5");
  assert.deepEqual([move, candidates], [undefined, CHAINS]);
});

test("a press out of reach puts the die back and says why, and a drop there changes nothing", () => {
  const { state, caption } = pressing("mouse", "c3", "f6");
  assert.deepEqual([state.selected, caption], [null, "The die on c3 cannot go to f6."]);
  assert.equal(cublino.press(cublino.grab(START, "c3").state, "f6", "drag", false), null);
  assert.equal(cublino.grab(START, "d4"), null);
});

test("a hint stays until the pointer reaches another move", () => {
  const hinted = cublino.suggest(START, CHAINS[1]);
  assert.deepEqual(cublino.previewed(hinted), [CHAINS[1]]);
  assert.equal(cublino.point(hinted, "f6"), null);
  assert.deepEqual(cublino.previewed(cublino.point(hinted, "b3").state), [QUIET]);
});

test("for a player who counts, a move that removes a die is like any other", () => {
  const { state } = cublino.press({ ...START, counting: true }, "c3", "touch", false);
  const pointed = cublino.point(state, "d3");
  assert.deepEqual([cublino.threatened(state), cublino.threatened(pointed.state)], [[], []]);
  assert.match(pointed.caption, /^\w+ jumps a die from c3 to d3\.$/);
  assert.doesNotMatch(cublino.point(state, "a5").caption, /on top/);
  assert.equal(cublino.press(state, "d3", "touch", false).move, ATTACK);
});
