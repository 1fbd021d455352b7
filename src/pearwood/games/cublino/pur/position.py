"""Pur's positions, which have a score."""

from pearwood.games.cublino.position import CublinoPosition
from pearwood.games.cublino.pur.board import scores
from pearwood.values import Player


class PurPosition(CublinoPosition):
    __slots__ = ()

    @property
    def score(self) -> dict[Player, int]:
        """The top faces of each player's dice on their goal rank."""
        return scores(self._state[0], bonus=False)

    @property
    def score_if_cut_short(self) -> dict[Player, int]:
        """The score after deadlock, repetition or stall: with 6 for each opposing die still at home."""
        return scores(self._state[0], bonus=True)
