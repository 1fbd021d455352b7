"""A Cublino move from its first square to its last, read off its events."""

from dataclasses import dataclass

from pearwood.game import Ply
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.layout import GOAL_RANKS
from pearwood.games.cublino.position import Jump, Step
from pearwood.values import PLAYERS, Player


@dataclass(frozen=True, slots=True)
class DieMove:
    move: str
    origin: str
    target: str
    before: Die
    after: Die
    jumps: int

    @property
    def ranks_left(self) -> int:
        return ranks_to_goal(self.target, self.after.player)

    @property
    def ranks_gained(self) -> int:
        return ranks_to_goal(self.origin, self.after.player) - self.ranks_left

    @property
    def arrives(self) -> bool:
        return self.ranks_gained > 0 and not self.ranks_left


def die_moves(*plies: Ply) -> list[DieMove]:
    """One for each ply that is not a pass."""
    found = []
    for ply in plies:
        if steps := [event for event in ply.events if isinstance(event, Step)]:
            first, last, jumps = steps[0], steps[-1], sum(isinstance(step, Jump) for step in steps)
            found.append(DieMove(ply.move, first.origin, last.target, first.before, last.after, jumps))
    return found


def ranks_to_goal(square: str, player: Player) -> int:
    return abs(int(GOAL_RANKS[PLAYERS.index(player)]) - int(square[1]))
