"""Cublino as text, as a picture and in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from pearwood import svg
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.layout import FILES, GOAL_RANKS, RANKS
from pearwood.games.cublino.position import Battle, CublinoPosition, Jump, PurPosition, Step
from pearwood.games.cublino.summaries import contra_summary, pur_summary
from pearwood.position import Position
from pearwood.rules import Event, Rules
from pearwood.values import DECLARED_REASONS, PLAYERS, Player
from pearwood.view import Line, Span, View, piece

_PATH, _REMOVED = "*", "x"
_GOAL = "#c48f56"


class CublinoView(View):
    legend = (
        "(6) is a light die with 6 on top, [6] a dark one. Beside it are its side faces and below it the "
        "near face; opposite faces add up to 7. Type the squares of a move, as d1-d2 or d1d2. "
        "* marks the last move."
    )

    def board(self, position: Position, last: Sequence[Event], seat: Player = "light") -> list[Line]:
        dice, marks = cast(CublinoPosition, position).dice, _marks(last)
        files, ranks = (FILES, RANKS[::-1]) if seat == "light" else (FILES[::-1], RANKS)
        lines: list[Line] = []
        for rank in ranks:
            upper: Line = [(f" {rank} ", "faint")]
            lower: Line = [("   ", "plain")]
            for file in files:
                above, below = _cell(dice.get(file + rank), marks.get(file + rank), seat)
                upper += above
                lower += below
            if rank in GOAL_RANKS:
                upper.append((f" {_goal_note(position, PLAYERS[GOAL_RANKS.index(rank)])}", "plain"))
            lines += upper, lower
        return [*lines, [("   " + "".join(file.center(7) for file in files), "faint")]]

    def svg(self, position: Position, last: Sequence[Event]) -> str:
        dice, marks = cast(CublinoPosition, position).dice, _marks(last)
        picture = svg.Picture(FILES, RANKS, footer=0)
        for square in (file + rank for rank in RANKS for file in FILES):
            x, y = picture.centre(square)
            edge = {_PATH: svg.MARK, _REMOVED: svg.LOSS}.get(marks.get(square, ""), "none")
            picture.block(x, y, 0.95, _GOAL if square[1] in GOAL_RANKS else svg.PEAR, edge)
            if die := dice.get(square):
                picture.piece(x, y, 0.5, die.player, die.top)
                sides = ((0, -1, die.north), (0, 1, die.south), (1, 0, die.east), (-1, 0, die.west))
                for east, south, pips in sides:
                    picture.text(x + 0.36 * east, y + 0.36 * south, pips, size=0.18)
        if isinstance(position, PurPosition):
            picture.text(4, 0.2, ", ".join(f"{player} {score}" for player, score in position.score.items()))
        return picture.of(position)

    def tell(self, events: Sequence[Event]) -> list[str]:
        steps = [_tell_step(event) for event in events if isinstance(event, Step)]
        battles = [event for event in events if isinstance(event, Battle)]
        told = [_tell_battle(battle, battles[:index]) for index, battle in enumerate(battles)]
        return [", ".join(steps), *told] if steps else []

    def summary(self, rules: Rules) -> list[str]:
        return pur_summary(rules) if rules.game == "pur" else contra_summary(rules)

    def tally(self, position: Position, reason: str) -> str:
        if not isinstance(position, PurPosition) or reason in DECLARED_REASONS:
            return ""
        score = position.score if reason == "goal" else position.score_if_cut_short
        bonus = "" if score == position.score else ", counting 6 for each opposing die still at home"
        return f"{max(score.values())} to {min(score.values())}{bonus}"


def _marks(events: Sequence[Event]) -> dict[str, str]:
    marks = {}
    for event in events:
        if isinstance(event, Step):
            marks[event.origin] = marks[event.target] = _PATH
        elif isinstance(event, Battle) and event.removed:
            marks[event.removed] = _REMOVED
    return marks


def _cell(die: Die | None, mark: str | None, seat: Player) -> tuple[Line, Line]:
    """A square's two rows, each seven characters wide."""
    if die is None:
        return [((mark or ".").center(7), "marked" if mark else "faint")], [(" " * 7, "plain")]
    if seat == "dark":
        die = replace(die, north=die.south, east=die.west)
    near: Span = (f"  {mark}{die.south}{mark}  ", "marked") if mark else (f"   {die.south}   ", "faint")
    return [(f" {die.west}", "faint"), piece(die.player, die.top), (f"{die.east} ", "faint")], [near]


def _goal_note(position: Position, player: Player) -> str:
    score = f": score {position.score[player]}" if isinstance(position, PurPosition) else ""
    return f"{player}'s goal{score}"


def _tell_step(step: Step) -> str:
    how = f"jumps {step.over}" if isinstance(step, Jump) else "tips"
    before, after = step.before.top, step.after.top
    return f"{how} (still {after})" if after == before else f"{how} ({before} to {after})"


def _tell_battle(battle: Battle, earlier: Sequence[Battle]) -> str:
    dice = {**battle.attackers, **battle.defenders}
    lost = battle.removed
    if not lost:
        end = "nothing more is removed" if any(other.removed for other in earlier) else "nothing is removed"
    elif any(other.removed == lost for other in earlier):  # by contact, one die can lose several battles
        end = "the same die loses"
    else:
        end = f"{dice[lost].player}'s die on {lost} is removed"
    attack, defence = _total(battle.attackers, battle.attack), _total(battle.defenders, battle.defence)
    return f"battle for {battle.square}: {attack} against {defence}; {end}"


def _total(dice: Mapping[str, Die], total: int) -> str:
    player = next(iter(dice.values())).player
    addition = " + ".join(str(die.top) for die in dice.values())
    return f"{player} {addition} = {total}" if len(dice) > 1 else f"{player} {total}"
