"""Writing the files that a user names."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pearwood.errors import PearwoodError
from pearwood.messages import msg


def absolute(path: Path | str) -> Path:
    if "\0" in str(path):
        raise PearwoodError(msg("a file's name cannot hold a NUL character"))
    return Path(os.path.realpath(os.path.expanduser(path)))


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    """Beside `path` first, so that a full disk or Ctrl-C leaves what was there."""
    temporary = path.with_name(f".pearwood-{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.writelines(parts)
        temporary.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
