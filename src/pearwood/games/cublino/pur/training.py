"""What Pur's inputs have in common, and what self-play must be told."""

from collections.abc import Hashable, Iterator
from math import tanh

from pearwood.definition.training import TrainingHints, number_parts
from pearwood.games.cublino.pur.features import GROUPS, MOVE_GROUPS
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.training import MIRRORED, die_parts, mirror_images, with_mirrored_dice
from pearwood.values import other


def _parts(group: str, index: int) -> Iterator[Hashable]:
    if group in ("dice", MIRRORED):
        yield from die_parts(group, index)
    elif group in ("distance", "effort", "points"):
        size = GROUPS[group] // 2
        yield from number_parts((group, index // size), index % size, size)
    elif group in ("race", "standing"):
        yield from number_parts(group, index, 41)
    elif group == "arrived":
        yield from (("mine", index // 8), ("theirs", index % 8))
    elif group == "stall":
        yield from number_parts((group, index // 13), index % 13, 13)
    elif group == "jumpers":
        yield from ((group, index // 24), (group, index // 120, index % 24))


def _final_worth(end: PurPosition, verdict: int, can_move: bool) -> float:
    """The margin counts too, or single pips would be lost in the noise."""
    score = end.score_if_cut_short if can_move else end.score
    return 0.5 * verdict + 0.5 * tanh((score[end.turn] - score[other(end.turn)]) / 12)


HINTS = TrainingHints(
    groups=with_mirrored_dice(GROUPS),
    move_groups=MOVE_GROUPS,
    parts=_parts,
    images=lambda: mirror_images(GROUPS),
    trace=0.7,
    final_worth=_final_worth,
)
