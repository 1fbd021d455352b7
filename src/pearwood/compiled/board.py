"""The compiled interface that a game gives the engine, and the endings that all games share.

A side is 0 (light) or 1 (dark). A move is an integer of at most 17 bits, whose low 12 bits name it
well enough for statistics. A verdict is 1, 0 or -1 for the side to move, or ONGOING.

Compiled code checks no bounds. The methods that board.pxd declares `cdef` trust their arguments, and Python
cannot call them. All others check each size, index, cell and move that they are given.
"""

from typing import Any

import cython
from cython.cimports.pearwood.compiled.native import (
    MAX_MOVES,
    MAX_PLY,
    MOVE_FEATURES,
    ONGOING,
    PASS,
    STALL_HORIZON,
    Ints,
    as_ints,
    flag,
    i32,
    i64,
    packed,
    u64,
)

from pearwood.errors import IllegalMoveError, PearwoodError, PositionError
from pearwood.values import PASS_MOVE

COMPILED = cython.compiled


def check_range(name: str, value: i64, least: i64, most: i64) -> i32:
    if not least <= value <= most:
        raise PearwoodError(f"{name} must be from {least} to {most}, not {value}")
    return 0


class Board:
    """One position, on which up to MAX_PLY moves can be made and unmade. Not for two threads at once."""

    def __init__(self, size: i32, repeat: i32, stall: i32) -> None:
        self.size = size  # squares are numbered below this
        self.repeat = repeat
        self.stall = stall
        self.stuck_loses = False
        self.scored = False  # whether a game that is cut short can have a winner
        self.reversible = False  # whether a position can return after the quiet count was reset
        self.own_goals = True  # whether a move can lose the game at once
        self.side = 0
        self.ply = 0
        if not cython.compiled:
            self.quiets = [0] * (MAX_PLY + 2)
            self.scratch = [0] * MAX_MOVES

    # The rules, which each game supplies.

    def generate(self, moves: Ints) -> i32:
        """Lists the moves of the side to move, never a pass, and returns their number."""
        return 0

    def make(self, move: i32) -> None:
        """Makes a legal move. PASS is accepted anywhere."""

    def unmake(self) -> None:
        self.ply -= 1
        self.side ^= 1

    def verdict(self) -> i32:
        """The verdict by the game's own endings: goal and wipeout."""
        return ONGOING

    def ending_name(self) -> str:
        return "goal"

    def cut_short_verdict(self) -> i32:
        """The verdict if deadlock, repetition or stall ended the game here."""
        return 0

    def key(self) -> u64:
        """A hash of the pieces and the side to move."""
        return 0

    def pieces(self, found: Ints) -> i32:
        """Lists each piece as square << 6 | cell, and returns their number. A cell is from 1 to 63."""
        return 0

    def set_cells(self, cells: bytes) -> None:
        """Puts `size` cells at ply 0; or, if the game has no such pieces, raises and changes nothing."""

    def spell(self, move: i32) -> object:
        """The Move that names a legal move other than a pass."""
        raise NotImplementedError

    # What a game can add, so that a front end previews its moves quickly. Both look at the move last made.

    def side_effects(self) -> Any:
        """A number for all that its events depend on beside the rules, the side and the move, or None."""
        return None

    def totals(self) -> tuple[int, ...]:
        """The numbers of the serializer's `totals`, in their order."""
        return ()

    # What a game tells the engine.

    def input_count(self) -> i32:
        """The number of inputs that the network has."""
        return 0

    def features(self, active: Ints) -> i32:
        """Lists the network's active inputs, as the side to move sees them, and returns their number."""
        return 0

    def move_input_count(self) -> i32:
        """The number of inputs that describe moves to the policy."""
        return 1

    def move_row_count(self) -> i32:
        """How many of those, from 0 on, are weighed by what the network sees in the position."""
        return 1

    def move_features(self, moves: Ints, count: i32, active: Ints) -> None:
        """Lists MOVE_FEATURES inputs for each move, which is never a pass. The first is one with a row."""
        index: i32
        for index in range(MOVE_FEATURES * count):
            active[index] = 0

    def symmetric_key(self) -> u64:
        """Like `key`, but the same for all the position's mirror images."""
        return self.key()

    def noisy_moves(self, moves: Ints) -> i32:
        """Like `generate`, but only the moves that a quiescence search should play out."""
        return 0

    def is_tactical(self) -> flag:
        """Whether play is too sharp for the evaluation to be trusted."""
        return False

    def soonest_win(self, side: i32) -> i32:
        """A lower bound on the plies in which `side` can win. Proofs rely on it."""
        return 0

    # What all games share.

    def legal(self, moves: Ints) -> i32:
        """Like `generate`, with a forced pass. No moves means stuck or deadlock."""
        count: i32 = self.generate(moves)
        if count or self.stuck_loses:
            return count
        self.make(PASS)
        count = self.generate(moves)
        self.unmake()
        moves[0] = PASS
        return 1 if count else 0

    def blocked_verdict(self) -> i32:
        """The verdict when there is no legal move."""
        return -1 if self.stuck_loses else self.cut_short_verdict()

    def until_stall(self) -> i32:
        """Plies left before a stall, from 0 up to STALL_HORIZON."""
        if not self.stall:
            return STALL_HORIZON
        return max(0, min(self.stall - self.quiets[self.ply], STALL_HORIZON))

    def check_legal(self, move: i32) -> None:
        index: i32
        for index in range(self.legal(self.scratch)):
            if self.scratch[index] == move:
                return
        raise IllegalMoveError(f"no legal move has the code {move}")

    # For Python callers.

    def load(self, cells: bytes, side: i32, quiet: i32) -> None:
        """Sets up a position: `cells` holds a cell for each square, and 0 where there is no piece."""
        if len(cells) != self.size:
            raise PositionError(f"this board has {self.size} cells, not {len(cells)}")
        check_range("the side", side, 0, 1)
        check_range("the quiet count", quiet, 0, 2_000_000_000)
        self.set_cells(cells)
        self.side = side
        self.ply = 0
        self.quiets[0] = quiet

    def state(self) -> tuple[bytes, int, int]:
        """The arguments for `load`."""
        cells = bytearray(self.size)
        index: i32
        for index in range(self.pieces(self.scratch)):
            cells[self.scratch[index] >> 6] = self.scratch[index] & 63
        return bytes(cells), self.side, self.quiets[self.ply]

    def name_of(self, move: i32) -> object:
        """The Move for one of `codes`."""
        self.check_legal(move)
        return PASS_MOVE if move == PASS else self.spell(move)

    def push(self, move: i32) -> None:
        self.check_legal(move)
        if self.ply >= MAX_PLY:
            self.load(*self.state())
        self.make(move)

    def position_key(self) -> u64:
        return self.key()

    def input_counts(self) -> tuple[int, int, int]:
        """Of a position, of a move, and of those with rows."""
        return self.input_count(), self.move_input_count(), self.move_row_count()

    def packed_features(self) -> bytes:
        """For training: the active inputs, as native integers."""
        return packed(self.scratch, self.features(self.scratch))

    def packed_move_features(self, first: i32) -> bytes:
        """For training: the inputs of every move, those of `first` before the rest. None for a pass."""
        self.check_legal(first)
        count: i32 = self.generate(self.scratch)
        index: i32
        for index in range(count):
            if self.scratch[index] == first:
                self.scratch[index] = self.scratch[0]
                self.scratch[0] = first
        memory = bytearray(4 * MOVE_FEATURES * count)
        self.move_features(self.scratch, count, as_ints(memory))
        return bytes(memory)

    def codes(self) -> list[int]:
        """The legal moves, with repetition and stall left aside."""
        count: i32 = self.legal(self.scratch) if self.verdict() == ONGOING else 0
        index: i32
        return [self.scratch[index] for index in range(count)]

    def progressing(self) -> list[int]:
        """The `codes` that reset the quiet count."""
        found = []
        for move in self.codes():
            self.make(move)
            if not self.quiets[self.ply]:
                found.append(move)
            self.unmake()
        return found

    def named_moves(self) -> dict[object, int]:
        """`codes`, each under its Move."""
        move: i32
        return {PASS_MOVE if move == PASS else self.spell(move): move for move in self.codes()}

    def fill_in(self, templates: dict[object, bytes], stood: Any) -> tuple[dict[Any, Any], list[Any]]:
        """Describes each of `codes`, under its Move: the template of its signature, filled with its `totals`.

        Under the same rules, moves with one signature have the same events. Those with no template yet are
        also listed, as Move, signature and totals. The signature is None for a pass, and for a move that
        forces one, ends the game, leads to a Key in `stood`, or has `side_effects` of None.
        """
        if self.ply >= MAX_PLY:
            self.load(*self.state())
        successors: list[Any] = []
        move: i32
        for move in self.codes():
            name = PASS_MOVE if move == PASS else self.spell(move)
            self.make(move)
            signature = None if move == PASS else self.side_effects()
            if signature is None or self.ending(1) is not None or self.scratch[0] == PASS:
                successors.append((name, None, None, None))
            else:
                key = self.state()[:2] if self.reversible or self.quiets[self.ply] > 1 else None
                successors.append((name, (name, signature << 18 | move << 1 | self.side), key, self.totals()))
            self.unmake()
        # The caller's objects are asked only now, when they can no longer upset the board.
        filled, rest = {}, []
        for name, signature, key, totals in successors:
            if key is not None and key in stood:
                signature = None
            template = templates.get(signature)
            filled[name] = None if template is None else template % totals
            if template is None:
                rest.append((name, signature, totals))
        return filled, rest

    def ending(self, occurrences: i32) -> tuple[int, str] | None:
        """The verdict and its reason, in a position that stands for the `occurrences`-th time.

        In a game that goes on, this leaves the legal moves in `scratch` and their number in `choices`.
        """
        verdict: i32 = self.verdict()
        if verdict != ONGOING:
            return verdict, self.ending_name()
        self.choices = self.legal(self.scratch)
        if not self.choices:
            return self.blocked_verdict(), "stuck" if self.stuck_loses else "deadlock"
        if self.repeat and occurrences >= self.repeat:
            return self.cut_short_verdict(), "repetition"
        if not self.until_stall():
            return self.cut_short_verdict(), "stall"
        return None
