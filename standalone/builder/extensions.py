"""Compiles the core to WebAssembly: Cython writes C, and Emscripten makes a side module of each file."""

import os
import runpy
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from standalone.builder import headers
from standalone.builder.cache import cached
from standalone.builder.toolchain import Toolchain

REPOSITORY = Path(__file__).resolve().parents[2]
SOURCE = REPOSITORY / "src"
SUFFIX = ".cpython-313-wasm32-emscripten.so"
COMPILE_FLAGS = (
    "-O3",
    "-g0",
    "-DNDEBUG",
    "-fPIC",
    "-fvisibility=hidden",
    "-fno-strict-overflow",
    "-msimd128",
)
# Any higher level runs wasm-opt, and conda-forge's is too old for this Emscripten.
LINK_FLAGS = ("-O0", "-sSIDE_MODULE=2", "-Wl,--strip-all")


def compile_extensions(toolchain: Toolchain, wanted: set[Path]) -> dict[Path, bytes]:
    """The extension for each of the `wanted` sources that setup.py compiles. Paths are within src/."""
    setup = runpy.run_path(str(REPOSITORY / "setup.py"))
    sources = [module.with_suffix(".py") for module in setup["compiled_modules"](SOURCE)]
    sources = [source for source in sources if source in wanted]
    directives = ",".join(f"{name}={value}" for name, value in setup["DIRECTIVES"].items())
    header = REPOSITORY / setup["HEADER"]

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        python_headers = Path(folder, "include")
        headers.write_headers(toolchain, python_headers)

        def build(source: Path) -> bytes:
            code = _translate(toolchain, source, directives)
            return _compile(toolchain, source.stem, code, header, python_headers)

        return dict(zip(sources, pool.map(build, sources), strict=True))


def _translate(toolchain: Toolchain, source: Path, directives: str) -> bytes:
    options = ["--directive", directives, "--include-dir", ".", str(source)]

    def build(scratch: Path) -> bytes:
        output = scratch / "module.c"
        toolchain.run("python", "-m", "cython", "--output-file", output, *options, cwd=SOURCE)
        return output.read_bytes()

    read = [SOURCE / source, *sorted(SOURCE.rglob("*.pxd"))]
    return cached(toolchain.cache, [repr(options).encode(), *map(Path.read_bytes, read)], build)


def _compile(toolchain: Toolchain, name: str, code: bytes, header: Path, python_headers: Path) -> bytes:
    link_flags = [*LINK_FLAGS, f"-sEXPORTED_FUNCTIONS=_PyInit_{name}"]

    def build(scratch: Path) -> bytes:
        # Relative names keep the build's paths out of the result.
        (scratch / "module.c").write_bytes(code)
        includes = [f"-I{python_headers}", f"-I{header.parent}"]
        toolchain.run("emcc", *COMPILE_FLAGS, *includes, "-c", "module.c", "-o", "module.o", cwd=scratch)
        toolchain.run("emcc", *link_flags, "module.o", "-o", "module.wasm", cwd=scratch)
        return (scratch / "module.wasm").read_bytes()

    flags = repr((COMPILE_FLAGS, link_flags)).encode()
    inputs = [flags, code, header.read_bytes(), (python_headers / "pyconfig.h").read_bytes()]
    return cached(toolchain.cache, inputs, build)
