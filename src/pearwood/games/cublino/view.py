"""Dice as text, as a picture and in words."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import TypeVar

from pearwood.drawing import svg
from pearwood.drawing.view import Line, Span, View, piece
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.layout import FILES, GOAL_RANKS, RANKS
from pearwood.games.cublino.position import CublinoPosition, Jump, Step
from pearwood.messages import Language, Message, msg, sentences
from pearwood.values import PLAYER_NAMES, PLAYERS, Event, Player

P = TypeVar("P", bound=CublinoPosition)
PATH, REMOVED = "*", "x"


class CublinoView(View[P]):
    legend = msg(
        "(6) is a light die with 6 on top, [6] a dark one. Beside it are its side faces and below it the "
        "near face; opposite faces add up to 7. Type the squares of a move, as d1-d2 or d1d2. * marks the "
        "last move."
    )

    def board(
        self, position: P, last: Sequence[Event], seat: Player, language: Language, with_sums: bool = True
    ) -> list[Line]:
        dice, marks = position.dice, self.marks(last)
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
                player, points = PLAYERS[GOAL_RANKS.index(rank)], self.points(position)
                goal = msg("{player}'s goal", player=PLAYER_NAMES[player])
                if points and with_sums:
                    goal = msg(
                        "{player}'s goal: score {points}", player=PLAYER_NAMES[player], points=points[player]
                    )
                upper.append((f" {language.render(goal)}", "plain"))
            lines += upper, lower
        return [*lines, [("   " + "".join(file.center(7) for file in files), "faint")]]

    def picture(
        self, position: P, last: Sequence[Event], seat: Player, arrows: Sequence[Sequence[Event]]
    ) -> svg.Picture:
        dice, marks = position.dice, self.marks(last)
        picture = svg.Picture(FILES, RANKS, seat)
        for square in (file + rank for rank in RANKS for file in FILES):
            x, y = picture.centre(square)
            picture.block(x, y, 0.96, svg.DEEP_PEAR if square[1] in GOAL_RANKS else svg.PEAR)
            if die := dice.get(square):
                _draw_die(picture, x, y, die)
            elif marks.get(square) == REMOVED:
                picture.cross(x, y, 0.5, svg.LOSS)
        for colour, events in [(svg.MARK, last), *((svg.IDEA, events) for events in arrows)]:
            if steps := [event for event in events if isinstance(event, Step)]:
                _draw_arrow(picture, steps, dice, colour)
        return picture

    def tell(self, events: Sequence[Event]) -> list[Message]:
        steps = [_tell_step(event) for event in events if isinstance(event, Step)]
        return [sentences(*steps)] if steps else []

    def marks(self, events: Sequence[Event]) -> dict[str, str]:
        """By square."""
        steps = [event for event in events if isinstance(event, Step)]
        return {square: PATH for step in steps for square in (step.origin, step.target)}


def addition(terms: Sequence[int]) -> str:
    """`6 + 3 = 9`, or only the total where there is nothing to add."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


def _cell(die: Die | None, mark: str | None, seat: Player) -> tuple[Line, Line]:
    """A square's two rows, each seven characters wide."""
    if die is None:
        return [((mark or ".").center(7), "marked" if mark else "faint")], [(" " * 7, "plain")]
    if seat == "dark":
        die = replace(die, north=die.south, east=die.west)
    near: Span = (f"  {mark}{die.south}{mark}  ", "marked") if mark else (f"   {die.south}   ", "faint")
    return [(f" {die.west}", "faint"), piece(die.player, die.top), (f"{die.east} ", "faint")], [near]


def _draw_die(picture: svg.Picture, x: float, y: float, die: Die) -> None:
    """From above, with the number of each side face on that side."""
    picture.block(x, y, 0.92, svg.SIDE[die.player], svg.INK, line=1)
    picture.piece(x, y, 0.5, die.player, die.top, line=1)
    reach = 0.355 * picture.facing
    for east, north, pips in ((0, 1, die.north), (0, -1, die.south), (1, 0, die.east), (-1, 0, die.west)):
        picture.text(x + reach * east, y - reach * north, pips, 0.19, svg.PIP[die.player])


def _draw_arrow(picture: svg.Picture, steps: Sequence[Step], occupied: Container[str], colour: str) -> None:
    """It meets a die at its side, or after a jump at its corner, where there is no number."""

    def gap(step: Step, square: str, at_side: float) -> float:
        if isinstance(step, Jump):
            return 0.4 * (square in occupied)
        return at_side if square in occupied else -0.1

    first, final = steps[0], steps[-1]
    stops = [picture.centre(square) for square in (first.origin, *(step.target for step in steps))]
    picture.arrow(stops, colour, (gap(first, first.origin, 0.54), gap(final, final.target, 0.46)))


def _tell_step(step: Step) -> Message:
    before, top = step.before.top, step.after.top
    if not isinstance(step, Jump):
        return msg("The {before} tips and becomes a {top}.", before=before, top=top)
    if top == before:
        return msg("The {top} jumps over {square}.", top=top, square=step.over)
    return msg(
        "The {before} jumps over {square} and becomes a {top}.", before=before, square=step.over, top=top
    )
