"""What a game's inputs have in common, as matrices made from its TrainingHints."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from pearwood.definition.training import TrainingHints


@dataclass
class Sharing:
    parts: sparse.csr_matrix  # inputs by parts
    symmetries: list[NDArray[np.int32]]  # what each input becomes when the board is turned or mirrored


def sharing_for(hints: TrainingHints) -> Sharing:
    inputs = [(group, index) for group, size in hints.groups.items() for index in range(size)]
    symmetries = hints.symmetries() if hints.symmetries else [list(range(len(inputs)))]
    return Sharing(_matrix(inputs, hints), [np.array(moved, np.int32) for moved in symmetries])


def _matrix(inputs: list[tuple[str, int]], hints: TrainingHints) -> sparse.csr_matrix:
    columns: dict[Hashable, int] = {}
    cells = []
    for row, (group, index) in enumerate(inputs):
        cells.append((row, columns.setdefault(row, len(columns)), 0.5))
        for part in hints.parts(group, index):
            name, amount = part if isinstance(part, tuple) and isinstance(part[-1], float) else (part, 1.0)
            cells.append((row, columns.setdefault((group, name), len(columns)), amount))
    rows, places, amounts = zip(*cells, strict=True)
    return sparse.csr_matrix((amounts, (rows, places)), dtype=np.float32)
