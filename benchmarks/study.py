"""Measures what the games are like, and writes docs/games.md with its plot: python -m benchmarks.study

Everything is limited by nodes and seeded. Measurements are kept in build/study, so a run resumes.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from matplotlib.figure import Figure

from pearwood import Engine, Game
from pearwood.arena.entrants import Entrant
from pearwood.arena.lineup import Lineup
from pearwood.arena.match import Fixture, Match
from pearwood.arena.ratings import Estimate, score_estimate
from pearwood.arena.referee import play_fixture
from pearwood.arena.results import Result
from pearwood.registry import PRESETS

DOCS, KEPT = Path("docs"), Path("build/study")
GAMES_BY_LEVEL = {1: 400, 2: 400, 4: 400, 6: 200}
CONTRA_SWITCHES = ("", ",arrival=survive", ",battle=contact", ",backward=on", ",repeat=0", ",stall=200")
STRONG_CONTRA_GAMES = 50
OPENING_NODES = 20_000_000
Games = list[dict[str, Any]]


def kept(name: str, measure: Callable[[], Any]) -> Any:
    path = KEPT / f"{name}.json"
    if not path.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(measure()))
    return json.loads(path.read_text())


def self_play(rules: str, level: int, count: int) -> Games:
    match = Match(rules, (Entrant(f"level{level}"),) * 2, opening_plies=2)

    def facts(number: int) -> dict[str, Any]:
        # Even numbers, so that every game has an opening of its own.
        game = play_fixture(match, Fixture(2 * number, 0, 1), Lineup(match))
        result, plies = Result.of(game), game.plies
        choices = mean(len(Game(position=ply.before).legal_moves()) for ply in plies)
        return {
            "points": result.light_points,
            "reason": result.reason,
            "plies": len(plies),
            "choices": choices,
        }

    games: Games = kept(f"{rules} {level} {count}", lambda: [facts(number) for number in range(count)])
    return games


def first_moves(rules: str) -> str:
    def measure() -> str:
        game = Game(rules)
        found = Engine(seed=1, hash_mb=64).search(game, nodes=OPENING_NODES, lines=len(game.legal_moves()))
        # In Nubiah all eight entries are alike at first, so a tile stands for its eight moves.
        best: dict[str, str] = {}
        for variation in found.variations:
            name = variation.move.partition("@")[0]
            best.setdefault(name, f"`{variation.move}` {variation.score.chance:.1%}")
        return f"| `{rules}` | {found.depth} | {', '.join(best.values())} |"

    return str(kept(f"{rules} first moves", measure))


def light_score(games: Games) -> Estimate:
    return score_estimate([[game["points"]] for game in games if game["points"] is not None])


def draws(games: Games) -> Estimate:
    return score_estimate([[float(game["points"] == 0.5)] for game in games])


def average(field: str) -> Callable[[Games], Estimate]:
    def estimate(games: Games) -> Estimate:
        values = [game[field] for game in games]
        reach = 1.96 * stdev(values) / len(values) ** 0.5
        return Estimate(mean(values), mean(values) - reach, mean(values) + reach)

    return estimate


# Title, estimate, scale and decimals.
MEASURES = (
    ("light's score, %", light_score, 100, 0),
    ("draws, %", draws, 100, 0),
    ("plies a game", average("plies"), 1, 0),
    ("moves to choose from", average("choices"), 1, 1),
)


def table(rows: Iterable[tuple[str, int, Games]]) -> str:
    lines = [
        f"| rules | level | games | {' | '.join(measure[0] for measure in MEASURES)} | endings |",
        "| --- " * 8 + "|",
    ]
    for rules, level, games in rows:
        cells = [
            "{:.{n}f} [{:.{n}f}, {:.{n}f}]".format(*(scale * end for end in estimate(games)), n=decimals)
            for _, estimate, scale, decimals in MEASURES
        ]
        endings = ", ".join(
            f"{n} {reason}" for reason, n in Counter(g["reason"] for g in games).most_common()
        )
        lines.append(f"| `{rules}` | {level} | {len(games)} | {' | '.join(cells)} | {endings} |")
    return "\n".join(lines)


def plot(rows: list[tuple[str, int, Games]], path: Path) -> None:
    figure = Figure(figsize=(9, 6.4), layout="constrained")
    for axes, (title, estimate, scale, _) in zip(figure.subplots(2, 2).flat, MEASURES, strict=True):
        for index, (preset, marker) in enumerate(zip(PRESETS, "os^Dv", strict=True)):
            points = [(level, estimate(games)) for rules, level, games in rows if rules == preset]
            axes.errorbar(
                [level + 0.05 * (index - 2) for level, _ in points],
                [scale * found.value for _, found in points],
                [[scale * abs(found[end] - found.value) for _, found in points] for end in (1, 2)],
                marker=marker,
                capsize=2,
                label=preset,
            )
        axes.set(title=title, xlabel="level of both players", xticks=list(GAMES_BY_LEVEL))
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=5, frameon=False
    )
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=100)


def main() -> None:
    rows = [
        (rules, level, self_play(rules, level, n)) for rules in PRESETS for level, n in GAMES_BY_LEVEL.items()
    ]
    contra = [(f"contra{s}", 6, self_play(f"contra{s}", 6, GAMES_BY_LEVEL[6])) for s in CONTRA_SWITCHES]
    strong = [
        (rules, 7, self_play(rules, 7, STRONG_CONTRA_GAMES)) for rules in ("contra", "contra,battle=contact")
    ]
    plot(rows, DOCS / "images" / "games.png")
    best = min(contra, key=lambda row: draws(row[2]).value)
    page = Path(__file__).with_name("study.md").read_text()
    (DOCS / "games.md").write_text(
        page.format(
            presets=table(rows),
            contra=table(contra + strong),
            default_draws=draws(contra[0][2]).value,
            best_rules=best[0],
            best_draws=draws(best[2]).value,
            opening_nodes=OPENING_NODES,
            first_moves="\n".join(map(first_moves, PRESETS)),
        )
    )


if __name__ == "__main__":
    main()
