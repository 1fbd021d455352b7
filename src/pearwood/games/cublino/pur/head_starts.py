"""Pur's head starts: some of the receiver's dice start further on. From rank 3, four tips bring a 6 home."""

from pearwood.games.cublino.head_starts import for_either_colour
from pearwood.messages import Message, nmsg


def _ahead(dice: int) -> Message:
    return nmsg("{count} die starts further ahead.", "{count} dice start further ahead.", dice)


HEAD_STARTS = (
    for_either_colour("small", "vvvvvvv/7/7/7/1W1W1W1/7/W1W1W1W", _ahead(3)),
    for_either_colour("medium", "vvvvvvv/7/7/7/1WW1WW1/7/W2W2W", _ahead(4)),
    for_either_colour("large", "vvvvvvv/7/1W1W1W1/7/W1W1W1W/7/7", _ahead(7)),
)
