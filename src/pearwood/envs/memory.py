"""Refusing what would not fit in memory. Linux would grant it, and then kill the process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pearwood.errors import PearwoodError

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def total_memory() -> int | None:
    """In bytes: this machine's, or its container's. Windows does not say, but refuses in good time."""
    limits = []
    with suppress(AttributeError, ValueError, OSError):
        limits.append(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
    for path in _CONTAINER_LIMITS:
        with suppress(ValueError, OSError):
            limits.append(int(Path(path).read_text()))
    return min((limit for limit in limits if limit > 0), default=None)


@contextmanager
def room_for(what: str, needed: int, advice: str) -> Iterator[None]:
    """Goes around the allocation of about `needed` bytes."""
    need = f"{what} needs about {needed / 1e9:,.1f} GB"
    if (total := total_memory()) and needed > total:
        raise PearwoodError(f"{need}, and this machine has {total / 1e9:,.1f} GB; {advice}")
    try:
        yield
    except (MemoryError, OverflowError):
        raise PearwoodError(f"{need}, which is not to be had; {advice}") from None
