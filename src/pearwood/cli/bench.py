"""`pearwood bench`: the speed of move generation, of the search and of importing."""

import random
import shlex
import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter
from typing import Annotated, Any

import typer

import pearwood
from pearwood.cli.options import JsonOption
from pearwood.cli.output import print_json
from pearwood.compiled.board import COMPILED
from pearwood.definition import definition_of
from pearwood.errors import PearwoodError, quoted
from pearwood.game import Game, perft
from pearwood.registry import GAMES

_SEARCH_NODES = 250_000 if COMPILED else 500
_IMPORT = "from time import perf_counter as now; began = now(); import pearwood; print(now() - began)"


def command(
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="COMMAND",
            help="Compare with a program whose 'COMMAND GAME perft DEPTH' prints leaves and seconds.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Measure perft and the search on one core. The node count changes only when the engine's play does."""
    rows = []
    for game in GAMES:
        depth = definition_of(game).perft_depths[not COMPILED]
        rows.append({"game": game} | _time_perft(game, depth, baseline) | _time_search(game))
        if not as_json:
            print(_describe(rows[-1]))
    imports = [float(subprocess.check_output([sys.executable, "-c", _IMPORT])) for _ in range(3)]
    if as_json:
        print_json({"compiled": COMPILED, "games": rows, "import_seconds": min(imports)})
    else:
        print(f"import pearwood: {1000 * min(imports):.0f} ms")


def _time_perft(game: str, depth: int, baseline: str | None) -> dict[str, Any]:
    """The best of three runs, taken in turn with the baseline's."""
    ours, theirs = [], []
    for _ in range(3 if baseline else 1):
        began = perf_counter()
        leaves = perft(game, depth)
        ours.append(perf_counter() - began)
        if baseline:
            theirs.append(_time_baseline(baseline, game, depth, leaves))
    row = {"perft_depth": depth, "leaves": leaves, "leaves_per_second": round(leaves / min(ours))}
    return row | ({"times_baseline": round(min(theirs) / min(ours), 2)} if theirs else {})


def _time_baseline(baseline: str, game: str, depth: int, leaves: int) -> float:
    try:
        output = subprocess.check_output([*shlex.split(baseline), game, "perft", str(depth)])
        counted, seconds = output.split()
        if int(counted) == leaves:
            return float(seconds)
    except (ValueError, subprocess.CalledProcessError):
        pass
    raise PearwoodError(f"{quoted(baseline, 200)} did not print {leaves} leaves and its seconds for {game}")


def _time_search(rules: str) -> dict[str, Any]:
    engine = pearwood.Engine(seed=1)
    searches = [engine.search(game, nodes=_SEARCH_NODES) for game in _positions(rules)]
    nodes = sum(found.nodes for found in searches)
    # Searches by depth count different nodes whenever search or evaluation behaves differently.
    signature = sum(engine.search(game, depth=6 if COMPILED else 2).nodes for game in _positions(rules))
    return {"nodes_per_second": round(nodes / sum(found.seconds for found in searches)), "nodes": signature}


def _positions(rules: str) -> Iterator[Game]:
    rng, game = random.Random(1), Game(rules)
    while not game.outcome and len(game.moves) < 32:
        if len(game.moves) % 4 == 0:
            yield game
        game.play(rng.choice(sorted(game.legal_moves())))


def _describe(row: dict[str, Any]) -> str:
    compared = f" ({row['times_baseline']} times the baseline)" if "times_baseline" in row else ""
    return (
        f"{row['game']:7} perft({row['perft_depth']}) {row['leaves_per_second']:>11,} leaves/s{compared}, "
        f"search {row['nodes_per_second']:>9,} nodes/s, node count {row['nodes']:,}"
    )
