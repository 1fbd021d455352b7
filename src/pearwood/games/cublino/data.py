"""The part of what the browser is sent that Pur and Contra share."""

from itertools import chain, compress
from typing import Literal, NotRequired, TypedDict, TypeVar

from pearwood.definition.serializer import Fields, Serializer
from pearwood.games.cublino.die import DICE, Die
from pearwood.games.cublino.layout import CELLS, NAMES
from pearwood.games.cublino.position import CublinoPosition, Jump, Step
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
        cells = position.state[0]
        return {"dice": {NAMES[at]: _DIE_OF_CELL[cells[at]] for at in compress(range(CELLS), cells)}}

    def event(self, event: Event) -> Fields:
        return _step(event) if isinstance(event, Step) else super().event(event)


def die_data(die: Die) -> DieData:
    return {"player": die.player, "top": die.top, "north": die.north, "east": die.east}


_DIE_OF_CELL = dict(enumerate(map(die_data, chain(*DICE)), start=1))


def _step(step: Step) -> StepData:
    data: StepData = {
        "kind": "tip",
        "origin": step.origin,
        "target": step.target,
        "direction": step.direction,
        "before": die_data(step.before),
        "after": die_data(step.after),
    }
    if isinstance(step, Jump):
        data["kind"], data["over"] = "jump", step.over
    return data
