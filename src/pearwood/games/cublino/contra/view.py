"""Contra's battles and endings in words."""

from collections.abc import Sequence

from pearwood.games.cublino.contra.battle import Battle
from pearwood.games.cublino.position import CublinoPosition
from pearwood.games.cublino.view import REMOVED, CublinoView, addition
from pearwood.messages import Message, msg, sentences
from pearwood.values import PLAYER_NAMES, Event, Outcome, other


class ContraView(CublinoView[CublinoPosition]):
    def tell(self, events: Sequence[Event]) -> list[Message]:
        battles = [event for event in events if isinstance(event, Battle)]
        return super().tell(events) + [_tell_battle(one, battles[:at]) for at, one in enumerate(battles)]

    def marks(self, events: Sequence[Event]) -> dict[str, str]:
        lost = [event.removed for event in events if isinstance(event, Battle) and event.removed]
        return super().marks(events) | dict.fromkeys(lost, REMOVED)

    def ending(self, position: CublinoPosition, outcome: Outcome, with_sums: bool) -> Message:
        if outcome.winner is None:
            return msg("Both sides lost their last dice together.")
        if outcome.reason == "wipeout":
            return msg("{Player} has no dice left.", player=PLAYER_NAMES[other(outcome.winner)])
        return msg("{Player} has reached the far side.", player=PLAYER_NAMES[outcome.winner])


def _tell_battle(battle: Battle, earlier: Sequence[Battle]) -> Message:
    dice = {**battle.attackers, **battle.defenders}
    lost = battle.removed
    if not lost:
        more = any(fought.removed for fought in earlier)
        end = msg("Nothing more is removed.") if more else msg("Nothing is removed.")
    elif any(fought.removed == lost for fought in earlier):  # by contact, one die can lose several battles
        end = msg("The same die loses.")
    else:
        end = msg(
            "{Player}'s die on {square} is removed.", player=PLAYER_NAMES[dice[lost].player], square=lost
        )
    defender = dice[battle.square].player
    totals = msg(
        "In the battle for {square}, {attacker} has {attack} and {defender} has {defence}.",
        square=battle.square,
        attacker=PLAYER_NAMES[other(defender)],
        attack=addition([die.top for die in battle.attackers.values()]),
        defender=PLAYER_NAMES[defender],
        defence=addition([die.top for die in battle.defenders.values()]),
    )
    return sentences(totals, end)
