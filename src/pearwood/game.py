"""A game in play: its moves, its position and how it ended."""

from __future__ import annotations

from typing import Any, cast

from pearwood.counting import LeafCounter
from pearwood.errors import IllegalMoveError, PearwoodError, quoted, whole_number
from pearwood.games import set_up
from pearwood.position import Position, State
from pearwood.rules import Event, Rules
from pearwood.values import DECLARED_REASONS, DRAW, PASS_MOVE, PLAYERS, WIN_FOR, Move, Outcome, Player, other

MAX_PLIES = 100_000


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
        return self._rules._position_type(self._rules, self._before)

    @property
    def after(self) -> Position:
        return self._rules._position_type(self._rules, self._after)

    @property
    def events(self) -> tuple[Event, ...]:
        """In order: a Push; or Tips and Jumps, then Battles; nothing for a pass."""
        return () if self.move == PASS_MOVE else self._rules._events(self.before, self.move, self._code)

    def __repr__(self) -> str:
        return f"<Ply {self.player} {self.move}>"


class Game:
    """A game under `rules`, from the start or from `position`. Not for two threads at once: copy it."""

    def __init__(self, rules: str | Rules | None = None, position: str | Position | None = None) -> None:
        self._set_up(set_up(rules, position))

    @classmethod
    def _resumed(cls, position: Position, occurrences: dict[tuple[bytes, int], int] | None = None) -> Game:
        """A game that starts where another stands, in which that one's positions count as having stood."""
        game = cls.__new__(cls)
        game._set_up(position)
        if occurrences is not None:
            game._occurrences = occurrences
        return game

    def _set_up(self, start: Position) -> None:
        self._start = start
        self._rules = self._start.rules
        self._board = self._start._board()
        self._state = self._start._state
        self._plies: list[Ply] = []
        self._occurrences = {self._state[:2]: 1}
        self._legal: dict[Move, int] | None = None
        self._outcome = self._judge(1)
        self.tags: dict[str, str] = {}
        self.comments: dict[int, list[str]] = {}  # by the number of plies before them

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        return self._rules._position_type(self._rules, self._state)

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

    def legal_moves(self) -> list[Move]:
        return [] if self._outcome else list(self._legal_codes())

    def play(self, move: str) -> Ply:
        """Plays a Move or typed text. On an error the game is unchanged."""
        if self._outcome:
            raise IllegalMoveError(f"the game is over: {self._outcome}")
        if len(self._plies) >= MAX_PLIES:
            raise too_long()
        legal = self._legal_codes()
        if not (isinstance(move, str) and move in legal):
            move = self._rules._read_move(move, self.position, legal)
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
        legal = self._legal_codes()
        ply = self.play(move)
        self._take_back()
        self._legal = legal
        return ply

    def undo(self) -> Move:
        """Takes back the last move, and with it any ending."""
        if not self._plies:
            raise PearwoodError("there is no move to undo")
        self.comments.pop(len(self._plies), None)
        return self._take_back().move

    def resign(self, player: Player | None = None) -> None:
        """`player`, by default the one to move, gives up."""
        if player is not None and player not in PLAYERS:
            raise PearwoodError(f"a player is light or dark, not {quoted(player)}")
        self.end(WIN_FOR[other(player or self.turn)], "resignation")

    def end(self, result: str, reason: str) -> None:
        """Ends the game off the board: by resignation, agreement, time or forfeit."""
        if self._outcome:
            raise PearwoodError(f"the game is over: {self._outcome}")
        if result not in (*WIN_FOR.values(), DRAW):
            raise PearwoodError(f"a result is 1-0, 0-1 or {DRAW}, not {quoted(result)}")
        if reason not in DECLARED_REASONS:
            raise PearwoodError(f"people end a game by {', '.join(DECLARED_REASONS)}; not {quoted(reason)}")
        if reason == "resignation" and result == DRAW:
            raise PearwoodError("a resignation cannot be a draw")
        self._outcome = Outcome(result, reason)

    def record(self) -> str:
        """The game as record text, with its tags and comments."""
        from pearwood.record.writer import write_record  # which imports this module

        return write_record(self)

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
            "comments": {ply: list(texts) for ply, texts in self.comments.items()},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._board = self.position._board()

    def __str__(self) -> str:
        from pearwood.view import plain
        from pearwood.wording import standing

        return f"{plain(self._rules._view().board(self.position, self._last_events()))}\n\n{standing(self)}"

    def _repr_svg_(self) -> str:
        return self._rules._view().svg(self.position, self._last_events())

    def __repr__(self) -> str:
        return f"<Game {self._rules}: {self.position}>"

    def _last_events(self) -> tuple[Event, ...]:
        return self._plies[-1].events if self._plies else ()

    def _move_number(self, plies: int) -> int:
        """The number that a record gives the move after `plies` plies."""
        return (plies + (self._start.turn == "dark")) // 2 + 1

    def _legal_codes(self) -> dict[Move, int]:
        if self._legal is None:
            self._legal = cast("dict[Move, int]", self._board.named_moves())
        return self._legal

    def _take_back(self) -> Ply:
        ply = self._plies.pop()
        key = self._state[:2]
        self._occurrences[key] -= 1
        if not self._occurrences[key]:
            del self._occurrences[key]
        self._state = ply._before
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
    return IllegalMoveError(f"the game has reached the limit of {MAX_PLIES:,} plies")


def perft(rules: str | Rules | None, depth: int, position: str | Position | None = None) -> int:
    """The number of sequences of exactly `depth` legal moves. Repetition and stall end none of them."""
    return LeafCounter(set_up(rules, position)._board()).count(whole_number("the depth", depth, 0, 100))
