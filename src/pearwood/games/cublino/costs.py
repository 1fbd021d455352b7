"""What the measures of both Cublino games share."""

from pearwood.games.cublino.die_move import ranks_to_goal
from pearwood.games.cublino.position import CublinoPosition
from pearwood.messages import Message, nmsg
from pearwood.values import Player


def distances(position: CublinoPosition, player: Player) -> list[int]:
    """How many ranks each of a player's dice has to go."""
    return [ranks_to_goal(square, player) for square, die in position.dice.items() if die.player == player]


def ranks(count: int) -> Message:
    return nmsg("{count} rank", "{count} ranks", count)
