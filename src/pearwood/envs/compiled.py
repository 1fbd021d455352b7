"""The compiled side of Encoding and Batch: writing observations, and stepping many games in one call.

action table   at side << 17 | move: the move's action
piece table    at (viewer << 12 | piece) << 2: three offsets into an observation, and a hand's plane or -1
counters       three for each game: plies played, legal moves, times that its position has stood
keys, played   for each game, by ply: the position's key, and the action that was played in it
"""

from collections.abc import Callable

import cython
from cython.cimports.pearwood.compiled.board import Board, check_range
from cython.cimports.pearwood.compiled.native import (
    MAX_MOVES,
    MAX_PLY,
    Bytes,
    Ints,
    as_bytes,
    as_ints,
    as_shorts,
    as_words,
    copy_bytes,
    i32,
    i64,
    scramble,
    u64,
)

from pearwood.errors import PearwoodError

COMMON_PLANES = ("I am light", "I am to move", "times stood before", *(f"quiet bit {n}" for n in range(10)))


def check_length(name: str, buffer: bytearray, length: i64) -> None:
    if len(buffer) != length:
        raise PearwoodError(f"{name} must be {length} bytes long, not {len(buffer)}")


class CompiledEncoding:
    def __init__(
        self, side: i32, actions: i32, action_table: bytearray, piece_table: bytearray, full_hands: bytearray
    ) -> None:
        """`full_hands` has a value for every plane, the common ones last."""
        # Copies, which no caller can resize or change once they have been checked.
        action_table, piece_table, full_hands = action_table[:], piece_table[:], full_hands[:]
        check_range("the board's side", side, 1, 8)
        check_range("the number of planes", len(full_hands), 13, 256)
        check_length("the action table", action_table, 4 << 17)
        check_length("the piece table", piece_table, 4 << 14)
        check_range("the last action", max(memoryview(action_table).cast("h")), 0, actions - 1)
        entries = memoryview(piece_table).cast("h").tolist()
        check_range("a hand's plane", max(entries[3::4]), -1, len(full_hands) - 1)
        del entries[3::4]
        for offset in min(entries), max(entries):
            check_range("a piece's offset", offset, 0, side * side * len(full_hands) - 1)
        self.side = side
        self.squares = side * side
        self.planes = len(full_hands)
        self.actions = actions
        self.memory = (action_table, piece_table, full_hands)
        self.action_table = as_shorts(action_table)
        self.piece_table = as_shorts(piece_table)
        self.full_hands = as_bytes(full_hands)

    def action(self, side: i32, move: i32) -> i32:
        return self.action_table[side << 17 | move]

    def checked_action(self, side: i32, move: i32) -> i32:
        action: i32 = self.action(side, move) if 0 <= side <= 1 and 0 <= move < 1 << 17 else -1
        if action < 0:
            raise PearwoodError(f"this encoding has no action for move {move} of side {side}")
        return action

    def observe(self, board: Board, viewer: i32, times: i32, out: Bytes, at: i64, common_row: Bytes) -> None:
        """Writes an observation at `at`. `common_row` is room for a row of what all squares share."""
        count: i32 = board.pieces(board.scratch)
        common: i32 = self.planes - 13
        quiet: i32 = min(board.quiets[board.ply], 1023)
        index: i32
        copy_bytes(common_row, 0, self.full_hands, self.planes)
        for index in range(count):
            hand: i32 = self.piece_table[(viewer << 12 | board.scratch[index]) << 2 | 3]
            if hand >= 0:
                common_row[hand] -= 1
        common_row[common] = viewer == 0
        common_row[common + 1] = viewer == board.side
        common_row[common + 2] = min(times - 1, 8)
        for index in range(10):
            common_row[common + 3 + index] = quiet >> index & 1
        for index in range(1, self.side):
            copy_bytes(common_row, index * self.planes, common_row, self.planes)
        for index in range(self.side):
            copy_bytes(out, at + index * self.side * self.planes, common_row, self.side * self.planes)
        for index in range(count):
            entry: i32 = (viewer << 12 | board.scratch[index]) << 2
            out[at + self.piece_table[entry]] = 1
            out[at + self.piece_table[entry + 1]] = 1
            out[at + self.piece_table[entry + 2]] = 1

    def observation(self, board: Board, viewer: i32, times: i32) -> bytearray:
        check_range("the viewer", viewer, 0, 1)
        out, common_row = bytearray(self.squares * self.planes), bytearray(self.side * self.planes)
        self.observe(board, viewer, times, as_bytes(out), 0, as_bytes(common_row))
        return out

    def by_action(self, side: i32, legal: dict) -> dict:  # type: ignore[type-arg]
        """Turns {Move: code} into {action: Move}."""
        return {self.checked_action(side, code): move for move, code in legal.items()}

    def mask(self, side: i32, legal: dict) -> bytearray:  # type: ignore[type-arg]
        mask = bytearray(self.actions)
        for code in legal.values():
            mask[self.checked_action(side, code)] = 1
        return mask


def bytes_a_game(max_plies: int) -> int:
    """What a CompiledBatch allocates for each game, beside its board."""
    return 10 * (max_plies + 1) + 24 + 4 * MAX_MOVES


class CompiledBatch:
    def __init__(
        self,
        encoding: CompiledEncoding,
        new_board: Callable[[], Board],
        size: i32,
        max_plies: i32,
        opening_plies: i32,
    ) -> None:
        """`new_board` gives a board at the start. No caller ever sees the boards again."""
        check_range("the size", size, 1, 1_000_000)
        check_range("max_plies", max_plies, 1, 1_000_000)
        check_range("opening_plies", opening_plies, 0, max_plies - 1)
        self.encoding = encoding
        self.boards = [new_board() for _ in range(size)]
        if len({id(board) for board in self.boards if isinstance(board, Board)}) != size:
            raise PearwoodError("each game needs a board of its own")
        self.start = self.boards[0].state()
        if self.start[2] or self.boards[0].ending(1):
            raise PearwoodError("games must start from a position with no past and no result")
        self.starts = [self.start] * size
        self.size = size
        self.max_plies = max_plies
        self.opening_plies = opening_plies
        self.keys_per_game = max_plies + 1
        games: i64 = self.size
        self.memory = (
            bytearray(8 * games * self.keys_per_game),
            bytearray(8 * games * 3),
            bytearray(4 * games * MAX_MOVES),
            bytearray(encoding.side * encoding.planes),
            bytearray(2 * games * self.keys_per_game),
        )
        self.keys = as_words(self.memory[0])
        self.counters = as_words(self.memory[1])
        self.moves = as_ints(self.memory[2])
        self.common_row = as_bytes(self.memory[3])
        self.played = as_shorts(self.memory[4])

    def reset(self, seed: u64) -> None:
        self.rng_state = seed
        game: i32
        for game in range(self.size):
            self.restart(self.boards[game], game)

    def state(self, game: i32) -> tuple[bytes, int, int]:
        check_range("the game's index", game, 0, self.size - 1)
        return self.boards[game].state()

    def history(self, game: i32) -> tuple[tuple[bytes, int, int], list[int]]:
        """The arguments for `load`: a game's first state, and the actions played since."""
        check_range("the game's index", game, 0, self.size - 1)
        first: i64 = cython.cast(i64, game) * self.keys_per_game
        plies: i32 = self.counters[3 * game]
        ply: i32
        return self.starts[game], [self.played[first + ply] for ply in range(plies)]

    def load(self, game: i32, start: tuple, actions: list) -> None:  # type: ignore[type-arg]
        """Replays a game that goes on. If it is no such game, a new one takes its place, and this raises."""
        check_range("the game's index", game, 0, self.size - 1)
        board: Board = self.boards[game]
        try:
            ending = self.begin(board, game, start)
            for action in actions:
                move: i32 = self.find_move(board, game, action)
                if move < 0 or self.counters[3 * game] + 1 >= cython.cast(u64, self.max_plies):
                    raise PearwoodError(f"game {game} cannot go on after action {action}")
                ending = self.play(board, game, move)
            if ending is not None:
                raise PearwoodError(f"game {game} is over")
        except BaseException:
            self.restart(board, game)
            raise

    def begin(self, board: Board, game: i32, start: tuple) -> tuple[int, str] | None:  # type: ignore[type-arg]
        board.load(*start)
        self.starts[game] = start
        self.counters[3 * game] = 0
        return self.record_position(board, game)

    def random_below(self, limit: i32) -> i32:
        self.rng_state = scramble(self.rng_state)
        return (self.rng_state >> 32) * limit >> 32

    def restart(self, board: Board, game: i32) -> None:
        """Starts a game, and plays its random opening; a shorter one, if that ends the game."""
        plies: i32 = self.opening_plies
        while True:
            ending = self.begin(board, game, self.start)
            while ending is None and self.counters[3 * game] < cython.cast(u64, plies):
                move: i32 = self.moves[game * MAX_MOVES + self.random_below(self.counters[3 * game + 1])]
                ending = self.play(board, game, move)
            if ending is None:
                return
            plies = self.counters[3 * game] - 1

    def play(self, board: Board, game: i32, move: i32) -> tuple[int, str] | None:
        if board.ply >= MAX_PLY:
            board.load(*board.state())
        plies: i32 = self.counters[3 * game]
        self.played[cython.cast(i64, game) * self.keys_per_game + plies] = self.encoding.action(
            board.side, move
        )
        board.make(move)
        self.counters[3 * game] += 1
        return self.record_position(board, game)

    def record_position(self, board: Board, game: i32) -> tuple[int, str] | None:
        """Notes a new position and its moves, and returns its ending."""
        plies: i32 = self.counters[3 * game]
        here: i64 = cython.cast(i64, game) * self.keys_per_game + plies
        self.keys[here] = board.key()
        times: i32 = 1
        index: i32
        for index in range(1, (plies if board.reversible else min(plies, board.quiets[board.ply])) // 2 + 1):
            times += self.keys[here - 2 * index] == self.keys[here]
        ending = board.ending(times)
        count: i32 = 0 if ending else board.choices
        for index in range(count):
            self.moves[game * MAX_MOVES + index] = board.scratch[index]
        self.counters[3 * game + 1] = count
        self.counters[3 * game + 2] = times
        return ending

    def find_move(self, board: Board, game: i32, action: i32) -> i32:
        """The legal move that an action names, or -1."""
        index: i32
        count: i32 = self.counters[3 * game + 1]
        for index in range(game * MAX_MOVES, game * MAX_MOVES + count):
            if self.encoding.action(board.side, self.moves[index]) == action:
                return self.moves[index]
        return -1

    def step(self, chosen: bytearray, rewards: bytearray, terminated: bytearray, truncated: bytearray) -> int:
        """Plays an action in each game and returns -1; or plays none, and returns a game whose is illegal."""
        check_length("the actions", chosen, 4 * self.size)
        for flags in rewards, terminated, truncated:
            check_length("the results", flags, self.size)
        actions: Ints = as_ints(chosen)
        results: Bytes = as_bytes(rewards)
        game: i32
        board: Board
        for game in range(self.size):
            actions[game] = self.find_move(self.boards[game], game, actions[game])
            if actions[game] < 0:
                return game
        for game in range(self.size):
            board = self.boards[game]
            ending = self.play(board, game, actions[game])
            if ending is not None:
                results[game] = -ending[0]
                terminated[game] = 1
            elif self.counters[3 * game] >= cython.cast(u64, self.max_plies):
                truncated[game] = 1
            else:
                continue
            self.restart(board, game)
        return -1

    def observe(self, observations: bytearray, masks: bytearray, players: bytearray) -> None:
        """Fills in the three. `masks` must be all 0."""
        games: i64 = self.size
        check_length("the observations", observations, games * self.encoding.squares * self.encoding.planes)
        check_length("the masks", masks, games * self.encoding.actions)
        check_length("the players", players, games)
        planes: Bytes = as_bytes(observations)
        flags: Bytes = as_bytes(masks)
        game: i64
        index: i32
        for game in range(self.size):
            board: Board = self.boards[game]
            at: i64 = game * self.encoding.squares * self.encoding.planes
            self.encoding.observe(board, board.side, self.counters[3 * game + 2], planes, at, self.common_row)
            count: i32 = self.counters[3 * game + 1]
            for index in range(count):
                action: i32 = self.encoding.checked_action(board.side, self.moves[game * MAX_MOVES + index])
                flags[game * self.encoding.actions + action] = 1
            players[game] = board.side

    def random_actions(self) -> bytearray:
        chosen = bytearray(4 * self.size)
        actions: Ints = as_ints(chosen)
        game: i32
        for game in range(self.size):
            board: Board = self.boards[game]
            move: i32 = self.moves[game * MAX_MOVES + self.random_below(self.counters[3 * game + 1])]
            actions[game] = self.encoding.action(board.side, move)
        return chosen
