"""A tournament's games, as pairing and standings need them."""

from typing import NamedTuple, TypeAlias

from pearwood.service.club.data import ClubResult

Pair: TypeAlias = tuple[str, str | None]  # light and dark, or who has a bye and None

_POINTS: dict[ClubResult, tuple[float, float]] = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5)}


class Meeting(NamedTuple):
    round: int  # from 1
    light: str
    dark: str | None  # None for a bye, whose result is 1-0 in a Swiss and 0-0 in a round robin
    result: ClubResult
    played: bool  # False for a bye, a forfeit and a game that was called off

    @property
    def points(self) -> tuple[float, float]:
        """Light's and dark's."""
        return _POINTS.get(self.result, (0, 0))
