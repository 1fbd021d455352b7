"""Levels 0 to 8, in tenths. All but the top one are set by nodes, so they play alike on every machine."""

import re
from dataclasses import dataclass, replace
from math import ceil, floor, isclose
from numbers import Real

from pearwood.definition import Tuning, definition_of
from pearwood.errors import PearwoodError
from pearwood.messages import Message, Value
from pearwood.rules import Rules

MAX_SECONDS = 1.8  # no level thinks longer unless it is asked to
FULL_STRENGTH_SECONDS = 1.0

TOP_LEVEL = 8
_NOISE_SHARES = (1.0, 0.5, 0.28, 0.12, 0.04, 0.02, 0.01)  # from level 2 up
LEVELS = tuple(tenths / 10 if tenths % 10 else tenths // 10 for tenths in range(10 * TOP_LEVEL + 1))
_TOP_NODES = 600_000  # what the tenths below the top level lead up to
_ONE_LOOK = 20  # about the nodes that looking at every move takes, so fewer make no difference
_CARELESS_POWER = 1.2  # above 1, since the last careless moves to go are worth more than the first


@dataclass(frozen=True, slots=True)
class Level:
    nodes: int | None  # None for as many as time allows; every move is looked at once in any case
    noise: float  # the spread of the misjudgement added to each move's score
    progress_bonus: int  # added to the score of a move that resets the quiet count
    careless: float = 0  # the share of moves that are not judged at all, even if they win or lose at once


def level_for(level: float, rules: Rules) -> Level:
    """`level` is one of LEVELS. From 1 up, tenths lie between the whole levels on a logarithmic scale."""
    definition = definition_of(rules)
    tuning = definition.tunings[definition.network(rules).name]
    if level < 1:
        return replace(_whole_level(1, tuning), careless=(1 - level) ** _CARELESS_POWER)
    below = _whole_level(floor(level), tuning)
    if level == floor(level):
        return below
    above, share = _whole_level(ceil(level), tuning), level - floor(level)
    assert below.nodes
    if above.nodes:
        nodes = _between(min(max(below.nodes, _ONE_LOOK), above.nodes), above.nodes, share)
    elif share <= 0.5:
        nodes = _between(below.nodes, tuning.last_half_nodes, 2 * share)
    else:
        nodes = _between(tuning.last_half_nodes, _TOP_NODES, 2 * share - 1)
    return Level(
        round(nodes),
        _between(below.noise, above.noise, share),
        round(_between(below.progress_bonus + 1, above.progress_bonus + 1, share)) - 1,
    )


def _between(low: float, high: float, share: float) -> float:
    return float(low * (high / low) ** share)


def _whole_level(number: int, tuning: Tuning) -> Level:
    if number == 1:
        return Level(1, tuning.beginner_noise, tuning.beginner_progress_bonus)
    nodes = (1, *tuning.nodes, None)[number - 2]
    noise = max(_NOISE_SHARES[number - 2] * tuning.noise, 1)
    return Level(nodes, noise, ceil(noise / 2))


def checked_level(value: object) -> float:
    """The one of LEVELS that `value` is, but for rounding as in 0.1 + 0.2. A whole level is an int."""
    if isinstance(value, Real) and not isinstance(value, bool) and not value < -1 and value <= TOP_LEVEL + 1:
        tenths = round(10 * float(value))
        if 0 <= tenths < len(LEVELS) and isclose(10 * float(value), tenths, abs_tol=1e-9):
            return LEVELS[tenths]
    raise PearwoodError(f"the level must be a number from 0 to {TOP_LEVEL} in tenths, such as 3 or 3.5")


def level_name(level: float) -> str:
    return f"level{level:g}"


def level_text(level: float) -> Value:
    """For a message: 3, and 3.5 or 3,5 as the language has it."""
    return Message("{level:.1f}", {"level": level}) if level % 1 else int(level)


def parse_level(name: str) -> float | None:
    """The level that a player's name such as `level3.5` stands for, if any. It may be 0. Case counts."""
    found = re.fullmatch(r"level([0-9])(?:\.([0-9]))?", name)
    if found and (tenths := int(found[1] + (found[2] or "0"))) < len(LEVELS):
        return LEVELS[tenths]
    return None
