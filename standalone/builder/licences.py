"""The licences of all that the site bundles. The texts come from the toolchain's packages.

Pyodide's package does not say what is linked into it. This list comes from its build files and from the
strings in its binary, and needs checking again when its version changes.
"""

import json
import re
import tomllib
from dataclasses import dataclass

from standalone.builder.extensions import REPOSITORY
from standalone.builder.runtime import package_files, python_sources
from standalone.builder.stdlib import reachable_library
from standalone.builder.toolchain import CONDA_PACKAGES, NPM_PACKAGES, PAGE_PACKAGES, Toolchain

PYODIDE = NPM_PACKAGES["pyodide"][0]
PYTHON = CONDA_PACKAGES["python"]
EMSCRIPTEN = CONDA_PACKAGES["emscripten"]
_IN_PYODIDE, _IN_PYTHON, _IN_EMSCRIPTEN = "as in Pyodide", "as in CPython", "as in Emscripten"
_LLVM = "Apache-2.0 WITH LLVM-exception"

_INTRODUCTION = """\
What this site bundles

Each entry gives a name, a version, a licence, and the file in this folder that holds its text.
"""
_NOTES = f"""\
Pyodide and hiwire are under the Mozilla Public License 2.0, and their source can be had from
  https://github.com/pyodide/pyodide/tree/{PYODIDE}
  https://github.com/hoodmane/hiwire
Pyodide's scripts and binary are unchanged. Of its Python files and CPython's, the site has only those that it
needs, compiled to bytecode without their docstrings.

A text may come from another release of its library than the one that is bundled.

CPython holds more code by others, whose notices are not in this folder: SipHash, cfuhash and FreeBSD's Global
Unbounded Sequences, which are given at
  https://docs.python.org/3.13/license.html
and HACL* and BLAKE2, which are given in Modules/_hacl and Modules/_blake2 of CPython's source.
"""


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    text: bytes

    @property
    def file(self) -> str:
        return re.sub(r"\W+", "-", self.name.lower().replace("++", "xx").replace("'s", "")) + ".txt"


def licence_files(toolchain: Toolchain) -> dict[str, bytes]:
    """Texts by file name. index.txt lists the others."""
    components = [
        *_ours(toolchain),
        *_of_the_pages(toolchain),
        *_of_pyodide(toolchain),
        *_of_python(toolchain),
        *_of_emscripten(toolchain),
    ]
    entries = "".join(f"{part.name} ({part.version})\n  {part.licence}: {part.file}\n" for part in components)
    index = "\n".join([_INTRODUCTION, entries, _NOTES])
    return {"index.txt": index.encode()} | {part.file: part.text for part in components}


def _ours(toolchain: Toolchain) -> list[Component]:
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    return [
        Component("Pearwood", project["version"], project["license"], (REPOSITORY / "LICENSE").read_bytes()),
        Component(
            "Cython's support code", CONDA_PACKAGES["cython"], "Apache-2.0", _conda(toolchain, "cython")
        ),
    ]


def _of_the_pages(toolchain: Toolchain) -> list[Component]:
    text = (toolchain.page_package("gifenc") / "LICENSE.md").read_bytes()
    return [Component("gifenc", PAGE_PACKAGES["gifenc"][0], "MIT", text)]


def _of_pyodide(toolchain: Toolchain) -> list[Component]:
    def vendored(name: str) -> Component:
        return Component(name, _IN_PYODIDE, "MIT", (toolchain.npm_package(name) / "LICENSE").read_bytes())

    return [
        Component("Pyodide", PYODIDE, "MPL-2.0", _spdx(toolchain, "MPL-2.0")),
        Component("hiwire", _IN_PYODIDE, "MPL-2.0", _spdx(toolchain, "MPL-2.0")),
        vendored("error-stack-parser"),
        vendored("stackframe"),
        Component("libffi", _IN_PYODIDE, "MIT", _conda(toolchain, "libffi")),
        Component("zlib", "1.3.1", "Zlib", _conda(toolchain, "libzlib")),
        Component("bzip2", "1.0.6", "bzip2-1.0.6", _conda(toolchain, "bzip2")),
    ]


def _of_python(toolchain: Toolchain) -> list[Component]:
    twister = (toolchain.npm_package("mersenne-twister") / "src" / "mersenne-twister.js").read_bytes()
    annotations = (toolchain.prefix / "include" / "python3.13" / "dynamic_annotations.h").read_bytes()
    return [
        Component("CPython", PYTHON, "PSF-2.0", _conda(toolchain, "python")),
        Component("Python's library", PYTHON, "PSF-2.0, and notices of its own", _library_notices(toolchain)),
        Component("Expat", "2.6.4", "MIT", _conda(toolchain, "libexpat")),
        Component("libmpdec", "2.5.1", "BSD-2-Clause", _conda(toolchain, "libmpdec")),
        Component("mimalloc", _IN_PYTHON, "MIT", _emscripten(toolchain, "system/lib/mimalloc/LICENSE")),
        Component("Mersenne Twister", _IN_PYTHON, "BSD-3-Clause", _copyright_comment(twister)),
        Component("dtoa", _IN_PYTHON, "dtoa", _spdx(toolchain, "dtoa")),
        Component("Dynamic annotations", _IN_PYTHON, "BSD-3-Clause", _copyright_comment(annotations)),
        Component("Unicode Character Database", "15.1.0", "Unicode-3.0", _spdx(toolchain, "Unicode-3.0")),
    ]


def _of_emscripten(toolchain: Toolchain) -> list[Component]:
    def library(name: str, licence: str, path: str) -> Component:
        return Component(name, _IN_EMSCRIPTEN, licence, _emscripten(toolchain, f"system/lib/{path}"))

    lz4 = _copyright_comment(_emscripten(toolchain, "third_party/mini-lz4.js"))
    return [
        Component("Emscripten", EMSCRIPTEN, "MIT OR NCSA", _emscripten(toolchain, "LICENSE")),
        library("musl", "MIT", "libc/musl/COPYRIGHT"),
        library("libc++", _LLVM, "libcxx/LICENSE.TXT"),
        library("libc++abi", _LLVM, "libcxxabi/LICENSE.TXT"),
        library("libunwind", _LLVM, "libunwind/LICENSE.TXT"),
        library("compiler-rt", _LLVM, "compiler-rt/LICENSE.TXT"),
        Component("MiniLZ4", _IN_EMSCRIPTEN, "MIT", lz4),
    ]


def _conda(toolchain: Toolchain, package: str) -> bytes:
    (path,) = toolchain.conda_licences(package).iterdir()
    return path.read_bytes()


def _emscripten(toolchain: Toolchain, path: str) -> bytes:
    return (toolchain.prefix / "lib" / f"emscripten-{EMSCRIPTEN}" / path).read_bytes()


def _spdx(toolchain: Toolchain, identifier: str) -> bytes:
    path = toolchain.npm_package("spdx-license-list") / "licenses" / f"{identifier}.json"
    return str(json.loads(path.read_bytes())["licenseText"]).encode()


def _copyright_comment(source: bytes) -> bytes:
    comments: list[bytes] = re.findall(rb"/\*.*?\*/", source, re.DOTALL)
    return next(comment for comment in comments if b"Copyright" in comment) + b"\n"


def _library_notices(toolchain: Toolchain) -> bytes:
    """The copyright comments of the library's files, which bytecode does not keep."""
    library = reachable_library(toolchain, python_sources(package_files()))
    return b"\n".join(
        f"{path}:\n".encode() + comment
        for path, source in sorted(library.items())
        for comment in re.findall(rb"(?:^#.*\n)+", source, re.MULTILINE)
        if b"Copyright" in comment
    )
