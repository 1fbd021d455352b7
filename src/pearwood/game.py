"""A game in play: its moves, its position and how it ended."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Any, TypeAlias, cast

from pearwood.compiled.board import Board
from pearwood.compiled.perft import LeafCounter
from pearwood.errors import IllegalMoveError, PearwoodError, quoted, whole_number
from pearwood.messages import ENGLISH, msg
from pearwood.movetext import SideLine, words_of
from pearwood.position import Position
from pearwood.registry import start_position
from pearwood.rules import Rules
from pearwood.values import (
    DECLARED_REASONS,
    DRAW,
    PASS_MOVE,
    PLAYERS,
    WIN_FOR,
    Event,
    Key,
    Move,
    Outcome,
    Player,
    State,
    game_over,
    other,
)

MAX_PLIES = 100_000
Counts: TypeAlias = MutableMapping[Key, int]  # how often each position has stood


class Ply:
    """A move and what it did."""

    __slots__ = ("_after", "_before", "_code", "_rules", "move", "outcome")

    def __init__(
        self, rules: Rules, before: State, move: Move, code: int, after: State, outcome: Outcome | None
    ) -> None:
        self._rules = rules
        self._before = before
        self._code = code
        self._after = after
        self.move = move
        self.outcome = outcome

    @property
    def player(self) -> Player:
        return PLAYERS[self._before[1]]

    @property
    def before(self) -> Position:
        return Position.of(self._rules, self._before)

    @property
    def after(self) -> Position:
        return Position.of(self._rules, self._after)

    @property
    def key(self) -> Key:
        """That of `after`."""
        return self._after[:2]

    @property
    def events(self) -> tuple[Event, ...]:
        """What the move did, in order. A pass does nothing."""
        return () if self.move == PASS_MOVE else self._rules.events(self.before, self.move, self._code)

    def __repr__(self) -> str:
        return f"<Ply {self.player} {self.move}>"


class Game:
    """A game under `rules`, from the start or from `position`. Not for two threads at once: copy it.

    A Position knows its rules, so it can be given alone.
    """

    def __init__(
        self, rules: str | Rules | Position | None = None, position: str | Position | None = None
    ) -> None:
        if isinstance(rules, Position):
            if position is not None:
                raise PearwoodError("give rules and a position, or a Position alone")
            rules, position = None, rules
        self._set_up(start_position(rules, position), [], None, None)

    @classmethod
    def restore(
        cls,
        start: Position,
        plies: Iterable[Ply] = (),
        position_counts: Counts | None = None,
        outcome: Outcome | None = None,
        legal_codes: dict[Move, int] | None = None,
    ) -> Game:
        """A game from parts that another game made. It checks none of them, and keeps `position_counts`.

        Plies need their counts, which may also hold positions from before `start`.
        With `legal_codes` the position is not judged again, so give its `outcome` too.
        """
        game: Game = cls.__new__(cls)
        game._set_up(start, list(plies), position_counts, outcome, legal_codes)
        return game

    def _set_up(
        self,
        start: Position,
        plies: list[Ply],
        counts: Counts | None,
        outcome: Outcome | None,
        legal: dict[Move, int] | None = None,
    ) -> None:
        position = plies[-1].after if plies else start
        self._start = start
        self._rules = start.rules
        self._board = position.new_board()
        self._state = position.state
        self._plies = plies
        self._occurrences = {start.key: 1} if counts is None else counts
        self._legal = legal
        self._outcome = outcome or (plies[-1].outcome if plies else None if legal else self._judge(1))
        self.tags: dict[str, str] = {}
        # Each by the number of plies before it. A side line takes the place of the last of those plies.
        self.comments: dict[int, list[str]] = {}
        self.marks: dict[int, list[int]] = {}
        self.side_lines: dict[int, list[SideLine]] = {}

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        return Position.of(self._rules, self._state)

    @property
    def turn(self) -> Player:
        return PLAYERS[self._state[1]]

    @property
    def moves(self) -> list[Move]:
        return [ply.move for ply in self._plies]

    @property
    def plies(self) -> list[Ply]:
        return list(self._plies)

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def occurrences(self) -> int:
        """How many times the position has stood, this time included."""
        return self._occurrences[self._state[:2]]

    @property
    def ply_count(self) -> int:
        return len(self._plies)

    @property
    def position_counts(self) -> Mapping[Key, int]:
        return self._occurrences

    @property
    def last_events(self) -> tuple[Event, ...]:
        return self._plies[-1].events if self._plies else ()

    @property
    def compiled_board(self) -> Board:
        """The game's own, to be read and never moved on."""
        return self._board

    def recurrable_keys(self) -> list[Key]:
        """The positions that have stood and can still come back."""
        quiet = self._state[2]
        if self._board.reversible or quiet >= len(self._plies):
            return list(self._occurrences)
        return [ply.key for ply in self._plies[-quiet - 1 :]]

    def legal_moves(self) -> list[Move]:
        return [] if self._outcome else list(self.legal_codes())

    def play(self, move: str) -> Ply:
        """Plays a Move or typed text. On an error the game is unchanged."""
        if self._outcome:
            raise IllegalMoveError(game_over(self._outcome))
        if len(self._plies) >= MAX_PLIES:
            raise too_long()
        legal = self.legal_codes()
        if not (isinstance(move, str) and move in legal):
            move = self._rules.read_move(move, self.position, legal)
        elif type(move) is not Move:
            move = Move(move)
        code = legal[move]
        self._board.push(code)
        after = self._board.state()
        key = after[:2]
        occurrences = self._occurrences[key] = self._occurrences.get(key, 0) + 1
        self._outcome = self._judge(occurrences)
        ply = Ply(self._rules, self._state, move, code, after, self._outcome)
        self._plies.append(ply)
        self._state = after
        self._legal = None
        return ply

    def preview(self, move: str) -> Ply:
        """What `play` would return, with the game left as it is."""
        legal = self.legal_codes()
        ply = self.play(move)
        self._take_back()
        self._legal = legal
        return ply

    def undo(self) -> Move:
        """Takes back the last move, and with it any ending and the move's annotations."""
        if not self._plies:
            raise PearwoodError(msg("there is no move to undo"))
        for by_plies in (self.comments, self.marks, self.side_lines):
            by_plies.pop(len(self._plies), None)
        return self._take_back().move

    def resign(self, player: Player | None = None) -> None:
        """`player`, by default the one to move, gives up."""
        if player is not None and player not in PLAYERS:
            raise PearwoodError(f"a player is light or dark, not {quoted(player)}")
        self.end(WIN_FOR[other(player or self.turn)], "resignation")

    def end(self, result: str, reason: str) -> None:
        """Ends the game off the board: by resignation, agreement, time, forfeit or adjudication."""
        if self._outcome:
            raise PearwoodError(game_over(self._outcome))
        if result not in (*WIN_FOR.values(), DRAW):
            raise PearwoodError(f"a result is 1-0, 0-1 or {DRAW}, not {quoted(result)}")
        if reason not in DECLARED_REASONS:
            raise PearwoodError(f"people end a game by {', '.join(DECLARED_REASONS)}; not {quoted(reason)}")
        if reason == "resignation" and result == DRAW:
            raise PearwoodError(msg("a resignation cannot be a draw"))
        self._outcome = Outcome(result, reason)

    def record(self) -> str:
        """The game as record text, with its tags, comments, marks and variations."""
        from pearwood.record.writer import write_record

        return write_record(self._start, self.words(), self._outcome, self.tags)

    def words(self) -> Iterator[str]:
        """The moves and all their annotations, as `movetext` describes."""
        return words_of(self.moves, self.comments, self.marks, self.side_lines)

    def status(self) -> str:
        """Whose turn it is, or how the game ended, in English."""
        from pearwood import wording

        return str(wording.status(self.position, self._outcome, self.occurrences))

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin.__setstate__(self.__getstate__())
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> Game:
        return self.copy()  # what the two share is immutable

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {
            "_board": None,
            "_plies": list(self._plies),
            "_occurrences": dict(self._occurrences),
            "tags": dict(self.tags),
            **{
                name: {plies: list(values) for plies, values in getattr(self, name).items()}
                for name in ("comments", "marks", "side_lines")
            },
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"marks": {}, "side_lines": {}} | state)  # older pickles lack these
        self._board = self.position.new_board()

    def __str__(self) -> str:
        from pearwood.drawing.view import plain

        board = plain(self._rules.view().board(self.position, self.last_events, "light", ENGLISH))
        return f"{board}\n\n{self.status()}"

    def _repr_svg_(self) -> str:
        return self._rules.view().svg(self.position, self.last_events)

    def __repr__(self) -> str:
        return f"<Game {self._rules}: {self.position}>"

    def move_number(self, plies: int) -> int:
        """The number that a record gives the move after `plies` plies."""
        return (plies + (self._start.turn == "dark")) // 2 + 1

    def legal_codes(self) -> dict[Move, int]:
        """The board's code for each move, even after an ending that the board does not show."""
        if self._legal is None:
            self._legal = cast("dict[Move, int]", self._board.named_moves())
        return self._legal

    def _take_back(self) -> Ply:
        ply = self._plies.pop()
        key = self._state[:2]
        self._occurrences[key] -= 1
        if not self._occurrences[key]:
            del self._occurrences[key]
        self._state = ply.before.state
        self._board.load(*self._state)
        self._legal = None
        self._outcome = None
        return ply

    def _judge(self, occurrences: int) -> Outcome | None:
        ending = self._board.ending(occurrences)
        if ending is None:
            return None
        verdict, reason = ending
        return Outcome(WIN_FOR[PLAYERS[self._board.side ^ (verdict < 0)]] if verdict else DRAW, reason)


def too_long() -> IllegalMoveError:
    return IllegalMoveError(msg("the game has reached the limit of {most:,} plies", most=MAX_PLIES))


def perft(rules: str | Rules | None, depth: int, position: str | Position | None = None) -> int:
    """The number of sequences of exactly `depth` legal moves. Repetition and stall end none of them."""
    counter = LeafCounter(start_position(rules, position).new_board())
    return counter.count(whole_number("the depth", depth, 0, 100))
