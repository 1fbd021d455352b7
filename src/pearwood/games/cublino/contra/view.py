"""Contra's battles and endings in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from pearwood.games.cublino.contra.battle import Battle
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.position import CublinoPosition
from pearwood.games.cublino.view import REMOVED, CublinoView
from pearwood.values import Event, Outcome, other


class ContraView(CublinoView[CublinoPosition]):
    brief_wins: ClassVar[Mapping[str, str]] = {"wipeout": ": the other side has no dice left"}

    def tell(self, events: Sequence[Event]) -> list[str]:
        battles = [event for event in events if isinstance(event, Battle)]
        return super().tell(events) + [_tell_battle(one, battles[:at]) for at, one in enumerate(battles)]

    def marks(self, events: Sequence[Event]) -> dict[str, str]:
        lost = [event.removed for event in events if isinstance(event, Battle) and event.removed]
        return super().marks(events) | dict.fromkeys(lost, REMOVED)

    def ending(self, position: CublinoPosition, outcome: Outcome, with_sums: bool) -> str:
        if outcome.winner is None:
            return "Both sides lost their last dice together."
        if outcome.reason == "wipeout":
            return f"{other(outcome.winner).capitalize()} has no dice left."
        return f"{outcome.winner.capitalize()} has reached the far side."


def _tell_battle(battle: Battle, earlier: Sequence[Battle]) -> str:
    dice = {**battle.attackers, **battle.defenders}
    lost = battle.removed
    if not lost:
        end = "nothing more is removed" if any(fought.removed for fought in earlier) else "nothing is removed"
    elif any(fought.removed == lost for fought in earlier):  # by contact, one die can lose several battles
        end = "the same die loses"
    else:
        end = f"{dice[lost].player}'s die on {lost} is removed"
    attack, defence = _total(battle.attackers, battle.attack), _total(battle.defenders, battle.defence)
    return f"battle for {battle.square}: {attack} against {defence}; {end}"


def _total(dice: Mapping[str, Die], total: int) -> str:
    player = next(iter(dice.values())).player
    addition = " + ".join(str(die.top) for die in dice.values())
    return f"{player} {addition} = {total}" if len(dice) > 1 else f"{player} {total}"
