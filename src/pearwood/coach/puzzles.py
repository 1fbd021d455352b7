"""The shipped puzzles. `python -m training.puzzles` mines them, and puzzle_proof.py checks them."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from pearwood.definition import definition_of
from pearwood.errors import PearwoodError
from pearwood.messages import msg
from pearwood.registry import PRESETS, parse_rules
from pearwood.rules import Rules

_DAILY_STRIDE = 47  # a prime, so that easy and hard days mix and every puzzle comes up
_GRADES = ((3, "easy"), (5, "medium"))  # by the most plies


@dataclass(frozen=True, slots=True)
class Puzzle:
    rules: str
    position: str
    line: tuple[str, ...]  # the solver's moves and the longest defence, to the end of the game

    @property
    def grade(self) -> str:
        return next((grade for plies, grade in _GRADES if len(self.line) <= plies), "hard")


def puzzle_file(preset: str) -> Path:
    return definition_of(preset).folder / f"{preset}-puzzles.jsonl"


@cache
def puzzles_for(rules: str | Rules) -> tuple[Puzzle, ...]:
    """From easy to hard."""
    stocked = [preset for preset in PRESETS if puzzle_file(preset).exists()]
    for preset in stocked:
        if parse_rules(preset) == parse_rules(rules):
            rows = map(json.loads, puzzle_file(preset).read_text("utf-8").splitlines())
            return tuple(Puzzle(preset, row["position"], tuple(row["line"])) for row in rows)
    raise PearwoodError(
        msg(
            "there are puzzles for {choices}; none for {rules}",
            choices=", ".join(stocked),
            rules=str(parse_rules(rules)),
        )
    )


def daily_index(rules: str | Rules, day: date) -> int:
    return day.toordinal() * _DAILY_STRIDE % len(puzzles_for(rules))
