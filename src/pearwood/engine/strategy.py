"""A proven win as text: the winner's move in every position that the loser can bring about."""

from collections.abc import Iterator

from pearwood.engine.any_win import UNLIMITED, Win, WinSearch
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.errors import PearwoodError
from pearwood.messages import msg
from pearwood.position import Position
from pearwood.values import PLAYERS

FORMAT = "pearwood-strategy 1"


class Strategy:
    def __init__(self, search: WinSearch, win: Win) -> None:
        self._search, self._win = search, win
        self._searcher = search.new_searcher()
        self._board = search.game.position.new_board()
        self._found: dict[int, tuple[int, str]] = {}  # by key: the plies, and the winner's line of text
        self.workers = [self._searcher]

    def find(self) -> None:
        """Walks through the whole proof. What the table has lost is proven again."""
        self._searcher.claim(self._win.side, self._search.table, self._search.longest)
        self._searcher.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
        self._visit([], self._search.game.position.state, self._win.plies)

    def lines(self) -> Iterator[str]:
        game = self._search.game
        yield f"{FORMAT}\nrules {game.rules}\nposition {game.position}\nwinner {PLAYERS[self._win.side]}\n"
        yield from (text for _, text in reversed(self._found.values()) if text)

    def _visit(self, line: list[int], state: tuple[bytes, int, int], room: int) -> int:
        """Finds the strategy from here, within `room` plies, and returns its plies."""
        board, searcher = self._board, self._searcher
        board.load(*state)
        if board.ending(1):
            return 0
        key = searcher.key_after(line)
        if key in self._found and self._found[key][0] <= room:
            return self._found[key][0]
        text = ""
        if self._search.is_turn_of(self._win.side, line):
            move, room = searcher.winning_move(line, room) or (-1, -1)
            self._check(room > 0)
            squares, turn, _ = str(Position.of(self._search.game.rules, state)).split()
            moves, text = [move], f"{squares} {turn} {board.name_of(move)}\n"
        else:
            room = searcher.attempt(line, UNLIMITED, room)[1] or -1
            self._check(room > 0)
            moves = board.codes()
        plies = 1 + max(self._visit([*line, move], self._after(state, move), room - 1) for move in moves)
        # A faster way from here may have turned up on the way. Plies that only fall rule out a circle.
        if key not in self._found or plies < self._found[key][0]:
            self._found[key] = plies, text
        return self._found[key][0]

    def _after(self, state: tuple[bytes, int, int], move: int) -> tuple[bytes, int, int]:
        self._board.load(*state)
        self._board.push(move)
        return self._board.state()

    def _check(self, proven: bool) -> None:
        if not proven or self._searcher.stopped:
            raise PearwoodError(msg("part of the proof is lost; try again with more memory"))
