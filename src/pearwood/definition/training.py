"""What a game can tell the trainer of its network, so that few games teach many weights."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class TrainingHints:
    groups: Mapping[str, int]  # the network's inputs, in order: each group's size
    # The parts of an input, given its group and its index there. In training, an input's row of weights is
    # the sum of the rows of its parts. A part is any name, and counts 1; or (name, amount), with a float.
    parts: Callable[[str, int], Iterable[Hashable]]
    # For each way to turn or mirror the board, the identity included: what each input becomes.
    symmetries: Callable[[], list[list[int]]] | None = None
    trace: float = 0.8  # the lambda of TD(lambda): how much of a target comes from later in the game
    # The target of a game's last position, from it, its verdict and whether a move is left. Else the verdict.
    final_worth: Callable[[Any, int, bool], float] | None = None
    # A target from a position's active inputs, to learn before self-play begins.
    first_guess: Callable[[Sequence[int]], float] | None = None


def number_parts(name: Hashable, value: int, size: int) -> Iterator[Hashable]:
    """The parts of a number below `size`: how large it is, and its neighbourhood."""
    yield (name, "slope"), 4 * (value / size - 0.5)
    yield (name, "near", value // 3)
