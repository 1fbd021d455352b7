"""Positions as the network sees them, with their targets, and batches drawn from them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from pearwood.compiled.native import MAX_FEATURES, MOVE_FEATURES, PROVEN
from pearwood.definition.training import TrainingHints
from pearwood.registry import parse_rules
from training.samples import Samples
from training.sparse import SparseRows

UNUSED = 0xFFFF  # pads a list of inputs
MOST_MOVES = 32  # the policy learns to tell the best move from this many
POLICY_SHARE = 4  # it has few weights, so one position in four is enough


@dataclass(frozen=True)
class Examples:
    inputs: NDArray[np.uint16]  # a row of active inputs for each position
    targets: NDArray[np.float32]  # from 0 to 1, for the side to move
    taught: NDArray[np.int64]  # the positions from which the policy learns
    moves: NDArray[np.uint16]  # for each of those, the inputs of each move, the best move first

    @classmethod
    def of(cls, samples: Samples, hints: TrainingHints) -> "Examples":
        board = parse_rules(samples.rules).new_board()
        plies, size = samples.plies, samples.cells.shape[1]
        cells = samples.cells.tobytes()
        # Where every move loses, the best says little.
        teaching = (np.random.default_rng(0).random(len(plies)) < 1 / POLICY_SHARE) & (
            plies["score"] > -PROVEN
        )
        inputs, taught, moves = [], [], []
        columns = (plies["side"], plies["quiet"], plies["best"], teaching)
        for row, (side, quiet, best, teaches) in enumerate(zip(*(c.tolist() for c in columns), strict=True)):
            board.load(cells[size * row : size * row + size], side, quiet)
            inputs.append(board.packed_features())
            if teaches and len(listed := board.packed_move_features(best)) > 4 * MOVE_FEATURES:
                taught.append(row)
                moves.append(listed)
        return cls(
            _table(inputs, MAX_FEATURES),
            ((samples.targets(hints.trace, board.scored) + 1) / 2).astype(np.float32),
            np.array(taught, np.int64),
            _table(moves, MOST_MOVES * MOVE_FEATURES).reshape(-1, MOST_MOVES, MOVE_FEATURES),
        )

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        starts = np.cumsum([0, *(len(part.targets) for part in parts)])
        columns = {field.name: [getattr(part, field.name) for part in parts] for field in fields(cls)}
        columns["taught"] = [part.taught + start for part, start in zip(parts, starts, strict=False)]
        return cls(**{name: np.concatenate(column) for name, column in columns.items()})


def _table(rows: list[bytes], length: int) -> NDArray[np.uint16]:
    padded = b"".join([row[: 4 * length].ljust(4 * length, b"\xff") for row in rows])
    return np.frombuffer(padded, np.int32).astype(np.uint16).reshape(-1, length)


class Batch(NamedTuple):
    inputs: SparseRows  # positions by inputs
    targets: Tensor
    # The policy learns from the first positions. For each of their moves, row after row:
    move_inputs: SparseRows
    move_rows: Tensor  # the input that has a row
    legal: Tensor  # positions by MOST_MOVES: which places hold a move


class Batches:
    """Draws positions at random. In each batch the board is turned or mirrored one way."""

    def __init__(self, examples: Examples, hints: TrainingHints, seed: int) -> None:
        self._examples = examples
        self._inputs, self._move_inputs = sum(hints.groups.values()), sum(hints.move_groups.values())
        self._images = [tuple(np.array(part, np.uint16) for part in image) for image in hints.images()]
        self._chance = np.random.default_rng(seed)

    def draw(self, size: int, with_images: bool = True) -> Batch:
        examples, chance = self._examples, self._chance
        taught = chance.integers(len(examples.taught), size=size // 8)
        rows = np.concatenate([examples.taught[taught], chance.integers(len(examples.targets), size=size)])
        padded, moves = examples.inputs.take(rows, axis=0), examples.moves.take(taught, axis=0)
        used, legal = padded != UNUSED, moves[:, :, 0] != UNUSED
        inputs: NDArray[Any] = padded[used]
        moves = moves[legal]
        if way := with_images and int(chance.integers(len(self._images) + 1)):
            moved_inputs, moved_rows = self._images[way - 1]
            inputs, moves[:, 0] = moved_inputs.take(inputs), moved_rows.take(moves[:, 0])
        return Batch(
            SparseRows(np.count_nonzero(used, axis=1), inputs, self._inputs),
            torch.from_numpy(examples.targets.take(rows[len(taught) :])),
            SparseRows(np.full(len(moves), MOVE_FEATURES), moves.ravel(), self._move_inputs),
            torch.from_numpy(moves[:, 0].astype(np.int64)),
            torch.from_numpy(legal),
        )
