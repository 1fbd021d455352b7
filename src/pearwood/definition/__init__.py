"""GameDefinition: all that a game supplies. It is for games inside this project, and may change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pearwood.definition.costs import Measure
from pearwood.definition.encoding import EncodingSpec
from pearwood.definition.head_start import SIZE_NAMES, HeadStart, Size
from pearwood.definition.lesson import Lesson
from pearwood.definition.reasons import Check
from pearwood.definition.rulebook import Rulebook
from pearwood.definition.search import Margins
from pearwood.definition.serializer import Serializer
from pearwood.definition.training import TrainingHints
from pearwood.errors import PearwoodError
from pearwood.messages import msg
from pearwood.position import Position
from pearwood.registry import DEFINITION_MODULES, parse_rules
from pearwood.rules import Rules
from pearwood.values import PLAYERS, Player


class Tuning(NamedTuple):
    """How far the levels search, and how they misjudge moves, in the evaluation's points."""

    beginner_noise: int  # level 1's
    beginner_progress_bonus: int  # level 1's bonus for a move that makes progress
    noise: int  # level 2's, of which the higher levels have a share
    nodes: tuple[int, int, int, int, int] = (60, 300, 1500, 8000, 60_000)  # of levels 3 to 7
    last_half_nodes: int = 190_000  # of level 7.5, which halves the wide gap in strength between 7 and 8


@dataclass(frozen=True)
class Piece:
    """A piece that someone has placed in the editor."""

    player: Player
    top: int
    north: int | None = None  # only a die has one


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    rules: type[Rules]  # switches and notation; it makes the compiled board and the View
    folder: Path  # holds the networks, and PRESET-puzzles.jsonl for each preset that has puzzles
    rulebook: Callable[[Rules], Rulebook]
    network_file: Callable[[Mapping[str, str]], str]  # the evaluation's weights that suit some switches best
    tunings: Mapping[str, Tuning]  # by the network's file
    encoding: Callable[[], EncodingSpec]
    margins: Margins = field(default_factory=Margins)
    perft_depths: tuple[int, int] = (4, 3)  # for `pearwood bench`: compiled, and interpreted
    serializer: Serializer[Any] = field(default_factory=Serializer)  # what the browser is sent
    showcase: tuple[str, str] | None = None  # a position, and the move that shows what the game is about
    # The cells for pieces by square, or a PositionError if they cannot even be drawn.
    place_pieces: Callable[[Rules, Mapping[str, Piece]], bytes] | None = None
    # The orders of the cells that the rules cannot tell apart, the identity included. Cublino has none: the
    # mirror image of a die is left-handed, and tips sideways onto another face.
    symmetries: Sequence[Sequence[int]] = ()
    reasons: Sequence[Check] = ()  # the weightiest first; the coach adds those that hold in any game
    measures: Sequence[Measure] = ()  # of what a slip costs, the weightiest first
    lessons: Sequence[Lesson] = ()
    head_starts: Callable[[Rules], Sequence[HeadStart]] = lambda rules: ()  # those that suit some switches
    training: TrainingHints | None = None

    def network(self, rules: Rules) -> Path:
        return self.folder / self.network_file(rules.switches)

    def head_start(self, rules: Rules, size: Size) -> HeadStart:
        for offered in self.head_starts(rules):
            if offered.size == size:
                return offered
        raise PearwoodError(msg("these rules have no head start of the size {size}", size=SIZE_NAMES[size]))

    def head_start_in(self, start: Position) -> tuple[HeadStart, Player] | None:
        """The head start that a game begins with, if any, and who has it."""
        text, offered = str(start), self.head_starts(start.rules)
        return next(((each, who) for each in offered for who in PLAYERS if each.positions[who] == text), None)

    def sketch(self, rules: Rules, pieces: Mapping[str, Piece], turn: Player) -> Position:
        """A position to draw. Whether the game can stand so is for `Game` to say, when it reads it."""
        if self.place_pieces is None:
            raise PearwoodError(msg("{game} has no editor", game=rules.title))
        return Position.of(rules, (self.place_pieces(rules, pieces), PLAYERS.index(turn), 0))


def definition_of(rules: str | Rules) -> GameDefinition:
    definition: GameDefinition = import_module(DEFINITION_MODULES[parse_rules(rules).game]).DEFINITION
    return definition
