"""Compiles Python to .pyc files, which spares the browser most of the time of an import."""

import importlib.util
import marshal
import struct
import sys
from pathlib import Path

from standalone.builder.cache import cached
from standalone.builder.toolchain import Toolchain

_UNCHECKED_HASH = struct.pack("<I", 1)  # the flags of a .pyc that holds no date


def compile_sources(toolchain: Toolchain, sources: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    """From NAME.py and its text to NAME.pyc and its bytecode. `optimize` is as for `compile`."""
    job = repr((sorted(sources.items()), optimize)).encode()

    def build(scratch: Path) -> bytes:
        # A new process, since marshal's output depends on what else the interpreter holds.
        (scratch / "job").write_bytes(marshal.dumps((sorted(sources.items()), optimize)))
        return toolchain.run("python", "-m", __name__, scratch / "job", cwd=Path(__file__).parents[2])

    return dict(marshal.loads(cached(toolchain.cache, [job, Path(__file__).read_bytes()], build)))


def _pyc(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


if __name__ == "__main__":
    files, level = marshal.loads(Path(sys.argv[1]).read_bytes())
    sys.stdout.buffer.write(marshal.dumps({f"{name}c": _pyc(name, text, level) for name, text in files}))
