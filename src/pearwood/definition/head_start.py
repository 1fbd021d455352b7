"""A start position that favours one player, so that a parent and a child have an even game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

from pearwood.messages import Message, pmsg
from pearwood.values import Player

Size: TypeAlias = Literal["small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)
SIZE_NAMES: dict[Size, Message] = {
    "small": pmsg("head start", "small"),
    "medium": pmsg("head start", "medium"),
    "large": pmsg("head start", "large"),
}


class HeadStart(NamedTuple):
    """Stored games are known to have one by their start alone, so a changed position is no longer named."""

    size: Size
    positions: Mapping[Player, str]  # by who has it, spelled as `str` of a Position does; light moves first
    description: Message
