"""Weight files. All numbers are little-endian.

    "PWNN"   version, 16 bits   the network's Shape, 16 bits each   its Calibration, two doubles   weights

The weights are deflated: all the low bytes and then all the high ones, which packs them a tenth smaller.
"""

import struct
import sys
import zlib
from functools import cache
from math import copysign, exp
from pathlib import Path
from typing import NamedTuple

from pearwood.definition import definition_of
from pearwood.engine.network import Network, Shape
from pearwood.errors import PearwoodError
from pearwood.rules import Rules

_MAGIC, _VERSION = b"PWNN", 2
_HEADER = struct.Struct("<4s5H2d")
_LOW, _HIGH = (0, 1) if sys.byteorder == "little" else (1, 0)


class Calibration(NamedTuple):
    """What the search's scores are worth: log-odds = scale * (points / 256) ** power, with their sign."""

    scale: float = 1.0
    power: float = 1.0

    def chance(self, points: int) -> float:
        return 1 / (1 + exp(-copysign(min(self.scale * abs(points / 256) ** self.power, 30), points)))

    def points(self, log_odds: float) -> float:
        return copysign(256 * abs(log_odds / self.scale) ** (1 / self.power), log_odds)


class Weights(NamedTuple):
    shape: Shape
    values: bytes  # in this machine's byte order
    calibration: Calibration

    def network(self) -> Network:
        return Network(self.shape, self.values)


def network_for(rules: Rules) -> Network:
    return load_network(definition_of(rules).network(rules))[0]


def calibration_for(rules: Rules) -> Calibration:
    return load_network(definition_of(rules).network(rules))[1]


@cache
def load_network(path: Path) -> tuple[Network, Calibration]:
    try:
        weights = read_weights(path)
        return weights.network(), weights.calibration
    except (zlib.error, struct.error, ValueError) as error:
        raise PearwoodError(f"the weights in {path} are damaged ({error}); install Pearwood again") from error


def read_weights(path: Path) -> Weights:
    data = path.read_bytes()
    magic, version, *shape, scale, power = _HEADER.unpack_from(data)
    if (magic, version) != (_MAGIC, _VERSION):
        raise PearwoodError(f"this is not a weight file of version {_VERSION}")
    planes = zlib.decompress(data[_HEADER.size :])
    values = bytearray(len(planes))
    values[_LOW::2], values[_HIGH::2] = planes[: len(planes) // 2], planes[len(planes) // 2 :]
    return Weights(Shape(*shape), bytes(values), Calibration(scale, power))


def save_weights(path: Path, weights: Weights) -> None:
    header = _HEADER.pack(_MAGIC, _VERSION, *weights.shape, *weights.calibration)
    partial = path.with_suffix(".partial")
    partial.write_bytes(header + zlib.compress(weights.values[_LOW::2] + weights.values[_HIGH::2], 9))
    partial.replace(path)
