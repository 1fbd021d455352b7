"""A WinSearch's table on disk, so that a long proof can go on later.

    a line of JSON that says what is being proven   the nodes so far, 64 bits   key and entry, 64 bits each, …
    the CRC-32 of all that went before

A wrong entry would be taken for a proof, hence the check sum.
"""

import json
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from pearwood.engine.any_win import WinSearch
from pearwood.engine.conversion import repetition_counts
from pearwood.errors import PearwoodError
from pearwood.messages import msg

_BUCKETS_A_PART = 1 << 14
_NODES, _SUM = struct.Struct("<Q"), struct.Struct("<I")


def _heading(search: WinSearch) -> bytes:
    game = search.game
    subject = {
        "rules": str(game.rules),
        "position": str(game.position),
        "past": sorted(repetition_counts(game).items()),
    }
    return json.dumps({"pearwood-proof": 1, "byteorder": sys.byteorder, **subject}).encode() + b"\n"


def saved_parts(search: WinSearch) -> Iterator[bytes]:
    """The file's content. The search may run meanwhile."""
    start = _heading(search) + _NODES.pack(search.nodes)
    total = zlib.crc32(start)
    yield start
    for first in range(0, search.table.buckets, _BUCKETS_A_PART):
        part = search.table.entries(first, _BUCKETS_A_PART)
        total = zlib.crc32(part, total)
        yield part
    yield _SUM.pack(total)


def resume(search: WinSearch, path: Path) -> None:
    """Fills a new search's table, which may be of another size than the saved one."""
    heading = _heading(search)
    with path.open("rb") as file:
        start = file.read(len(heading) + _NODES.size)
        if not start.startswith(heading):
            raise PearwoodError(msg("{file} holds no saved proof of this position", file=str(path)))
        total, left = zlib.crc32(start), path.stat().st_size - len(start) - _SUM.size
        while left > 0 and (part := file.read(min(left, 64 * _BUCKETS_A_PART))):
            search.table.absorb(part)
            total, left = zlib.crc32(part, total), left - len(part)
        if file.read() != _SUM.pack(total):
            raise PearwoodError(msg("{file} is damaged", file=str(path)))
    search.nodes_elsewhere = _NODES.unpack(start[len(heading) :])[0]
