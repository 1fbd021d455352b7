"""The eight levels. The first seven are set by nodes, so they play alike on every machine."""

import re
from dataclasses import dataclass
from math import ceil

from pearwood.definition import definition_of
from pearwood.rules import Rules

MAX_SECONDS = 1.8  # no level thinks longer unless it is asked to
FULL_STRENGTH_SECONDS = 1.0

# Each level's nodes, and its noise as a share of level 2's. Level 1's noise is the game's own.
_NODES_AND_NOISE = (
    (1, 0.0),
    (1, 1.0),
    (60, 0.5),
    (300, 0.28),
    (1500, 0.12),
    (8000, 0.04),
    (60_000, 0.02),
    (None, 0.01),
)
TOP_LEVEL = len(_NODES_AND_NOISE)


@dataclass(frozen=True, slots=True)
class Level:
    nodes: int | None  # None for as many as time allows; every move is looked at once in any case
    noise: float  # the spread of the misjudgement added to each move's score
    progress_bonus: int  # added to the score of a move that resets the quiet count


def level_for(number: int, rules: Rules) -> Level:
    nodes, share = _NODES_AND_NOISE[number - 1]
    tuning = definition_of(rules).tuning
    if number == 1:
        return Level(nodes, tuning.beginner_noise, tuning.beginner_progress_bonus)
    noise = max(share * tuning.noise, 1)
    return Level(nodes, noise, ceil(noise / 2))


def level_name(number: int) -> str:
    return f"level{number}"


def parse_level(name: str) -> int | None:
    """The level that a player's name such as `level3` stands for, if it stands for one. Case counts."""
    found = re.fullmatch(f"level([1-{TOP_LEVEL}])", name)
    return int(found[1]) if found else None
