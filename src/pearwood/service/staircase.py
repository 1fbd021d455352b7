"""How Match me's level follows results: an adaptive staircase, as in psychophysics.

A win steps up and a loss steps down by as much, so the player scores half whatever a level is worth. The
step halves whenever the results turn, and grows again in a run, which finds a newcomer and follows a learner.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pearwood.engine.levels import LEVELS

# In tenths of a level.
_START = 5
_FIRST_STEP, _LEAST_STEP, _MOST_STEP = 10, 2, 20
_TOP = len(LEVELS) - 1
_OVERSHOOT = 10  # past either end; or someone who is a match for the end would mostly play beside it
_RUN = 3  # like results in a row, from which on the step grows


class Result(NamedTuple):
    level: float
    score: float  # the player's: 1, 0.5 or 0


def next_level(results: Iterable[Result]) -> float:
    """The level for the game after these, which come oldest first."""
    place, step, direction, run = _START, _FIRST_STEP, 0, 0
    for level, score in results:
        if level != _level_at(place):  # games before it were deleted, or played side by side
            place = round(10 * level)
        if score == 0.5:
            continue
        previous, direction = direction, 1 if score else -1
        run = run + 1 if direction == previous else 1
        if direction == -previous:
            step = max(step // 2, _LEAST_STEP)
        elif run >= _RUN and 0 < place < _TOP:
            step = min(step + step // 2, _MOST_STEP)
        place = max(-_OVERSHOOT, min(place + direction * step, _TOP + _OVERSHOOT))
    return _level_at(place)


def _level_at(place: int) -> float:
    return LEVELS[max(0, min(place, _TOP))]
