"""Contra's head starts: the opponent has fewer dice, as with odds in chess."""

from pearwood.games.cublino.head_starts import for_either_colour
from pearwood.messages import Message, nmsg


def _fewer(dice: int) -> Message:
    return nmsg("The other side has {count} die fewer.", "The other side has {count} dice fewer.", dice)


HEAD_STARTS = (
    for_either_colour("small", "vvv1vvv/7/7/7/7/7/WWWWWWW", _fewer(1)),
    for_either_colour("medium", "vv1v1vv/7/7/7/7/7/WWWWWWW", _fewer(2)),
    for_either_colour("large", "v1v1v1v/7/7/7/7/7/WWWWWWW", _fewer(3)),
)
