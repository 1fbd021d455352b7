"""Contra's part of what the browser is sent."""

from typing import Literal, TypedDict

from pearwood.games.cublino.data import DieData


class BattleData(TypedDict):
    kind: Literal["battle"]
    square: str
    attackers: dict[str, DieData]
    defenders: dict[str, DieData]
    attack: int
    defence: int
    removed: str | None
