"""Builds one game from a record's tags, moves and result, and checks that they agree."""

import re
from dataclasses import replace

from pearwood.errors import MoveError, PearwoodError, RecordError, message_of, quoted
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.record.syntax import CHESS_TAGS, UNFINISHED, error_in_line, tag_name
from pearwood.record.variations import add_variations, play_written
from pearwood.registry import example_preset, parse_rules
from pearwood.rules import DASH, Rules
from pearwood.values import DECLARED_REASONS, DRAW, PLAYER_NAMES, WIN_FOR, outcome_name

_TO = rf" ?(?:{DASH}{{1,2}}|:) ?"
_HALF = r"(?:1/2|½|0[.,]5)"
RESULT = rf"(?:(?P<light>1{_TO}0)|(?P<dark>0{_TO}1)|(?P<draw>{_HALF}{_TO}{_HALF}|1/2|½)|\*)"
_RESULTS = {"light": WIN_FOR["light"], "dark": WIN_FOR["dark"], "draw": DRAW, None: UNFINISHED}
EXAMPLE_TAG = f'[Variant "{example_preset()}"]'
_NO_GAME = msg(
    "the record does not say which game it is; add a tag such as {tag}, or name the rules (--rules)",
    tag=EXAMPLE_TAG,
)

# Our own words for a Termination, and those of chess programs. "Time forfeit" is a loss on time.
_REASONS = {
    "resignation": r"\bresign",
    "agreement": r"\bagree",
    "time": r"\btime",
    "forfeit": r"\bforfeit|\babandon|\binfraction",
}


class GameBuilder:
    """The tags come first. The game is set up when something else is met."""

    def __init__(self, rules: Rules | None, line: int, comments: list[str]) -> None:
        self._rules = rules
        self._line = line
        self._tags: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._names: dict[str, str] = {}  # by their lower case
        self._comments = {0: comments} if comments else {}
        self._marks: dict[int, list[int]] = {}
        self._variations: list[tuple[int, int, str]] = []  # checked last, so that a limit is met soon
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        if self._game is None:
            self._game = self._set_up()
        return self._game

    def ends_at_tag(self, name: str) -> bool:
        """Whether a tag belongs to the next game. One with no moves ends where its tags start again."""
        key = name.lower()
        return self._game is not None or (key in self._names and key in ("variant", next(iter(self._names))))

    def add_tag(self, name: str, value: str, line: int) -> None:
        name = self._names.setdefault(name.lower(), tag_name(name))
        self._lines[name] = line
        if self._tags.setdefault(name, value) != value:
            raise self._tag_error(name, msg("the tag {name} is given two values", name=quoted(name)))

    def add_comment(self, text: str) -> None:
        self._comments.setdefault(self._game.ply_count if self._game else 0, []).append(text)

    def add_mark(self, mark: int) -> None:
        self._marks.setdefault(self.game.ply_count, []).append(mark)

    def add_variation(self, text: str) -> None:
        plies = self._game.ply_count if self._game else 0
        self._variations.append((plies, len(self._comments.get(plies, ())), text))

    def play(self, text: str, line: int) -> None:
        game = self.game
        try:
            play_written(game, text)
        except MoveError as error:
            cause = msg(
                "{player}'s move {number}, {move}: {cause}",
                player=PLAYER_NAMES[game.turn],
                number=self.move_number(),
                move=quoted(text),
                cause=message_of(error),
            )
            raise error_in_line(line, cause) from error

    def move_number(self, plies_on: int = 0) -> int:
        return self.game.move_number(self.game.ply_count + plies_on)

    def finish(self, written: str = UNFINISHED, line: int = 0) -> Game:
        """The game, given the result that follows its moves."""
        game = self.game
        result, tagged = _read_result(written), _read_result(self._tags.pop("Result", UNFINISHED))
        if result is None or tagged is None:
            raise self._tag_error("Result", msg("the Result tag must be 1-0, 0-1, 1/2-1/2 or *"))
        if result == UNFINISHED:
            result, line = tagged, self._lines.get("Result", 0)
        elif tagged not in (result, UNFINISHED):
            cause = msg("the result {result} contradicts the Result tag, {tag}", result=result, tag=tagged)
            raise error_in_line(line, cause)
        if game.outcome is None and result != UNFINISHED:
            self._declare(result)
        elif game.outcome and result not in (game.outcome.result, UNFINISHED):
            raise error_in_line(line, _contradiction(result, outcome_name(game.outcome), game))
        if game.outcome:
            self._tags.pop("Termination", None)
        game.tags, game.comments, game.marks = self._tags, self._comments, self._marks
        if self._variations:
            add_variations(game, self._variations)
        return game

    def _set_up(self) -> Game:
        for chess_name, ours in CHESS_TAGS.items():
            if chess_name in self._tags and ours not in self._tags:
                self._tags = {ours if tag == chess_name else tag: text for tag, text in self._tags.items()}
                self._lines[ours] = self._lines[chess_name]
        self._tags.pop("FEN", None)
        variant, position = (self._tags.pop(name, "").strip() for name in ("Variant", "Position"))
        try:
            rules = parse_rules(variant) if variant else self._rules
        except PearwoodError as error:
            raise self._tag_error("Variant", message_of(error)) from error
        if rules is None and (not position or " " in position):  # an ANU state names its own game
            raise error_in_line(self._line, _NO_GAME)
        try:
            return Game(rules, position or None)
        except PearwoodError as error:
            raise self._tag_error("Position", message_of(error)) from error

    def _declare(self, result: str) -> None:
        """Ends a game that the board has not ended."""
        said = self._tags.get("Termination", "").strip()
        reason = next((name for name, words in _REASONS.items() if re.search(words, said.lower())), None)
        if said.lower() in ("", "?", "normal"):
            reason = "agreement" if result == DRAW else "resignation"
        if reason is None:
            raise self._tag_error(
                "Termination",
                msg(
                    "the board shows no end, so the result {result} needs one of the terminations "
                    "{choices}; found {text}",
                    result=result,
                    choices=", ".join(DECLARED_REASONS),
                    text=quoted(said),
                ),
            )
        try:
            self.game.end(result, reason)
        except PearwoodError as error:
            raise self._tag_error("Termination", message_of(error)) from error

    def _tag_error(self, name: str, cause: Message) -> RecordError:
        return error_in_line(self._lines[name], cause)


def without_options(error: RecordError, no_game: Message) -> RecordError:
    """For a reader who has no command line: with `no_game` as the cause, if the record names no game."""
    message = message_of(error)
    if message.values.get("cause") == _NO_GAME:
        message = replace(message, values={**message.values, "cause": no_game})
    return RecordError(message)


def _contradiction(result: str, board: Message, game: Game) -> Message:
    if not game.ply_count:
        return msg("the result {result} contradicts the board, which is {board}", result=result, board=board)
    return msg(
        "the result {result} contradicts the board, which is {board} after {move}",
        result=result,
        board=board,
        move=game.moves[-1],
    )


def _read_result(text: str) -> str | None:
    if text.strip() in ("", "?"):
        return UNFINISHED
    found = re.fullmatch(RESULT, text.strip())
    return _RESULTS[found.lastgroup] if found else None
