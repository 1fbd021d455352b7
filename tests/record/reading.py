"""Reading text in tests, with every warning caught."""

import io
import warnings

from pearwood import read_games
from pearwood.errors import RecordWarning


def read(text, rules=None, **options):
    """The games, and the lines that were warned of."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", RecordWarning)
        games = list(read_games(io.BytesIO(text.encode()), rules, **options))
    doubts = [warning.message for warning in caught if warning.category is RecordWarning]
    assert all(str(doubt).startswith(f"line {doubt.line}: ") for doubt in doubts)
    return games, [doubt.line for doubt in doubts]


def summary(games):
    """Such as "6@a2 5@b5 1-0 (time) / 0@d1"."""
    return " / ".join(
        " ".join([*game.moves, *([str(game.outcome)] if game.outcome else [])]) for game in games
    )
