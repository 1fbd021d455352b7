import assert from "node:assert/strict";
import test from "node:test";

import {
  joinWords,
  splitWords,
  treeOf,
  wordsOf,
} from "../../../../src/pearwood/web/static/js/lib/move-tree.js";

const TEXT = "{first} a $1 {x} ( {or} b c ( d ) e ) ( f ) g ( h )";
const textOf = (root) => joinWords(wordsOf(root));
const find = (root, move) => root.all().find((node) => node.move === move);

test("a tree gives back its words", () => {
  const root = treeOf(splitWords(TEXT));
  assert.equal(textOf(root), TEXT);
  assert.deepEqual(find(root, "d").moves(), ["b", "d"]);
  assert.deepEqual(root.end().moves(), ["a", "g"]);
});

test("any comment outlasts an address", () => {
  const words = ["a", "{} \\} ( {\n\\", "{", "(", "b", ")"];
  assert.deepEqual(splitWords(joinWords(words)), words);
});

test("promoting makes the whole way the main line, and keeps the order of the rest", () => {
  const root = treeOf(splitWords(TEXT));
  assert.equal(find(root, "d").departure().move, "b");
  find(root, "d").promote();
  assert.equal(textOf(root), "{first} {or} b ( a $1 {x} g ( h ) ) ( f ) d ( c e )");
  assert.equal(find(root, "d").departure(), undefined);
});

test("the next variation takes a deleted move's place", () => {
  const root = treeOf(splitWords(TEXT));
  find(root, "g").remove();
  find(root, "b").remove();
  assert.equal(textOf(root), "{first} a $1 {x} ( f ) h");
});

test("up and down change the line at the last fork", () => {
  const root = treeOf(splitWords(TEXT));
  const neighbours = (move) => [-1, 1].map((step) => find(root, move).neighbour(step)?.move);
  assert.deepEqual(["b", "e", "h", "f"].map(neighbours), [
    ["a", "f"],
    [undefined, "d"],
    ["g", undefined],
    ["b", undefined],
  ]);
});
