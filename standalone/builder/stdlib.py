"""Chooses the part of Pyodide's standard library that the site can reach, by following imports."""

import ast
import zipfile
from collections.abc import Mapping
from functools import cache
from importlib.machinery import FrozenImporter

from standalone.builder.toolchain import Toolchain

# What C or JavaScript imports, or Python by a computed name, so that no import statement shows it.
IMPLICIT = (
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pylong",
    "_strptime",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    "copyreg",
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "numbers",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "traceback",
    "warnings",
)
# The library imports these only for command lines, self-tests, debuggers, networks, packaging and other
# systems, or in place of a module in C that Pyodide has. Pearwood's own import of one still brings it in.
UNUSED = (
    "_aix_support",
    "_android_support",
    "_apple_support",
    "_ios_support",
    "_py_abc",
    "_pydatetime",
    "_pyrepl",
    "_threading_local",
    "argparse",
    "asyncio.windows_events",
    "concurrent.futures.process",
    "ctypes",
    "doctest",
    "email",
    "encodings.mbcs",
    "getopt",
    "http",
    "importlib.metadata",
    "multiprocessing",
    "pdb",
    "plistlib",
    "py_compile",
    "pydoc",
    "rlcompleter",
    "statistics",
    "tarfile",
    "tracemalloc",
    "unittest",
    "webbrowser",
    "xml",
)
_FROZEN_ELSEWHERE = ("importlib._bootstrap", "importlib._bootstrap_external")  # under other names


def reachable_library(toolchain: Toolchain, program: Mapping[str, bytes]) -> dict[str, bytes]:
    """The library's sources that Pyodide and `program` need. Both map a file's path to its text."""
    with zipfile.ZipFile(toolchain.pyodide / "python_stdlib.zip") as archive:
        library = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    paths = {_module_name(path): path for path in library}
    pending = [*IMPLICIT, *(name for path, text in program.items() for name in _imports(path, text))]
    reached: dict[str, bytes] = {}
    while pending:
        name = pending.pop()
        if "." in name:
            pending.append(name.rpartition(".")[0])
        if (path := paths.get(name)) and path not in reached:
            reached[path] = library[path]
            left_out = [module for module in UNUSED if not _within(name, module)]
            for other in _imports(path, library[path]):
                if not any(_within(other, module) for module in left_out):
                    pending.append(other)
    return {path: text for path, text in reached.items() if not _is_frozen(_module_name(path))}


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _within(name: str, module: str) -> bool:
    return name == module or name.startswith(f"{module}.")


def _is_frozen(name: str) -> bool:
    """Whether the interpreter has the module inside it. This one is of the same version as Pyodide's."""
    return name in _FROZEN_ELSEWHERE or FrozenImporter.find_spec(name) is not None


@cache
def _imports(path: str, source: bytes) -> list[str]:
    """Every name that may be a module that this file imports, within a function too."""
    names: list[str] = []
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join([*package, node.module] if node.module else package)
            names += (f"{module}.{alias.name}" for alias in node.names)
    return names
