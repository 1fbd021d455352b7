"""Builds one game from a record's tags, moves and result, and checks that they agree."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pearwood.errors import MoveError, PearwoodError, RecordError, message_of, quoted
from pearwood.game import MAX_PLIES, Game
from pearwood.messages import Message, msg
from pearwood.record.ending import Ending
from pearwood.record.numbering import Numbering
from pearwood.record.results import Verdict, verdict_of
from pearwood.record.syntax import CHESS_TAGS, error_in_line, tag_name
from pearwood.record.tags import EXAMPLE_TAG, broken, broken_tag
from pearwood.record.variations import Aside, Variation, add_asides
from pearwood.record.words import first_of, play_written
from pearwood.registry import parse_rules
from pearwood.rules import Rules
from pearwood.values import PLAYER_NAMES

MOST_WARNINGS = 20  # a game
_NO_GAME = msg(
    "the record does not say which game it is; add a tag such as {tag}, or name the rules (--rules)",
    tag=EXAMPLE_TAG,
)


class Word(NamedTuple):
    text: str
    line: int
    offset: int  # in the file's text


@dataclass
class Preamble:
    """What stood before a game."""

    comments: list[str] = field(default_factory=list)
    broken_tags: dict[str, tuple[str, int]] = field(default_factory=dict)  # by name: the text and its line
    header: tuple[str, int] = ("", 0)  # the last line of the title


class GameBuilder:
    """The tags come first. The game is set up when something else is met."""

    def __init__(self, rules: Rules | None, line: int, preamble: Preamble, overrule: bool = False) -> None:
        """With `overrule`, the rules win over the Variant tag."""
        self.rules = rules
        self._overrule = overrule
        self._line = line
        self._broken = preamble.broken_tags
        self._tags: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._names: dict[str, str] = {}  # by their lower case
        # Variations are checked last, so that a limit is met soon.
        self._asides: dict[int, list[Aside]] = {0: [*preamble.comments]}
        self._marks: dict[int, list[int]] = {}
        self._game: Game | None = None
        self._numbering = Numbering(dark_starts=False)
        self._warnings: list[tuple[int, Message]] = []
        self.slip: Word | None = None  # the move that was refused
        self.plies = 0  # without a pass that was filled in before a slip

    @property
    def game(self) -> Game:
        if self._game is None:
            self._game = self._set_up()
            self._numbering = Numbering(dark_starts=self._game.turn == "dark")
        return self._game

    @property
    def numbering(self) -> Numbering:
        return self._numbering

    @property
    def started(self) -> bool:
        return self._game is not None

    def has_tag(self, name: str) -> bool:
        return name.lower() in self._names

    def ends_at_tag(self, name: str) -> bool:
        """Whether a tag belongs to the next game. One with no moves ends where its tags start again."""
        key = name.lower()
        return self.started or (key in self._names and key in ("variant", next(iter(self._names))))

    def add_tag(self, name: str, value: str, line: int) -> None:
        name = self._names.setdefault(name.lower(), tag_name(name))
        self._lines[name] = line
        if self._tags.setdefault(name, value) != value:
            raise self._tag_error(name, msg("the tag {name} is given two values", name=quoted(name)))

    def add_comment(self, text: str) -> None:
        self._asides.setdefault(self.plies, []).append(text)

    def add_variation(self, text: str) -> None:
        self._asides.setdefault(self.plies, []).append(Variation(text))

    def add_mark(self, mark: int) -> None:
        self._marks.setdefault(self.plies, []).append(mark)

    def play(self, word: Word, in_cell: bool = False) -> int:
        """Returns how much of the word the move took."""
        game = self.game
        try:
            _, length = play_written(game, word.text)
        except MoveError as error:
            text = first_of(word.text, game)
            if game.ply_count < MAX_PLIES:
                self.slip = word._replace(text=text)
            if text != word.text:
                return self.play(word._replace(text=text))
            if self._numbering.waiting:  # a gap just here is the likely cause
                self._numbering.add_move(game.ply_count + 1, word.line, in_cell)
            cause = msg(
                "{player}'s move {number}, {move}: {cause}",
                player=PLAYER_NAMES[game.turn],
                number=game.move_number(game.ply_count),
                move=quoted(text),
                cause=message_of(error),
            )
            raise error_in_line(word.line, cause) from error
        self.plies, self.slip = game.ply_count, None
        self._numbering.add_move(self.plies, word.line, in_cell)
        return length

    def verdict_in(self, text: str) -> Verdict | None:
        return verdict_of(text, self._tags)

    def warn(self, line: int, cause: Message) -> None:
        if len(self._warnings) < MOST_WARNINGS:
            self._warnings.append((line, cause))

    def warnings(self) -> list[tuple[int, Message]]:
        return sorted([*self._warnings, *self._numbering.doubts()], key=lambda found: found[0])[
            :MOST_WARNINGS
        ]

    def finish(self, written: Verdict | None = None, line: int = 0) -> Game:
        """The game, given what follows its moves."""
        game = self.game
        Ending(game, self._tags, self._lines).settle(written, line)
        return self._annotated(game)

    def before_slip(self) -> Game:
        """The game up to the move that was refused, with no result but the board's."""
        game = self.game.copy()
        while game.ply_count > self.plies:
            game.undo()
        self._annotated(game)
        game.tags = {name: text for name, text in game.tags.items() if name not in ("Result", "Termination")}
        return game

    def _annotated(self, game: Game) -> Game:
        game.tags, game.marks = self._tags, self._marks
        add_asides(game, self._asides)
        return game

    def _set_up(self) -> Game:
        for chess_name, ours in CHESS_TAGS.items():
            if chess_name in self._tags and ours not in self._tags:
                self._tags = {ours if tag == chess_name else tag: text for tag, text in self._tags.items()}
                self._lines[ours] = self._lines[chess_name]
        self._tags.pop("FEN", None)
        self._check_broken_tags()
        variant, position = (self._tags.pop(name, "").strip() for name in ("Variant", "Position"))
        if position.lower() == "startpos":
            position = ""
        try:
            self.rules = parse_rules(variant) if variant and not self._overrule else self.rules
        except PearwoodError as error:
            raise self._tag_error("Variant", message_of(error)) from error
        if self.rules is None and (not position or " " in position):  # an ANU state names its own game
            raise error_in_line(self._line, _NO_GAME)
        try:
            game = Game(self.rules, position or None)
        except PearwoodError as error:
            raise self._tag_error("Position", message_of(error)) from error
        self.rules = game.rules
        return game

    def _check_broken_tags(self) -> None:
        """One that would have made another game is an error."""
        for name, (text, line) in self._broken.items():
            names_the_rules = name == "Variant" and text.lower().rstrip('"]) ').endswith(f"{self.rules}")
            if name in self._tags or names_the_rules:
                continue
            if name in ("Variant", "Position", "Result", "Termination"):
                raise broken_tag(text, line)
            self.warn(line, broken(text))

    def _tag_error(self, name: str, cause: Message) -> RecordError:
        return error_in_line(self._lines[name], cause)


def names_no_game(error: RecordError) -> bool:
    return message_of(error).values.get("cause") == _NO_GAME


def without_options(error: RecordError, no_game: Message) -> RecordError:
    """For a reader who has no command line: with `no_game` as the cause, if the record names no game."""
    message = message_of(error)
    if names_no_game(error):
        message = replace(message, values={**message.values, "cause": no_game})
    reworded = RecordError(message)
    reworded.line, reworded.game_number = error.line, error.game_number
    return reworded
