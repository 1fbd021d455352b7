"""What a game's inputs have in common, as a matrix made from its TrainingHints."""

from collections.abc import Hashable

import numpy as np
import torch

from pearwood.definition.training import TrainingHints
from training.sparse import SparseRows


def parts_of_inputs(hints: TrainingHints) -> SparseRows:
    """Inputs by parts. Each input has a part of its own too, which counts less and so learns more slowly."""
    inputs = [(group, index) for group, size in hints.groups.items() for index in range(size)]
    columns: dict[Hashable, int] = {}
    cells = []
    for row, (group, index) in enumerate(inputs):
        cells.append((row, columns.setdefault(("own", row), len(columns)), 0.5))
        for part in hints.parts(group, index):
            name, amount = part if isinstance(part, tuple) and isinstance(part[-1], float) else (part, 1.0)
            cells.append((row, columns.setdefault(name, len(columns)), amount))
    rows, places, amounts = zip(*cells, strict=True)
    return SparseRows(np.bincount(rows), np.array(places, np.uint16), len(columns), torch.tensor(amounts))
