"""Cublino Pur's switches, and why a jump is refused."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from pearwood.compiled.board import Board
from pearwood.errors import PositionError
from pearwood.games.cublino.layout import DICE_A_SIDE
from pearwood.games.cublino.position import CublinoPosition
from pearwood.games.cublino.pur.features import PurFeatures
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.games.cublino.rules import BACKWARD, CublinoRules, between, offset
from pearwood.messages import Message, msg
from pearwood.rules import Switch, ending_switches
from pearwood.values import PLAYER_NAMES, PLAYERS

if TYPE_CHECKING:
    from pearwood.drawing.view import View


class PurRules(CublinoRules):
    game = "pur"
    title = "Cublino Pur"
    switch_table = (
        Switch.choice("jump-turn", "on", "off"),
        Switch.choice("tip-jump", "off", "on"),
        BACKWARD,
        *ending_switches(stall=40),
    )
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "pur": {},
        "pur-classic": {"jump-turn": "off", "tip-jump": "on"},
    }
    position_type = PurPosition

    def new_board(self) -> Board:
        values = self._values
        jump_turn, tip_jump = values["jump-turn"] == "on", values["tip-jump"] == "on"
        return PurFeatures(self.repeat, self.stall, values["backward"] == "on", jump_turn, tip_jump)

    def view(self) -> "View[PurPosition]":
        from pearwood.games.cublino.pur.view import PurView

        return PurView()

    def check_dice(self, side: int, count: int, arrived: int) -> bool:
        if count != DICE_A_SIDE:
            raise PositionError(
                msg(
                    "{player} needs 7 dice in Pur, and has {dice}",
                    player=PLAYER_NAMES[PLAYERS[side]],
                    dice=count,
                )
            )
        return arrived == DICE_A_SIDE

    def jump_refusal(self, path: list[str], position: CublinoPosition) -> Message:
        start, end = path[-2:]
        others = position.dice.keys() - {path[0]}
        if len(path) > 2 and _length(*path[:2]) == 1 and self._values["tip-jump"] == "off":
            return msg(
                "the move ends with the tip to {square}: a move is one tip or a chain of jumps, not both",
                square=path[1],
            )
        if _length(start, end) == 1:
            return msg(
                "{start}-{end} is a tip, and a tip can only be the first step of a move", start=start, end=end
            )
        if end in others:
            return msg("the landing square {end} is taken", end=end)
        if _length(start, end) == 2:
            return msg("there is no die on {square} to jump over", square=between(start, end))
        if len(path) > 2:
            return msg(
                "{start}-{end} is not a jump, which crosses exactly one die in a straight line",
                start=start,
                end=end,
            )
        return msg("no tip or chain of jumps leads from {start} to {end}", start=start, end=end)


def _length(start: str, end: str) -> int:
    return sum(map(abs, offset(start, end)))
