import assert from "node:assert/strict";
import test from "node:test";
import { EMPTY_BOARD } from "../../../../src/pearwood/web/static/js/board/state.js";
import * as nubiah from "../../../../src/pearwood/web/static/js/games/nubiah/state.js";

const FIVE_AT_A4 = {
  move: "5@a4",
  events: [{ kind: "push", tile: { player: "light", pips: 5 }, entry: "a4", dropped: null }],
};
const START = Object.freeze({
  ...EMPTY_BOARD,
  player: "light",
  moves: [FIVE_AT_A4],
  position: {
    hands: { light: [0, 5], dark: [3] },
    lanes: [{ squares: ["a2", "b2", "c2", "d2", "e2"], refusals: { 0: "Shut to 0.", 5: "Shut to 5." } }],
  },
});

/** What the last of some presses leads to. */
const pressing = (device, ...targets) =>
  targets.reduce(({ state }, target) => nubiah.press(state, target, device, false), { state: START });

test("a mouse pushes at once, and a finger previews first", () => {
  assert.equal(pressing("mouse", "light-5", "a4").move, FIVE_AT_A4);
  const { state, move, caption } = pressing("touch", "light-5", "a4");
  assert.equal(move, undefined);
  assert.equal(nubiah.previewed(state), FIVE_AT_A4);
  assert.equal(caption, "Tap again to push. A 5 in at a4; a plain tile drops out.");
  assert.equal(pressing("touch", "light-5", "a4", "a4").move, FIVE_AT_A4);
  assert.equal(pressing("touch", "light-5", "a4", "a2", "a4").move, undefined);
});

test("a second press puts the tile back, unless it is half of a double click", () => {
  const { state } = pressing("mouse", "light-5");
  assert.equal(nubiah.press(state, "light-5", "mouse", false).state.selected, null);
  assert.equal(nubiah.press(state, "light-5", "mouse", true).state.selected, "light-5");
});

test("a shut entry gives the server's refusal of the selected tile, or else of the best in hand", () => {
  assert.equal(pressing("mouse", "light-0", "a2").caption, "Shut to 0.");
  assert.equal(pressing("mouse", "a2").caption, "Shut to 5.");
});

test("a tile that cannot be played says why", () => {
  assert.match(pressing("mouse", "dark-3").caption, /^That rack is dark’s/);
  assert.match(pressing("mouse", "light-6").caption, /^You have no 6 in hand/);
  assert.match(pressing("mouse", "light-0").caption, /^Every lane is shut/);
});

test("the keyboard goes to the first open entry, and back to the rack", () => {
  const { state, focus } = pressing("keyboard", nubiah.shortcut(START, "5"));
  assert.equal(focus, "a4");
  assert.equal(nubiah.cancel(state).focus, "light-5");
  assert.equal(nubiah.shortcut(START, "6"), null);
});

test("a tile stays picked up while the opponent thinks, but not when the seat changes sides", () => {
  const { state } = pressing("mouse", "light-5");
  assert.equal(nubiah.reconcile({ ...state, moves: [] }).selected, "light-5");
  assert.equal(nubiah.reconcile({ ...state, player: "dark" }).selected, null);
});
