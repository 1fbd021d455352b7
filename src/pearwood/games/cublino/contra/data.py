"""Contra's part of what the browser is sent."""

from typing import Literal, TypedDict

from pearwood.definition.serializer import Fields
from pearwood.games.cublino.contra.battle import Battle
from pearwood.games.cublino.data import CublinoSerializer, DieData, die_data
from pearwood.games.cublino.position import CublinoPosition
from pearwood.values import Event


class BattleData(TypedDict):
    kind: Literal["battle"]
    square: str
    attackers: dict[str, DieData]
    defenders: dict[str, DieData]
    attack: int
    defence: int
    removed: str | None


class ContraSerializer(CublinoSerializer[CublinoPosition]):
    def event(self, event: Event) -> Fields:
        if not isinstance(event, Battle):
            return super().event(event)
        return BattleData(
            kind="battle",
            square=event.square,
            attackers={square: die_data(die) for square, die in event.attackers.items()},
            defenders={square: die_data(die) for square, die in event.defenders.items()},
            attack=event.attack,
            defence=event.defence,
            removed=event.removed,
        )
