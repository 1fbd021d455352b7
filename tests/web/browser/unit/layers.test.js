import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import test from "node:test";

const STATIC = new URL("../../../../src/pearwood/web/static/", import.meta.url);
const LAYERS = [
  "main.js",
  "app.js",
  "pages",
  "club",
  "components",
  "games",
  "board",
  "net",
  "ui",
  "lib",
  "types.js",
  "boot",
];

const sources = readdirSync(STATIC, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => ({ path: file.replaceAll(sep, "/"), text: readFileSync(new URL(file, STATIC), "utf8") }));

test("imports point down the layers, and no page imports from another page's folder", () => {
  for (const { path, text } of sources) {
    for (const [, relative] of text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const [own, other] = [path, posix.join(path, "..", relative)].map((file) => file.split("/").slice(1));
      const [upper, lower] = [own, other].map(([layer]) => LAYERS.indexOf(layer));
      assert.ok(upper >= 0 && upper <= lower, `${path} imports ${relative}`);
      assert.ok(
        own[0] !== "pages" || other[0] !== "pages" || own[1] === other[1],
        `${path} imports ${relative}`,
      );
    }
  }
});

test("what pages are made of works with either back end, and in a document that outlasts the page", () => {
  const direct =
    /(?<![.\w#])(fetch|setTimeout|setInterval|addEventListener)\(|location\.(assign|replace|href|search)\b|href: [`"]\//;
  const parts = sources.filter(({ path }) => /^js\/(pages|club|components|games)\//.test(path));
  assert.ok(parts.length > 40);
  assert.deepEqual(
    parts.filter(({ text }) => direct.test(text)).map(({ path }) => path),
    [],
  );
});
