"""Weight files: a slope (a little-endian double), then a network's weights, deflated."""

import struct
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from pearwood.definition import definition_of
from pearwood.engine.network import Network
from pearwood.errors import PearwoodError
from pearwood.rules import Rules

_HEADER = struct.Struct("<d")


def network_for(rules: Rules) -> Network:
    return load_network(definition_of(rules).network(rules))


@cache
def load_network(path: Path) -> Network:
    data = path.read_bytes()
    try:
        return Network(_little_endian(zlib.decompress(data[_HEADER.size :])), _HEADER.unpack_from(data)[0])
    except (zlib.error, ValueError) as error:
        raise PearwoodError(f"the weights in {path} are damaged; install Pearwood again") from error


def save_network(path: Path, weights: bytes, slope: float) -> None:
    path.write_bytes(_HEADER.pack(slope) + zlib.compress(_little_endian(weights), 9))


def _little_endian(weights: bytes) -> bytes:
    """Converts between the file's byte order and this machine's, either way."""
    shorts = array("h", weights)
    if sys.byteorder == "big":
        shorts.byteswap()
    return shorts.tobytes()
