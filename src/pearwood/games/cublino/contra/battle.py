"""Contra's battles as data."""

from collections.abc import Mapping
from dataclasses import dataclass

from pearwood.drawing.view import score
from pearwood.game import Ply
from pearwood.games.cublino.die import Die
from pearwood.messages import Message
from pearwood.values import Event, Player


@dataclass(frozen=True, slots=True)
class Battle(Event):
    """A battle for the die on `square`, which is among the defenders. Dice are listed by square."""

    square: str
    attackers: Mapping[str, Die]
    defenders: Mapping[str, Die]
    attack: int
    defence: int
    removed: str | None  # the square of the die that lost, if one did


def battles(ply: Ply) -> list[Battle]:
    return [event for event in ply.events if isinstance(event, Battle)]


def losses(ply: Ply, player: Player) -> dict[str, Message]:
    """The squares on which `player` loses a die, each with its battle's totals, as "7 to 5"."""
    return {
        battle.removed: score(max(battle.attack, battle.defence), min(battle.attack, battle.defence))
        for battle in battles(ply)
        if battle.removed and {**battle.attackers, **battle.defenders}[battle.removed].player == player
    }
