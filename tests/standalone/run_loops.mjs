// node run_loops.mjs WASM CASES: prints what each forward pass in WASM gives for each case.

import { readFileSync } from "node:fs";

const [binary, cases] = process.argv.slice(2).map((path) => readFileSync(path));
const { memory, __heap_base, portable, simd128 } = (await WebAssembly.instantiate(binary)).instance.exports;
memory.grow(32);
const activeAt = __heap_base.value;
const weightsAt = activeAt + 1024;

const results = { portable: [], simd128: [] };
for (const [weights, inputs, actives] of JSON.parse(cases)) {
  new Int16Array(memory.buffer, weightsAt).set(weights);
  for (const active of actives) {
    new Int32Array(memory.buffer, activeAt).set(active);
    results.portable.push(portable(weightsAt, inputs, activeAt, active.length));
    results.simd128.push(simd128(weightsAt, inputs, activeAt, active.length));
  }
}
console.log(JSON.stringify(results));
