"""Setting a walk up from a Game, and running it where Ctrl-C can reach."""

import math
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from pearwood.engine.walker import Walker
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.position import Position
from pearwood.values import Move

ENDLESS_NODES = 2**62
ENDLESS_SECONDS = 1e9
_T = TypeVar("_T")


def checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= math.inf:
        raise PearwoodError("seconds must be a number above 0")
    return float(min(seconds, ENDLESS_SECONDS))


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise PearwoodError(f"the engine needs a Game, not a {type(game).__name__}")
    return game


def recurrable(game: Game) -> dict[int, int]:
    """How often each position that can still come back has stood, by key."""
    board = game.position.new_board()
    counts = {}
    for state in game.recurrable_keys():
        board.load(*state, 0)
        counts[board.position_key()] = game.position_counts[state]
    return counts


def spelled(position: Position, line: Sequence[int]) -> list[Move]:
    board = position.new_board()
    moves = []
    for code in line:
        moves.append(cast(Move, board.name_of(code)))
        board.push(code)
    return moves


def run_stoppably(
    job: Callable[[], _T], walkers: Sequence[Walker], stop: threading.Event | None, quick: bool = False
) -> _T:
    """Runs `job` on a thread of its own, since compiled code hears neither Ctrl-C nor `stop`.

    A `quick` job ends too soon for that to matter.
    """
    if quick:
        return job()
    results: list[_T] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def work() -> None:
        try:
            results.append(job())
        except BaseException as error:
            errors.append(error)
        finally:
            done.set()

    threading.Thread(target=work, daemon=True).start()
    try:
        while not (stop and stop.is_set()) and not done.wait(0.01):
            pass
    finally:
        for walker in walkers:
            walker.halted = True
        done.wait()
    if errors:
        raise errors[0]
    return results[0]
