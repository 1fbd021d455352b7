"""Tunes a game's Margins by SPSA: all are nudged at random, and move the way that wins a short match."""

import json
import random
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from pearwood.definition.search import Margins
from pearwood.files import write_whole
from training.jobs import Workers
from training.matches import Contender, play_pairs

PAIRS_A_STEP = 8
NUDGE = 0.35  # as a share of the value at the start
RATE = 0.035  # nudges that the margins move, for each point that one side is ahead; it falls to a third
_FIRST_OPENING = 1_000_000  # clear of those that judge the result


def tune(rules: str, start: Contender, games: int, saved: Path, workers: Workers) -> Margins:
    """Goes on from the steps in `saved` up to that many games, and returns the last third's mean."""
    history: list[list[float]] = json.loads(saved.read_text()) if saved.exists() else [list(start.margins)]
    steps = max(games // (2 * PAIRS_A_STEP), 1)
    nudges: deque[list[float]] = deque()

    def jobs() -> Iterator[tuple[str, Contender, Contender, range]]:
        for step in range(len(history) - 1, steps):
            chance = random.Random(step)
            nudges.append([chance.choice((-1, 1)) * NUDGE * value for value in start.margins])
            up, down = (
                start._replace(margins=_rounded(_moved(history[-1], nudges[-1], by))) for by in (1, -1)
            )
            first = _FIRST_OPENING + PAIRS_A_STEP * step
            yield rules, up, down, range(first, first + PAIRS_A_STEP)

    for pairs in workers.map(play_pairs, jobs()):
        lead = 2 * (sum(map(sum, pairs)) - len(pairs))
        history.append(_moved(history[-1], nudges.popleft(), lead * RATE / (1 + 2 * len(history) / steps)))
        write_whole(saved, [json.dumps(history).encode()])
    last = history[2 * len(history) // 3 :]
    return _rounded([sum(values) / len(last) for values in zip(*last, strict=True)])


def _moved(values: list[float], nudge: list[float], by: float) -> list[float]:
    return [max(value + by * step, 0) for value, step in zip(values, nudge, strict=True)]


def _rounded(values: list[float]) -> Margins:
    return Margins(*map(round, values))
