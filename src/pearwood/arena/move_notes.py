"""A move's time and score in a record, as PGN's commands in a comment: {[%eval 0.35] [%emt 0:00:00.0123]}."""

import re
from collections.abc import Iterable
from math import log

from pearwood.engine import Score

_ELAPSED = re.compile(r"\[%emt (\d{1,6}):(\d\d?):(\d\d?(?:\.\d+)?)\]")


def move_note(seconds: float, score: Score | None) -> str:
    minutes, rest = divmod(round(seconds, 4), 60)
    elapsed = f"[%emt {minutes // 60:.0f}:{minutes % 60:02.0f}:{rest:07.4f}]"
    return f"[%eval {_evaluation(score.seen_by('light'))}] {elapsed}" if score else elapsed


def elapsed_in(comments: Iterable[str]) -> float | None:
    for comment in comments:
        if found := _ELAPSED.search(comment):
            return 3600 * int(found[1]) + 60 * int(found[2]) + float(found[3])
    return None


def _evaluation(score: Score) -> str:
    if score.win_in:
        return f"#{'-' * (score.win_in < 0)}{(abs(score.win_in) + 1) // 2}"
    chance = min(max(score.chance, 1e-9), 1 - 1e-9)
    return f"{log(chance / (1 - chance)):z.2f}"
