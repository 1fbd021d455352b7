"""What the head starts of Pur and Contra share."""

from pearwood.definition.head_start import HeadStart, Size
from pearwood.messages import Message

_OTHER_COLOUR = str.maketrans("Wv", "vW")


def for_either_colour(size: Size, board: str, description: Message) -> HeadStart:
    """`board` favours light, and has every die turned as at the start. Dark's is that, seen from across."""
    across = board[::-1].translate(_OTHER_COLOUR)
    return HeadStart(size, {"light": f"{board} l 0", "dark": f"{across} l 0"}, description)
