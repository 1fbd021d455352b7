"""The files that run Pearwood in a browser: Pyodide, its standard library and the package.

standalone/web/python.js starts Python from them.
"""

import io
import zipfile
from pathlib import Path

from standalone.builder.bytecode import compile_sources
from standalone.builder.extensions import SOURCE, compile_extensions, compiled_sources
from standalone.builder.stdlib import reachable_library
from standalone.builder.toolchain import Toolchain

FROM_PYODIDE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
LEFT_OUT = (
    "__main__.py",
    "arena",
    "cli",
    "envs",
    "locales",
    "pictures/raster.py",
    "pictures/regions.py",
    "service/club",
    "web",
)
NOT_DATA = (".py", ".pyc", ".pxd", ".h", ".c", ".so", ".pyd", ".typed")


def runtime_files(toolchain: Toolchain) -> dict[str, bytes]:
    """The same sources always give the same bytes."""
    files = package_files()
    sources = python_sources(files)
    library = compile_sources(toolchain, reachable_library(toolchain, sources), optimize=2)

    package = {path.as_posix(): data for path, data in files.items() if path.suffix not in NOT_DATA}
    compiled = [path for path in compiled_sources() if path in files]
    package["pearwood/core.so"] = compile_extensions(toolchain, compiled)
    package["pearwood/core.txt"] = "\n".join(
        ".".join(path.with_suffix("").parts) for path in compiled
    ).encode()
    for path in compiled:
        del sources[path.as_posix()]
    # Docstrings stay, since a dataclass that lacks one spends time on making one up.
    package |= compile_sources(toolchain, sources, optimize=0)

    pyodide = {name: (toolchain.pyodide / name).read_bytes() for name in FROM_PYODIDE}
    return pyodide | {"python_stdlib.zip": stored_zip(library), "pearwood.zip": stored_zip(package)}


def package_files() -> dict[Path, bytes]:
    """All of the package that a browser has a use for, by path within src/."""
    paths = (path.relative_to(SOURCE) for path in (SOURCE / "pearwood").rglob("*") if path.is_file())
    return {
        path: (SOURCE / path).read_bytes()
        for path in paths
        if not any(path.is_relative_to(Path("pearwood", name)) for name in LEFT_OUT)
        and not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def python_sources(files: dict[Path, bytes]) -> dict[str, bytes]:
    sources = {path.as_posix(): text for path, text in files.items() if path.suffix == ".py"}
    # The arena is left out, so the package must not offer its function.
    lines = sources["pearwood/__init__.py"].splitlines(keepends=True)
    sources["pearwood/__init__.py"] = b"".join(line for line in lines if b"run_match" not in line)
    return sources | {"sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes()}


def stored_zip(files: dict[str, bytes]) -> bytes:
    """Not deflated: the whole compresses better than its files do, and python.js can unpack it in place."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_STORED) as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return output.getvalue()
