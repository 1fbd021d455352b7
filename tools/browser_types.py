"""Writes the browser's types from the Python ones: `python -m tools.browser_types [--check]`.

service/data.py becomes js/types.js, service/club/data.py becomes js/club/types.js, and each data.py under
games/ becomes types.js in that game's folder.
A type is named as in Python, without a last "Data".
"""

import json
import posixpath
import sys
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

PACKAGE = Path(__file__).parents[1] / "src" / "pearwood"
SCRIPTS = PACKAGE / "web" / "static" / "js"

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}
_SHAPES = {"list": "Array<{}>", "dict": "Record<{}>", "Mapping": "Record<{}>", "tuple": "[{}]"}


class Declarations:
    """The named types of all the files. Each is declared in the first file whose module has it."""

    def __init__(self) -> None:
        self._homes: dict[Any, tuple[str, str]] = {}  # a type's name and file

    def file(self, source: Path, path: str) -> str:
        module = import_module(".".join(("pearwood", *source.relative_to(PACKAGE).with_suffix("").parts)))
        named = {name: kind for name, kind in vars(module).items() if _is_named_type(name, kind)}
        own = {kind: name.removesuffix("Data") for name, kind in named.items() if kind not in self._homes}
        self._homes |= {kind: (name, path) for kind, name in own.items()}
        used: set[tuple[str, str]] = set()
        lines = [f"/** @typedef {{{self._spelled(kind, used)}}} {name} */" for kind, name in own.items()]
        imports = [
            f'/** @import {{ {name} }} from "{_relative(home, path)}" */'
            for name, home in sorted(used)
            if home != path
        ]
        origin = source.relative_to(PACKAGE).as_posix()
        heading = (
            f"// Generated from {origin}, which explains the fields, by `python -m tools.browser_types`."
        )
        return "\n".join([heading, "", *imports, *lines, "", "export {};", ""])

    def _named(self, kind: Any, used: set[tuple[str, str]]) -> str:
        if kind not in self._homes:
            return self._spelled(kind, used)
        used.add(self._homes[kind])
        return self._homes[kind][0]

    def _spelled(self, kind: Any, used: set[tuple[str, str]]) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            fields = (
                f"{name}{'?' * (name in kind.__optional_keys__)}: {self._named(field, used)}"
                for name, field in get_type_hints(kind).items()
            )
            return f"{{{', '.join(fields)}}}"
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is None:
            return _PLAIN[kind]
        names = [self._named(part, used) for part in parts]
        return (
            " | ".join(names)
            if origin in (Union, UnionType)
            else _SHAPES[origin.__name__].format(", ".join(names))
        )


def _is_named_type(name: str, kind: object) -> bool:
    return not name.startswith("_") and (is_typeddict(kind) or get_origin(kind) is not None)


def _relative(target: str, start: str) -> str:
    path = posixpath.relpath(target, posixpath.dirname(start) or ".")
    return path if path.startswith(".") else f"./{path}"


def generated() -> dict[Path, str]:
    service = PACKAGE / "service"
    sources = {service / "data.py": "types.js", service / "club" / "data.py": "club/types.js"} | {
        source: source.with_name("types.js").relative_to(PACKAGE).as_posix()
        for source in sorted(PACKAGE.glob("games/**/data.py"), key=lambda source: (len(source.parts), source))
    }
    declarations = Declarations()
    return {SCRIPTS / path: declarations.file(source, path) for source, path in sources.items()}


def main(arguments: list[str]) -> str | None:
    stale = {
        path: text
        for path, text in generated().items()
        if not path.exists() or path.read_text("utf-8") != text
    }
    if arguments == ["--check"]:
        return f"Run `python -m tools.browser_types`. Stale: {', '.join(map(str, stale))}" if stale else None
    if arguments:
        return "The only option is --check."
    for path, text in stale.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
