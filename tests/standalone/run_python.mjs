// node run_python.mjs FOLDER CODE: starts Python from the runtime's files in FOLDER, and runs CODE.
// The tests' folder can be imported as `tests`.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startPython } from "../../standalone/web/python.js";

const [folder, code] = process.argv.slice(2);
const names = ["pyodide.asm.wasm", "python_stdlib.zip", "pearwood.zip"];
const files = Object.fromEntries(
  names.map((name) => [name, new Uint8Array(readFileSync(`${folder}/${name}`))]),
);

let stage = "starting";
try {
  const { FS, runPython } = await startPython(pathToFileURL(`${folder}/`), files);
  stage = "running";
  FS.mkdir("tests");
  FS.mount(
    FS.filesystems.NODEFS,
    { root: fileURLToPath(new URL("..", import.meta.url)) },
    `${FS.cwd()}/tests`,
  );
  runPython(code);
} catch (error) {
  console.error(`Failed while ${stage}: ${error.message}`);
  process.exitCode = 1;
}
