"""What a game can tell the trainer of its network, so that few games teach many weights."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Image(NamedTuple):
    """What each input, and each move's input with a row, becomes when the board is turned or mirrored."""

    inputs: Sequence[int]
    move_rows: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class TrainingHints:
    # The network's inputs, in order: each group's size. Groups that only an Image uses may follow.
    groups: Mapping[str, int]
    move_groups: Mapping[str, int]  # the same for the policy; the first group has the rows
    # The parts of an input, given its group and its index there. In training, an input's row of weights is
    # the sum of the rows of its parts. A part is a name that inputs of any group may share, and counts 1;
    # or it is (name, amount), with a float.
    parts: Callable[[str, int], Iterable[Hashable]]
    images: Callable[[], list[Image]] = list  # all but the identity
    width: int = 128  # of the first hidden layer
    trace: float = 0.8  # the lambda of TD(lambda): how much of a target comes from later in the game
    # The target of a game's last position, from it, its verdict and whether a move is left. Else the verdict.
    final_worth: Callable[[Any, int, bool], float] | None = None
    variants: Sequence[str] = ()  # switches under which a quarter of the games are played


def number_parts(name: Hashable, value: int, size: int) -> Iterator[Hashable]:
    """The parts of a number below `size`: how large it is, and its neighbourhood."""
    yield (name, "slope"), 4 * (value / size - 0.5)
    yield (name, "near", value // 3)
