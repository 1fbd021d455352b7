import assert from "node:assert/strict";
import test from "node:test";
import {
  dayAndMonth,
  render,
  t,
  tn,
  tp,
  useCatalogue,
} from "../../../../src/pearwood/web/static/js/lib/i18n.js";

const plurals = Array.from({ length: 200 }, (_, count) => (count === 1 ? 0 : count % 10 === 2 ? 1 : 2));
const messages = {
  "{count} die": ["one", "few {count}", "many {count}"],
  "offer\x04Draw": ["Remis"],
  light: ["hell"],
};
const dice = (count) => tn("{count} die", "{count} dice", count);

test("without a catalogue, messages are English", () => {
  useCatalogue(null, "en");
  assert.deepEqual([dice(1), dice(0), tp("offer", "Draw")], ["1 die", "0 dice", "Draw"]);
  assert.equal(t("{a:,} {b:.0%} {c:.1f} {d}", { a: 1234, b: 0.57, c: 2, d: 1234 }), "1,234 57% 2.0 1234");
});

test("a catalogue gives plural forms and contexts, and its locale numbers and dates", () => {
  useCatalogue({ plurals, messages }, "de-AT");
  assert.deepEqual([1, 2, 101, 1022].map(dice), ["one", "few 2", "many 101", "few 1022"]);
  assert.deepEqual([tp("offer", "Draw"), t("Draw"), t("constructor")], ["Remis", "Draw", "constructor"]);
  assert.equal(t("{c:.1f}", { c: 2 }), "2,0");
  assert.equal(dayAndMonth(new Date(2027, 0, 5)), "5. Jän.");
});

test("a value that is a message is rendered, and one that is text stays as it is", () => {
  useCatalogue({ plurals, messages }, "de");
  const values = { player: { id: "light" }, name: "{player} $& light" };
  assert.equal(render({ id: "{Player}, {player}, {name}", values }), "Hell, hell, {player} $& light");
});
