"""What Pur and Contra share in reading positions and paths, and why a step is refused."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from functools import cache
from itertools import pairwise, repeat
from typing import cast

from pearwood.errors import AmbiguousMoveError, IllegalMoveError, PositionError, UnreadableMoveError, quoted
from pearwood.games.cublino import notation
from pearwood.games.cublino.board import CublinoBoard
from pearwood.games.cublino.die import DICE, ORIENTATIONS
from pearwood.games.cublino.layout import DIRECTIONS, GOAL_RANKS, NAMES, NUMBERS
from pearwood.games.cublino.position import CublinoPosition, Jump, Step, Tip
from pearwood.messages import Message, msg, one_of
from pearwood.rules import DASH, Rules, Switch
from pearwood.values import PLAYER_NAMES, Event, Move, State

BACKWARD = Switch.choice("backward", "off", "on")


class CublinoRules(Rules):
    start_text = "vvvvvvv/7/7/7/7/7/WWWWWWW l 0"
    move_pattern = rf"[a-z][0-9](?:(?:\s{{0,8}}(?:{DASH}{{1,2}}>?|[x×→])\s{{0,8}}|:)?[a-z][0-9]){{1,48}}"

    @abstractmethod
    def check_dice(self, side: int, count: int, arrived: int) -> bool:
        """Refuses an impossible number of dice, and says whether the side is at its goal."""

    @abstractmethod
    def jump_refusal(self, path: list[str], position: CublinoPosition) -> Message:
        """Why the last step of `path`, which is not a simple tip from its first square, is refused."""

    @classmethod
    def preset_implied_by(cls, position_text: str) -> str | None:
        return f"{cls.game}-classic" if notation.anu_game(position_text) == cls.game else None

    def _read_fields(self, text: str) -> State:
        game = notation.anu_game(text)
        if game is None:
            return super()._read_fields(text)
        if game != self.game:
            raise PositionError(
                msg(
                    "a state that starts with {letter} is a position of {other}, not {game}",
                    letter=text[0],
                    other=game,
                    game=self.game,
                )
            )
        cells, side = notation.read_anu(text)
        return self._checked(cells), side, 0

    def read_cells(self, text: str) -> bytes:
        return self._checked(notation.read_board(text))

    def write_cells(self, cells: bytes) -> str:
        return notation.write_board(cells)

    def _checked(self, cells: bytes) -> bytes:
        at_goal = []
        for side, goal in enumerate(GOAL_RANKS):
            ranks = [NAMES[at][1] for at, cell in enumerate(cells) if cell and (cell - 1) // 24 == side]
            at_goal.append(self.check_dice(side, len(ranks), ranks.count(goal)))
        if all(at_goal):
            raise PositionError(
                msg("both players are at their goal, and the game ends when the first arrives")
            )
        return cells

    def find_move(self, text: str, position: CublinoPosition, legal: Mapping[Move, int]) -> Move:
        path = _read_path(text, position)
        orientations = _follow(path, position)
        ends = NUMBERS[path[0]] << 6 | NUMBERS[path[-1]]
        if len(orientations) == len(path):
            return next(move for move, code in legal.items() if code == orientations[-1] << 12 | ends)
        chains = sorted(move for move, code in legal.items() if code & 4095 == ends and len(path) == 2)
        if len(chains) > 1:
            choices = one_of(
                msg("{move} (lands on {top})", move=move, top=ORIENTATIONS[legal[move] >> 12][0])
                for move in chains
            )
            raise AmbiguousMoveError(
                msg("{move} could be {choices}; give the whole path", move="-".join(path), choices=choices)
            )
        if not chains:
            raise IllegalMoveError(self._refusal(path[: len(orientations) + 1], position))
        return chains[0]

    def _refusal(self, path: list[str], position: CublinoPosition) -> Message:
        """Why the last step of `path` is refused, when those before it are legal."""
        start, end = path[-2:]
        east, north = offset(start, end)
        if end in path[:-1]:
            return msg(
                "the die has already stood on {end}, and it never visits a square twice in a move", end=end
            )
        if north * (1 if position.turn == "light" else -1) < 0 and self._values["backward"] == "off":
            return msg(
                "{start}-{end} is a step backward; dice go only forward or sideways", start=start, end=end
            )
        if len(path) == 2 and abs(east) + abs(north) == 1:
            return msg("{end} is taken; a die tips only onto an empty square", end=end)
        if abs(east) == abs(north) == 1:
            return msg("{start}-{end} is diagonal; dice go only along ranks and files", start=start, end=end)
        return self.jump_refusal(path, position)

    def events(self, position: CublinoPosition, move: Move, code: int) -> tuple[Event, ...]:
        return self._steps(position, move, code)

    def _steps(self, position: CublinoPosition, move: Move, code: int) -> tuple[Step, ...]:
        path = move.split("-")
        cells, side, _ = position.state
        # Most moves are one step, whose code tells the new orientation with no board to set up.
        turned = _follow(path, position) if path[2:] else [(cells[code >> 6 & 63] - 1) % 24, code >> 12]
        return tuple(map(_step, repeat(side), path, path[1:], turned, turned[1:]))


@cache
def _step(side: int, start: str, end: str, before: int, after: int) -> Step:
    east, north = offset(start, end)
    direction = DIRECTIONS[2 * (north == 0) + (east + north < 0)]
    step = start, end, direction, DICE[side][before], DICE[side][after]
    return Tip(*step) if abs(east + north) == 1 else Jump(*step, between(start, end))


def offset(start: str, end: str) -> tuple[int, int]:
    """How far `end` lies east and north of `start`."""
    return ord(end[0]) - ord(start[0]), ord(end[1]) - ord(start[1])


def between(start: str, end: str) -> str:
    return NAMES[(NUMBERS[start] + NUMBERS[end]) // 2]


def _read_path(text: str, position: CublinoPosition) -> list[str]:
    """The squares of a path that starts on a die of the player to move."""
    if not re.fullmatch(r"[a-z][0-9]([\s-]*+(?:[x×:>→]\s*)?[a-z][0-9])+", text):
        raise UnreadableMoveError(
            msg(
                "cannot read {text} as a move: give the squares that the die stands on, such as d1-d2",
                text=quoted(text),
            )
        )
    path: list[str] = re.findall("[a-z][0-9]", text)
    for square in path:
        if square not in NUMBERS:
            raise IllegalMoveError(msg("{square} is off the board, which runs from a1 to g7", square=square))
    die = position.dice.get(path[0])
    if die is None:
        raise IllegalMoveError(msg("there is no die on {square}", square=path[0]))
    if die.player != position.turn:
        raise IllegalMoveError(
            msg(
                "the die on {square} is {owner}'s, and it is {player}'s turn",
                square=path[0],
                owner=PLAYER_NAMES[die.player],
                player=PLAYER_NAMES[position.turn],
            )
        )
    return path


def _follow(path: list[str], position: CublinoPosition) -> list[int]:
    """The die's orientation on each square of `path`, for as long as the path is legal."""
    board = cast(CublinoBoard, position.new_board())
    squares = [NUMBERS[name] for name in path]
    orientations = [(position.state[0][squares[0]] - 1) % 24]
    for index, (start, end) in enumerate(pairwise(squares), start=1):
        steps = board.steps(squares[0], start, orientations[-1])
        if end not in steps or end in squares[:index]:
            break
        orientations.append(steps[end])
    return orientations
