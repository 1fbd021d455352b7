// node run_loops.mjs WASM CASES: prints what each forward pass in WASM gives for each case.

import { readFileSync } from "node:fs";

const MOVE_FEATURES = 5;
const [binary, cases] = process.argv.slice(2).map((path) => readFileSync(path));
const { memory, __heap_base, portable, simd128 } = (await WebAssembly.instantiate(binary)).instance.exports;
memory.grow(32);
const activeAt = __heap_base.value;
const [movesAt, answerAt, weightsAt] = [1, 2, 3].map((place) => activeAt + 1024 * place);

const results = { portable: [], simd128: [] };
for (const [weights, layout, questions] of JSON.parse(cases)) {
  new Int16Array(memory.buffer, weightsAt).set(weights);
  for (const [active, moves] of questions) {
    new Int32Array(memory.buffer, activeAt).set(active);
    new Int32Array(memory.buffer, movesAt).set(moves);
    for (const [name, heads] of Object.entries({ portable, simd128 })) {
      const answer = new Int32Array(memory.buffer, answerAt, 1 + moves.length / MOVE_FEATURES).fill(0);
      heads(weightsAt, ...layout, activeAt, active.length, movesAt, answerAt);
      results[name].push([...answer]);
    }
  }
}
console.log(JSON.stringify(results));
