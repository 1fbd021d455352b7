"""Keeps what is slow to build, under a hash of all that it is built from."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path


def cached(folder: Path, inputs: Iterable[bytes], build: Callable[[Path], bytes]) -> bytes:
    """What `build` returns for these `inputs`. It is given an empty folder to work in."""
    path = folder / hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs)).hexdigest()
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            whole = Path(scratch, "result")
            whole.write_bytes(build(Path(scratch)))
            whole.replace(path)  # another build never sees half of it
    return path.read_bytes()
