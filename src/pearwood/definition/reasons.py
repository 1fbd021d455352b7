"""A move with the plies around it. Reasons compare these, and so never work a rule out for themselves."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

from pearwood.game import Game, Ply
from pearwood.messages import Message
from pearwood.position import Position
from pearwood.values import PLAYER_NAMES, other


class MoveContext:
    def __init__(self, game: Game, move: str) -> None:
        self._before = game.copy()
        self._after = game.copy()
        self.ply = self._after.play(move)
        self.player = self.ply.player
        self.opponent = other(self.player)
        self.player_name, self.opponent_name = PLAYER_NAMES[self.player], PLAYER_NAMES[self.opponent]

    @cached_property
    def choices(self) -> list[Ply]:
        """What the player could have done instead."""
        return [ply for ply in _previews(self._before) if ply.move != self.ply.move]

    @cached_property
    def threats(self) -> list[Ply]:
        """What the opponent could have done, had it been their turn."""
        return _previews(_out_of_turn(self.ply.before))

    @cached_property
    def replies(self) -> list[Ply]:
        return _previews(self._after)

    @cached_property
    def follow_ups(self) -> list[Ply]:
        """What the player could do next, if the opponent did nothing."""
        return _previews(_out_of_turn(self.ply.after))

    def replies_to(self, choice: Ply) -> list[Ply]:
        game = self._before.copy()
        game.play(choice.move)
        return _previews(game)


# A check gives its reason, or None where that is untrue. In English a reason starts with "It", the move.
Check: TypeAlias = Callable[[MoveContext], Message | None]


def first_win(plies: list[Ply]) -> Ply | None:
    return next((ply for ply in plies if ply.outcome and ply.outcome.winner == ply.player), None)


def _previews(game: Game) -> list[Ply]:
    return [game.preview(move) for move in sorted(game.legal_moves())]


def _out_of_turn(position: Position) -> Game:
    board, _, quiet = str(position).split()
    return Game(position.rules, f"{board} {other(position.turn)[0]} {quiet}")
