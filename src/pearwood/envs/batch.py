"""Many games, stepped together."""

import math
import random
import sys
import weakref
from collections import deque
from collections.abc import Mapping, Sequence, Sized
from typing import Any, NamedTuple, TypeAlias

from pearwood.envs.compiled import CompiledBatch, bytes_a_game
from pearwood.envs.encoding import Encoding, compiled_encoding
from pearwood.envs.memory import room_for
from pearwood.errors import IllegalMoveError, PearwoodError, quoted, whole_number
from pearwood.extras import needs_extra
from pearwood.game import MAX_PLIES, Game
from pearwood.position import Position
from pearwood.registry import start_position
from pearwood.rules import Rules
from pearwood.values import State, game_over

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Start: TypeAlias = Game | Position | str
_PICKLE_VERSION = 1
_STEPS_HELD = 2  # a loop holds the last one while it asks for the next


class Step(NamedTuple):
    """A row for each game. One that has just ended shows the start of the next."""

    observations: NDArray[np.int8]  # for the player to move
    masks: NDArray[np.int8]
    rewards: NDArray[np.float32]  # for the player who has just moved: 1, 0 or -1
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]  # done by the ply limit, and so without a result
    players: NDArray[np.int8]  # to move: 0 is light and 1 is dark


class _BufferPool:
    """Arrays whose memory comes back once nothing refers to it. Fresh pages cost more than the games."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._shape = shape
        self._spare: deque[bytearray] = deque(maxlen=2)

    def take(self) -> tuple[bytearray, NDArray[np.int8]]:
        memory = self._spare.pop() if self._spare else bytearray(math.prod(self._shape))
        root = np.frombuffer(memory, np.int8)  # every view of the array keeps this one alive
        weakref.finalize(root, self._spare.append, memory)
        return memory, root.reshape(self._shape)


class Batch:
    """`size` games that restart by themselves, each after `opening_plies` random moves."""

    def __init__(
        self,
        rules: str | Rules,
        size: int,
        seed: int | None = None,
        *,
        max_plies: int = 1000,
        opening_plies: int = 0,
    ) -> None:
        self._start = start_position(rules, None)
        self.encoding = Encoding(self._start.rules)
        size = whole_number("the size", size, 1, 1_000_000)
        self._max_plies = whole_number("max_plies", max_plies, 1, MAX_PLIES)
        self._opening_plies = whole_number("opening_plies", opening_plies, 0, self._max_plies - 1)
        encoding, new_board = compiled_encoding(self._start.rules), self._start.new_board
        self._observations = _BufferPool((size, *self.encoding.shape))
        self._masks = _BufferPool((size, self.encoding.action_count))
        self._seeds = random.Random()
        arrays = _STEPS_HELD * (math.prod(self.encoding.shape) + self.encoding.action_count)
        needed = size * (sys.getsizeof(new_board()) + bytes_a_game(self._max_plies) + arrays)
        with room_for(f"a batch of {size:,} games", needed, "lower the size or max_plies"):
            self._compiled = CompiledBatch(encoding, new_board, size, self._max_plies, self._opening_plies)
            self.reset(seed)

    @property
    def size(self) -> int:
        return self._compiled.size

    def reset(self, seed: int | None = None) -> Step:
        """Restarts every game. Without a seed, the random numbers go on from the last one."""
        if seed is not None:
            self._seeds.seed(whole_number("the seed", seed, 0, 2**64 - 1))
        self._compiled.reset(self._seeds.getrandbits(64))
        return self.observe()

    def observe(self) -> Step:
        """The games as they stand, with no rewards and none done."""
        return self._observe(*(bytearray(self.size) for _ in range(3)))

    def set_positions(self, positions: Sequence[Start] | Mapping[int, Start]) -> Step:
        """Sets every game, or those that a mapping names. If one cannot be set, none is.

        A Game brings its moves along, which count for repetition and for `max_plies`.
        """
        if not isinstance(positions, Mapping):
            if isinstance(positions, str) or not isinstance(positions, Sized) or len(positions) != self.size:
                raise PearwoodError(f"give a list of {self.size} positions, or a dict of some by their index")
            positions = dict(enumerate(positions))
        histories = {self._index(game): self._history_of(game, start) for game, start in positions.items()}
        for game, history in histories.items():
            self._compiled.load(game, *history)
        return self.observe()

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in every game. If one is illegal, none is played."""
        try:
            chosen = np.asarray(actions)
        except ValueError:
            chosen = np.empty(0)
        if chosen.shape != (self.size,) or chosen.dtype.kind not in "iu":
            raise PearwoodError(f"step takes {self.size} whole numbers, an action for each game")
        known = (chosen >= 0) & (chosen < self.encoding.action_count)
        ends = [bytearray(self.size) for _ in range(3)]
        refused = self._compiled.step(bytearray(np.where(known, chosen.astype(np.int32), -1).data), *ends)
        if refused >= 0:
            position = self.position(refused)
            raise IllegalMoveError(f"game {refused}: action {chosen[refused]} is not legal in {position}")
        return self._observe(*ends)

    def random_actions(self) -> NDArray[np.int32]:
        """A legal action for each game, all equally likely."""
        return np.frombuffer(self._compiled.random_actions(), np.int32)

    def position(self, game: int) -> Position:
        return Position.of(self._start.rules, self._compiled.state(self._index(game)))

    def copy(self) -> "Batch":
        """An independent batch that goes on alike, with the same random numbers."""
        twin = Batch.__new__(Batch)
        twin.__setstate__(self.__getstate__())
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """In the public notation and actions, which every later release will know."""
        rules, histories = self._start.rules, map(self._compiled.history, range(self.size))
        usual = self._start.state
        return {
            "version": _PICKLE_VERSION,
            "rules": str(rules),
            "max_plies": self._max_plies,
            "opening_plies": self._opening_plies,
            "random": (self._seeds.getstate(), self._compiled.rng_state),
            "games": [
                (None if start == usual else str(Position.of(rules, start)), actions)
                for start, actions in histories
            ],
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise PearwoodError("this batch was saved by a later Pearwood")
        limits = {name: state[name] for name in ("max_plies", "opening_plies")}
        Batch.__init__(self, state["rules"], len(state["games"]), **limits)
        for game, (text, actions) in enumerate(state["games"]):
            start = self._start if text is None else start_position(self._start.rules, text)
            self._compiled.load(game, start.state, actions)
        seeds, self._compiled.rng_state = state["random"]
        self._seeds.setstate(seeds)

    def _index(self, game: object) -> int:
        return whole_number("the game's index", game, 0, self.size - 1)

    def _history_of(self, index: int, start: Start) -> tuple[State, list[int]]:
        rules = self._start.rules
        if isinstance(start, Game | Position) and start.rules != rules:
            raise PearwoodError(f"game {index}: this batch plays {rules}, not {start.rules}")
        if not isinstance(start, Game):
            start = Game.restore(start) if isinstance(start, Position) else Game(rules, _text(index, start))
        if start.outcome:
            raise PearwoodError(f"game {index}: {game_over(start.outcome)}")
        if start.ply_count >= self._max_plies:
            raise PearwoodError(f"game {index} has reached max_plies, which is {self._max_plies:,}")
        game, actions = Game.restore(start.start), []
        for move in start.moves:
            actions.append(self.encoding.action(game, move))
            game.play(move)
        return start.start.state, actions

    def _observe(self, rewards: bytearray, terminated: bytearray, truncated: bytearray) -> Step:
        planes, observations = self._observations.take()
        flags, masks = self._masks.take()
        players = bytearray(self.size)
        masks.fill(0)
        self._compiled.observe(planes, flags, players)
        cut: NDArray[Any] = np.frombuffer(truncated, np.bool_)
        return Step(
            observations,
            masks,
            np.frombuffer(rewards, np.int8).astype(np.float32),
            np.frombuffer(terminated, np.bool_) | cut,
            cut,
            np.frombuffer(players, np.int8),
        )


def _text(index: int, start: object) -> str:
    if not isinstance(start, str):
        raise PearwoodError(f"game {index}: give a Game, a Position or position text, not {quoted(start)}")
    return start
