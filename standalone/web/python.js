/** Starts Python, with Pearwood in it, from files that the caller has fetched. For a module worker or Node. */

const LIBRARY = "/lib/python3.13";
const LIBRARY_URL = "unused://python_stdlib.zip";
const NO_PACKAGES = { info: { abi_version: "2025_0" }, packages: {} };

/**
 * The part of Pyodide's interface that we use.
 * @typedef {object} Pyodide
 * @property {(name: string) => any} pyimport
 * @property {(code: string, options?: object) => any} runPython
 * @property {(value: unknown) => any} toPy
 * @property {(name: string, module: object) => void} registerJsModule
 * @property {any} FS
 */

/**
 * Call it once in a worker.
 * @param {string | URL} scripts the folder of pyodide.mjs and pyodide.asm.js, ending in a slash
 * @param {Record<string, Uint8Array>} files pyodide.asm.wasm, python_stdlib.zip and pearwood.zip. Python
 *   keeps the two zips as its files, so they must not be changed or transferred afterwards.
 * @param {WebAssembly.Module} [compiled] in place of pyodide.asm.wasm
 * @returns {Promise<Pyodide>}
 */
export async function startPython(scripts, files, compiled) {
  const library = entries(files["python_stdlib.zip"]);
  const pearwood = entries(files["pearwood.zip"]);
  const [binary, { loadPyodide }] = await Promise.all([
    compiled ?? WebAssembly.compile(/** @type {BufferSource} */ (files["pyodide.asm.wasm"])),
    import(`${scripts}pyodide.mjs`),
    import(`${scripts}pyodide.asm.js`),
  ]);

  // Pyodide has no option to take its files from memory, and never settles if it cannot instantiate. So
  // these globals stand in while it loads. It leaves the binary alone if WasmOffsetConverter is defined.
  const scope = /** @type {any} */ (globalThis);
  const { fetch, _createPyodideModule: createModule } = scope;
  scope.WasmOffsetConverter = null;
  scope.fetch = (/** @type {unknown} */ url, /** @type {unknown} */ options) =>
    String(url) === LIBRARY_URL ? Promise.resolve(new Response()) : fetch(url, options);
  const listening = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      scope._createPyodideModule = (/** @type {any} */ settings) => {
        settings.onAbort = (/** @type {unknown} */ why) => reject(new Error(`Python stopped: ${why}`));
        settings.instantiateWasm = (/** @type {any} */ imports, /** @type {Function} */ receive) => {
          WebAssembly.instantiate(binary, { ...imports, sentinel: sentinel() })
            .then((instance) => receive(instance, binary))
            .catch(reject);
          return {};
        };
        return createModule(settings);
      };
      const fsInit = async (/** @type {any} */ FS) => {
        try {
          unpack(FS, LIBRARY, library);
          unpack(FS, `${LIBRARY}/site-packages`, pearwood);
        } catch (error) {
          reject(error);
        }
      };
      // An error while Emscripten runs Python's start-up reaches no promise that we hold.
      const onRejection = (/** @type {any} */ event) => reject(event.reason);
      scope.addEventListener?.("unhandledrejection", onRejection, { signal: listening.signal });
      loadPyodide({
        indexURL: String(scripts),
        stdLibURL: LIBRARY_URL,
        lockFileContents: NO_PACKAGES,
        fsInit,
      })
        .then(resolve)
        .catch(reject);
    });
  } finally {
    listening.abort();
    delete scope.WasmOffsetConverter;
    Object.assign(scope, { fetch, _createPyodideModule: createModule });
  }
}

/** The imports by which Pyodide's C tells an error from a JavaScript value. */
function sentinel() {
  const error = Symbol("error");
  return { create_sentinel: () => error, is_sentinel: (/** @type {unknown} */ value) => value === error };
}

/**
 * The files of a zip that is not deflated, as views of it.
 * @param {Uint8Array} zip
 */
function entries(zip) {
  const [FILE, DIRECTORY, HEADER_SIZE] = [0x04034b50, 0x02014b50, 30];
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const decoder = new TextDecoder();
  /** @type {Map<string, Uint8Array>} */
  const found = new Map();
  let at = 0;
  while (view.getUint32(at, true) === FILE) {
    const nameEnd = at + HEADER_SIZE + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const end = start + view.getUint32(at + 18, true);
    found.set(decoder.decode(zip.subarray(at + HEADER_SIZE, nameEnd)), zip.subarray(start, end));
    at = end;
  }
  if (view.getUint32(at, true) !== DIRECTORY) throw new Error("A zip of Python's files is damaged.");
  return found;
}

/**
 * @param {any} FS Emscripten's file system
 * @param {string} folder
 * @param {Map<string, Uint8Array>} files
 */
function unpack(FS, folder, files) {
  const folders = new Set([...files.keys()].map((name) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const name of folders) FS.mkdirTree(`${folder}/${name}`);
  for (const [name, bytes] of files) FS.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
}
