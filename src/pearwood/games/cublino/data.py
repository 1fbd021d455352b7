"""The part of what the browser is sent that Pur and Contra share."""

from dataclasses import asdict
from functools import cache
from typing import Literal, NotRequired, TypedDict, TypeVar, cast

from pearwood.definition.serializer import Fields, Serializer
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.position import CublinoPosition, Step
from pearwood.values import Event, Player

P = TypeVar("P", bound=CublinoPosition)


class DieData(TypedDict):
    player: Player
    top: int
    north: int
    east: int


class StepData(TypedDict):
    kind: Literal["tip", "jump"]
    origin: str
    target: str
    direction: str
    before: DieData
    after: DieData
    over: NotRequired[str]


class CublinoPieces(TypedDict):
    dice: dict[str, DieData]


class CublinoSerializer(Serializer[P]):
    def pieces(self, position: P) -> CublinoPieces:
        return {"dice": {square: _die(die) for square, die in position.dice.items()}}

    def event(self, event: Event) -> Fields:
        return _step(event) if isinstance(event, Step) else super().event(event)


@cache
def _die(die: Die) -> DieData:
    return cast(DieData, asdict(die))


_step = cache(Serializer().event)  # every legal move is sent for every turn
