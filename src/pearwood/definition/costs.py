"""What a slip can cost in a game: things that a player can count on the board."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pearwood.game import Ply
from pearwood.messages import Message
from pearwood.values import Player, other


@dataclass(frozen=True, kw_only=True)
class Measure:
    """The coach counts it for both players, along a slip's line and along the better move's."""

    name: str  # for programs
    count: Callable[[Any, Player], int]  # in one of the game's positions
    fewer_is_better: bool = False
    least: int = 1  # a smaller difference between the lines says nothing
    counts_in: Callable[[Any], bool] = lambda position: True  # the positions in which it means something
    amount: Callable[[int], Message]  # such as "2 tiles"
    # "That leaves…", from the player's count and name, and the opponent's name and count.
    tally: Callable[[int, Message, Message, int], Message]
    # "Then…": what a ply has just done to the player's count, if it is worth a sentence.
    event: Callable[[Ply, Player], Message | None] | None = None

    def lead(self, position: Any, player: Player) -> int:
        lead = self.count(position, player) - self.count(position, other(player))
        return -lead if self.fewer_is_better else lead
