"""Cublino Contra's switches, and the battles that a move sets off."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, cast

from pearwood.compiled.board import Board
from pearwood.errors import PositionError
from pearwood.games.cublino.contra.battle import Battle
from pearwood.games.cublino.contra.board import ContraBoard
from pearwood.games.cublino.contra.features import ContraFeatures
from pearwood.games.cublino.layout import DICE_A_SIDE, NAMES, squares_of
from pearwood.games.cublino.position import CublinoPosition
from pearwood.games.cublino.rules import BACKWARD, CublinoRules
from pearwood.messages import Message, msg
from pearwood.rules import Switch, ending_switches
from pearwood.values import PLAYER_NAMES, PLAYERS, Event, Move

if TYPE_CHECKING:
    from pearwood.drawing.view import View


class ContraRules(CublinoRules):
    game = "contra"
    title = "Cublino Contra"
    switch_table = (
        Switch.choice("battle", "surround", "contact"),
        Switch.choice("arrival", "instant", "survive"),
        BACKWARD,
        *ending_switches(stall=40),
    )
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "contra": {},
        "contra-classic": {"battle": "contact", "arrival": "survive"},
    }
    position_type = CublinoPosition

    def new_board(self) -> Board:
        values = self._values
        contact, must_survive = values["battle"] == "contact", values["arrival"] == "survive"
        return ContraFeatures(self.repeat, self.stall, values["backward"] == "on", contact, must_survive)

    def view(self) -> "View[CublinoPosition]":
        from pearwood.games.cublino.contra.view import ContraView

        return ContraView()

    def check_dice(self, side: int, count: int, arrived: int) -> bool:
        if count > DICE_A_SIDE:
            raise PositionError(
                msg(
                    "{player} has {dice} dice, and a player has at most 7",
                    player=PLAYER_NAMES[PLAYERS[side]],
                    dice=count,
                )
            )
        return arrived > 0

    def jump_refusal(self, path: list[str], position: CublinoPosition) -> Message:
        return msg("a move in Contra is one tip onto the next square; there are no jumps")

    def events(self, position: CublinoPosition, move: Move, code: int) -> tuple[Event, ...]:
        (tip,) = self._steps(position, move, code)
        board = cast(ContraBoard, position.new_board())
        board.push(code)
        fought = board.battles()
        dice = position.dice | {tip.target: tip.after} if fought else {}
        battles = (
            Battle(
                NAMES[square],
                {NAMES[at]: dice[NAMES[at]] for at in squares_of(attackers)},
                {NAMES[at]: dice[NAMES[at]] for at in squares_of(defenders)},
                attack,
                defence,
                removed=NAMES[lost.bit_length() - 1] if lost else None,
            )
            for square, attackers, defenders, attack, defence, lost in fought
        )
        return (tip, *battles)
