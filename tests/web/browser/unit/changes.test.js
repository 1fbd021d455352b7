import assert from "node:assert/strict";
import test from "node:test";
import { applyChange } from "../../../../src/pearwood/web/static/js/net/changes.js";

const scene = (ply) => ({ ply, last: { move: `m${ply}` } });

/** As the server sends it whole. */
function stateAt(plies) {
  const moves = Array.from({ length: plies }, (_, index) => `m${index + 1}`).slice(-100);
  const scenes = [plies - 2, plies - 1, plies].filter((ply) => ply >= 0).map(scene);
  return { rules: "pur", plies, moves, moves_from: plies - moves.length, scenes };
}

test("added snapshots bring the moves and the latest snapshots up to date", () => {
  for (const from of [0, 1, 99, 250]) {
    for (const count of [0, 1, 2, 3]) {
      const added = Array.from({ length: count }, (_, index) => scene(from + index + 1));
      assert.deepEqual(applyChange(stateAt(from), { plies: from + count, added }), stateAt(from + count));
    }
  }
});

test("other fields take the place of those held", () => {
  assert.deepEqual(applyChange(null, stateAt(5)), stateAt(5));
  assert.deepEqual(applyChange(stateAt(5), stateAt(2)), stateAt(2));
  assert.deepEqual(applyChange(stateAt(5), { spectators: 1 }), { ...stateAt(5), spectators: 1 });
});
