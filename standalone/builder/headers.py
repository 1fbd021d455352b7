"""Python's headers for Pyodide, whose npm package has none: CPython's, with Pyodide's configuration."""

import re
import shutil
import zipfile
from pathlib import Path
from typing import Any

from standalone.builder.toolchain import Toolchain

_SETTING = re.compile(r"^(?:#define (\w+) .*|/\* #undef (\w+) \*/)$", re.MULTILINE)


def pyodide_configuration(toolchain: Toolchain) -> dict[str, int | str]:
    """What `sysconfig.get_config_vars` returns in Pyodide."""
    with zipfile.ZipFile(toolchain.pyodide / "python_stdlib.zip") as library:
        source = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py")
    names: dict[str, Any] = {}
    exec(source, names)
    return dict(names["build_time_vars"])


def write_headers(toolchain: Toolchain, folder: Path) -> None:
    settings = pyodide_configuration(toolchain)

    def as_in_pyodide(line: re.Match[str]) -> str:
        name = line[1] or line[2]
        if name not in settings:
            return line[0]
        return f"#define {name} {settings[name]}" if settings[name] else f"/* #undef {name} */"

    shutil.copytree(toolchain.prefix / "include" / "python3.13", folder)
    path = folder / "pyconfig.h"
    path.write_text(_SETTING.sub(as_in_pyodide, path.read_text()))
