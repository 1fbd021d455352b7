"""A match's report as text: the leaderboard, the crosstable and the times."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rich.cells import cell_len

from pearwood.errors import printable

_Row = dict[str, Any]
_WIDEST_CROSSTABLE = 30  # players


class MatchReport(dict[str, Any]):
    """What `pearwood arena --json` prints. `str` gives the tables for people."""

    def __str__(self) -> str:
        endings = ", ".join(f"{count} {reason}" for reason, count in self["endings"].items())
        games = f"{self['games']} games ({endings})" if endings else "no games"
        ranked = sorted(self["players"], key=lambda row: (row["elo"] is None, -(row["elo"] or 0)))
        sparse = len(self["pairings"]) < len(ranked)  # a match or a gauntlet
        parts = [
            [f"{self['rules']}: {games}. Brackets hold 95% intervals."],
            _leaderboard(ranked) if len(ranked) > 2 else [],
            [*_pairings(self["pairings"]), *_verdict(self.get("sprt"))] if sparse else [],
            _crosstable(ranked, self["pairings"]) if 2 < len(ranked) <= _WIDEST_CROSSTABLE else [],
            _times(ranked, self["times"]),
            [*_forfeits(self["forfeits"]), *self["remarks"]],
        ]
        return "\n\n".join("\n".join(map(printable, lines)) for lines in parts if lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def _leaderboard(ranked: list[_Row]) -> list[str]:
    rows = [["", "player", "won", "drawn", "lost", "score", "", "Elo", ""]]
    for place, row in enumerate(ranked, start=1):
        figures = ["", "", "", ""]
        if row["score"] is not None:
            figures = [f"{row['score']:.1%}", _score_interval(row), f"{row['elo']:+z.0f}", _elo_interval(row)]
        rows.append([str(place), row["name"], *(str(row[n]) for n in ("wins", "draws", "losses")), *figures])
    return _table(rows, left=(1, 6, 8))


def _pairings(pairings: list[_Row]) -> Iterator[str]:
    for row in pairings:
        yield (
            f"{row['name']} against {row['opponent']}: +{row['wins']} ={row['draws']} -{row['losses']}, "
            f"{row['score']:.1%} {_score_interval(row)}, Elo {row['elo']:+z.0f} {_elo_interval(row)}"
        )


def _verdict(test: _Row | None) -> Iterator[str]:
    if test:
        verdict = "undecided" if test["accepted"] is None else f"a lead of {test['accepted']:g} is accepted"
        yield f"SPRT of {test['elo'][0]:g} against {test['elo'][1]:g} Elo: {verdict} (LLR {test['llr']})."


def _crosstable(ranked: list[_Row], pairings: list[_Row]) -> list[str]:
    cells = {}
    for row in pairings:
        games, points = row["wins"] + row["draws"] + row["losses"], row["wins"] + row["draws"] / 2
        cells[row["name"], row["opponent"]] = f"{points:.10g}/{games}"
        cells[row["opponent"], row["name"]] = f"{games - points:.10g}/{games}"
    names = [row["name"] for row in ranked]
    rows = [["", "points against", *(str(place + 1) for place in range(len(names)))]]
    for place, name in enumerate(names, start=1):
        rows.append([str(place), name, *(cells.get((name, opponent), "-") for opponent in names)])
    return _table(rows, left=(1,))


def _times(ranked: list[_Row], times: list[_Row]) -> list[str]:
    if not any(row["moves"] for row in times):
        return []
    by_name = {row["name"]: row for row in times}
    rows = [["seconds", "moves", "mean", "longest", "given", "start-up", "lost on time"]]
    for row in (by_name[player["name"]] for player in ranked):
        mean, longest = ("-" if row[name] is None else f"{row[name]:.4f}" for name in ("mean", "longest"))
        given = "-" if row["budget"] is None else f"{row['budget']:g}"
        rows.append(
            [
                row["name"],
                str(row["moves"]),
                mean,
                longest,
                given,
                f"{row['start_up']:.2f}",
                str(row["lost_on_time"]),
            ]
        )
    return _table(rows, left=(0,))


def _forfeits(forfeits: list[_Row]) -> Iterator[str]:
    """Each player's first, since a broken one fails alike in every game."""
    for name, count in Counter(row["name"] for row in forfeits).items():
        first = next(row for row in forfeits if row["name"] == name)
        # A record from elsewhere may have no round, and a drawn game has no loser.
        where = f"Round {first['round']}: " if first["round"] else ""
        whose = f" by {name}" if name else ""
        others = f"; and {count - 1} more{whose}." if count > 1 else ""
        yield f"{where}{first['reason']}{others}"


def _score_interval(row: _Row) -> str:
    return "[{:.1%}, {:.1%}]".format(*row["score_interval"])


def _elo_interval(row: _Row) -> str:
    return "[{:+z.0f}, {:+z.0f}]".format(*row["elo_interval"])


def _table(rows: list[list[str]], left: Sequence[int]) -> list[str]:
    """The columns in `left` are aligned to the left."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (cell + gaps[at] if at in left else gaps[at] + cell for at, cell in enumerate(row))
        lines.append("  ".join(cells).rstrip())
    return lines
