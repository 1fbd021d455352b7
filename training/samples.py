"""Positions from self-play, as they are kept on disk, and the targets that are made from them."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pearwood.compiled.native import PROVEN, WIN
from pearwood.files import write_whole

DISCOUNT = 0.996  # a ply's wait costs this much of a result, so that the winner gets on with it
PLY = np.dtype(
    [
        ("side", "u1"),
        ("quiet", "<u2"),
        ("score", "<i2"),  # the search's, for the side to move
        ("best", "<i4"),  # the search's move
        ("strayed", "?"),  # whether another move was played
        ("to_end", "<u2"),  # plies that follow this one
        ("worth", "<f4"),  # of the game's last position, from -1 to 1, for the side to move here
    ]
)


@dataclass(frozen=True)
class Samples:
    """Whole games under one set of rules, a row for each ply."""

    rules: str
    cells: NDArray[np.uint8]
    plies: NDArray[Any]  # of PLY

    def save(self, path: Path) -> None:
        packed = BytesIO()
        np.savez_compressed(packed, rules=self.rules, cells=self.cells, plies=self.plies)
        write_whole(path, [packed.getvalue()])

    @classmethod
    def load(cls, path: Path) -> "Samples":
        with np.load(path) as arrays:
            return cls(str(arrays["rules"]), arrays["cells"], arrays["plies"])

    def targets(self, trace: float, scored: bool) -> NDArray[np.float32]:
        """TD(lambda), from -1 to 1 for the side to move. A move that strayed from the best cuts the trace."""
        score, worth = self.plies["score"].astype(np.float32), self.plies["worth"]
        proven = np.abs(score) > PROVEN
        win = np.maximum(np.abs(worth), 0.6) if scored else 1.0
        targets = np.where(
            proven,
            np.sign(score) * win * DISCOUNT ** (WIN - np.abs(score)),
            DISCOUNT**3 * np.tanh(score / 512),  # the search looked about three plies ahead
        ).astype(np.float32)
        traced = np.flatnonzero(~proven & ~self.plies["strayed"])
        to_end = self.plies["to_end"][traced]
        for distance in np.unique(to_end):
            rows = traced[to_end == distance]
            later = -targets[rows + 1] if distance else worth[rows]
            targets[rows] += trace * (DISCOUNT * later - targets[rows])
        return targets
