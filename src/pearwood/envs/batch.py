"""Many games, stepped together."""

import math
import random
import weakref
from collections import deque
from typing import Any, NamedTuple

from pearwood.envs.compiled import CompiledBatch
from pearwood.envs.encoding import Encoding, compiled_encoding
from pearwood.errors import IllegalMoveError, PearwoodError, whole_number
from pearwood.extras import needs_extra
from pearwood.game import MAX_PLIES
from pearwood.position import Position
from pearwood.registry import start_position
from pearwood.rules import Rules

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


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
        whole_number("the size", size, 1, 1_000_000)
        whole_number("max_plies", max_plies, 1, MAX_PLIES)
        whole_number("opening_plies", opening_plies, 0, max_plies - 1)
        encoding = compiled_encoding(self._start.rules)
        self._compiled = CompiledBatch(encoding, self._start.new_board, size, max_plies, opening_plies)
        self._observations = _BufferPool((size, *self.encoding.shape))
        self._masks = _BufferPool((size, self.encoding.action_count))
        self._seeds = random.Random()
        self.reset(seed)

    @property
    def size(self) -> int:
        return self._compiled.size

    def reset(self, seed: int | None = None) -> Step:
        """Restarts every game. Without a seed, the random numbers go on from the last one."""
        if seed is not None:
            self._seeds.seed(whole_number("the seed", seed, 0, 2**64 - 1))
        self._compiled.reset(self._seeds.getrandbits(64))
        return self._observe(*(bytearray(self.size) for _ in range(3)))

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
        state = self._compiled.state(whole_number("the game's index", game, 0, self.size - 1))
        return Position.of(self._start.rules, state)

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
