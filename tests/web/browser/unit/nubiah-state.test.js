import assert from "node:assert/strict";
import test from "node:test";
import { EMPTY_BOARD } from "../../../../src/pearwood/web/static/js/board/state.js";
import { describeShut } from "../../../../src/pearwood/web/static/js/games/nubiah/moves.js";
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
    tiles: { a2: { player: "light", pips: 1 }, c2: { player: "dark", pips: 6 } },
    hands: { light: [0, 5], dark: [3] },
    lanes: [
      { squares: ["a2", "b2", "c2", "d2", "e2"], sums: { light: 1, dark: 6 }, needs: { light: 6, dark: 0 } },
    ],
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
  assert.equal(caption, "Tap again to push. Light pushes a 5 in at a4. A plain tile drops out.");
  assert.equal(pressing("touch", "light-5", "a4", "a4").move, FIVE_AT_A4);
  assert.equal(pressing("touch", "light-5", "a4", "a2", "a4").move, undefined);
});

test("a second press puts the tile back, unless it is half of a double click", () => {
  const { state } = pressing("mouse", "light-5");
  assert.equal(nubiah.press(state, "light-5", "mouse", false).state.selected, null);
  assert.equal(nubiah.press(state, "light-5", "mouse", true).state.selected, "light-5");
});

test("a shut entry does the sum for the selected tile, or else for the best in hand", () => {
  const shut = (sum) => `This lane is shut: your ${sum} is not more than dark’s 6. You need a 6.`;
  assert.equal(pressing("mouse", "light-0", "a2").caption, shut("1 + 0 = 1"));
  assert.equal(pressing("mouse", "a2").caption, shut("1 + 5 = 6"));
});

test("a shut lane says what would open it", () => {
  const lane = (light) => ({ sums: { light, dark: 0 }, needs: { light: 0, dark: light + 1 } });
  const words = "This lane is shut: your 0 + 3 = 3 is not more than light’s 4. You need a 5 or more.";
  assert.equal(describeShut(lane(4), "dark", 3, 6), words);
  assert.match(describeShut(lane(6), "dark", 6, 6), /No tile is enough.$/);
  assert.equal(describeShut(lane(4), "dark", 5, 6), "");
});

test("what would open a lane follows the set's highest tile", () => {
  const caption = (highest) => {
    const lanes = [{ squares: ["a2"], sums: { light: 0, dark: 2 }, needs: { light: 3, dark: 0 } }];
    const tiles = { a2: { player: "dark", pips: 2 } };
    const position = { tiles, lanes, hands: { light: [0, 2, highest], dark: [0, highest] } };
    return nubiah.explain({ ...START, position, selected: "light-0" }, "a2");
  };
  assert.match(caption(1), /No tile is enough.$/);
  assert.match(caption(3), /You need a 3.$/);
  assert.match(caption(4), /You need a 3 or more.$/);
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

const COUNTING = Object.freeze({ ...START, counting: true });
const counting = (device, ...targets) =>
  targets.reduce(({ state }, target) => nubiah.press(state, target, device, false), { state: COUNTING });

test("for a player who counts, a shut entry is like an open one until the push", () => {
  for (const entry of ["a2", "a4"]) {
    const { state, caption } = counting("touch", "light-5", entry);
    assert.equal(caption, `Tap again to push. Light pushes a 5 in at ${entry}.`);
    assert.deepEqual([nubiah.entryStatus(state, entry), nubiah.previewed(state)], ["open", undefined]);
    assert.equal(counting("mouse", entry).caption, "Pick a tile from your rack first.");
  }
  assert.equal(counting("mouse", "light-0").caption, "");
  assert.equal(counting("keyboard", "light-5").focus, "a2");
  assert.equal(counting("touch", "light-5", "a4", "a4").move, FIVE_AT_A4);
  assert.equal(nubiah.previewed(nubiah.suggest(COUNTING, FIVE_AT_A4)), FIVE_AT_A4);
});

test("a refused push shows its sum, until another tile or entry is tried", () => {
  const [lane] = COUNTING.position.lanes;
  for (const presses of [
    ["mouse", "light-5", "a2"],
    ["drag", "light-5", "a2"],
    ["touch", "light-5", "a2", "a2", "a2"],
  ]) {
    const { state, move, caption } = counting(...presses);
    assert.deepEqual(
      [move, caption],
      [undefined, "This lane is shut: your 1 + 5 = 6 is not more than dark’s 6."],
    );
    assert.deepEqual(nubiah.sumsShown(state, lane, lane.sums), { light: 6, dark: 6 });
    assert.equal(nubiah.point(state, null), null);
    for (const next of [nubiah.point(state, "a4"), nubiah.press(state, "light-0", "mouse", false)])
      assert.equal(nubiah.sumsShown(next.state, lane, lane.sums), null);
  }
});
