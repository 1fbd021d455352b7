"""Compiles the core to WebAssembly: Cython writes C, and Emscripten links it all as one side module.

One, because Emscripten checks every symbol that it knows each time that it loads a library.
sitecustomize.py imports the modules from it.
"""

import os
import runpy
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from standalone.builder.cache import cached
from standalone.builder.headers import write_headers
from standalone.builder.toolchain import Toolchain

REPOSITORY = Path(__file__).resolve().parents[2]
SOURCE = REPOSITORY / "src"
COMPILE_FLAGS = (
    "-O3",
    "-g0",
    "-DNDEBUG",
    "-fPIC",
    "-fvisibility=hidden",
    "-fwrapv",
    "-msimd128",
)
# Any higher level runs wasm-opt, and conda-forge's is too old for this Emscripten.
LINK_FLAGS = ("-O0", "-sSIDE_MODULE=2", "-Wl,--strip-all")

_SETUP = runpy.run_path(str(REPOSITORY / "setup.py"))
HEADERS: Path = REPOSITORY / _SETUP["HEADERS"]


def compiled_sources() -> list[Path]:
    """What setup.py compiles, by path within src/."""
    return [module.with_suffix(".py") for module in _SETUP["compiled_modules"](SOURCE)]


def compile_extensions(toolchain: Toolchain, sources: list[Path]) -> bytes:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        python_headers = Path(folder, "include")
        write_headers(toolchain, python_headers)
        objects = pool.map(lambda source: _compile(toolchain, source, python_headers), sources)
        return _link(toolchain, dict(zip(map(_initialiser, sources), objects, strict=True)))


def _initialiser(source: Path) -> str:
    return "_".join(["PyInit", *source.with_suffix("").parts])


def _translate(toolchain: Toolchain, source: Path) -> bytes:
    directives = ",".join(f"{name}={value}" for name, value in _SETUP["DIRECTIVES"].items())
    options = ["--directive", directives, "--include-dir", ".", str(source)]

    def build(scratch: Path) -> bytes:
        output = scratch / "module.c"
        toolchain.run("python", "-m", "cython", "--output-file", output, *options, cwd=SOURCE)
        return output.read_bytes()

    read = [SOURCE / source, *sorted(SOURCE.rglob("*.pxd"))]
    return cached(toolchain.cache, [repr(options).encode(), *map(Path.read_bytes, read)], build)


def _compile(toolchain: Toolchain, source: Path, python_headers: Path) -> bytes:
    code = _translate(toolchain, source)
    flags = [*COMPILE_FLAGS, f"-DPyInit_{source.stem}={_initialiser(source)}"]

    def build(scratch: Path) -> bytes:
        # Relative names keep the build's paths out of the result.
        (scratch / "module.c").write_bytes(code)
        includes = [f"-I{python_headers}", f"-I{HEADERS}"]
        toolchain.run("emcc", *flags, *includes, "-c", "module.c", "-o", "module.o", cwd=scratch)
        return (scratch / "module.o").read_bytes()

    headers = [*sorted(HEADERS.glob("*.h")), python_headers / "pyconfig.h"]
    inputs = [repr(flags).encode(), code, *map(Path.read_bytes, headers)]
    return cached(toolchain.cache, inputs, build)


def _link(toolchain: Toolchain, objects: dict[str, bytes]) -> bytes:
    """`objects` are by the name of the function that each exports."""
    flags = [*LINK_FLAGS, "-sEXPORTED_FUNCTIONS=" + ",".join(f"_{name}" for name in objects)]

    def build(scratch: Path) -> bytes:
        for name, code in objects.items():
            (scratch / f"{name}.o").write_bytes(code)
        toolchain.run("emcc", *flags, *(f"{name}.o" for name in objects), "-o", "core.wasm", cwd=scratch)
        return (scratch / "core.wasm").read_bytes()

    return cached(toolchain.cache, [repr(flags).encode(), *objects.values()], build)
