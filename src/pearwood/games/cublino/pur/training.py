"""What Pur's inputs have in common, and what self-play must be told."""

from collections.abc import Hashable, Iterator, Sequence
from math import tanh

from pearwood.definition.training import TrainingHints, number_parts
from pearwood.games.cublino.pur.features import GROUPS
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.training import die_parts
from pearwood.values import other

_EFFORT_AT = sum(list(GROUPS.values())[: list(GROUPS).index("effort")])


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group == "dice":
        yield from die_parts(index)
    elif group in ("distance", "effort", "points"):
        size = GROUPS[group] // 2
        yield from number_parts(index // size, index % size, size)
    elif group in ("race", "standing"):
        yield from number_parts("lead", index, 41)
    elif group == "arrived":
        yield from (("mine", index // 8), ("theirs", index % 8))
    elif group == "stall":
        yield from number_parts(index // 13, index % 13, 13)


def _final_worth(end: PurPosition, verdict: int, can_move: bool) -> float:
    """The margin counts too, or single pips would be lost in the noise."""
    score = end.score_if_cut_short if can_move else end.score
    return 0.5 * verdict + 0.5 * tanh((score[end.turn] - score[other(end.turn)]) / 12)


def _less_effort_is_better(inputs: Sequence[int]) -> float:
    """Two players who know nothing learn only to dawdle."""
    mine, theirs = (index for index in inputs if 0 <= index - _EFFORT_AT < GROUPS["effort"])
    return tanh((theirs - 64 - mine) / 16)


HINTS = TrainingHints(
    groups=GROUPS,
    parts=_parts,
    trace=0.93,  # Pur's games are long
    final_worth=_final_worth,
    first_guess=_less_effort_is_better,
)
