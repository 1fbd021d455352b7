"""`pearwood perft`."""

import time
from typing import Annotated

import typer

from pearwood.cli.options import JsonOption, PositionOption, RulesArgument
from pearwood.cli.output import print_json
from pearwood.game import perft
from pearwood.registry import start_position


def command(
    rules: RulesArgument,
    depth: Annotated[int, typer.Argument(metavar="DEPTH", help="The number of plies.")],
    position: PositionOption = None,
    as_json: JsonOption = False,
) -> None:
    """Count the sequences of exactly DEPTH legal moves."""
    start = start_position(rules, position)
    began = time.perf_counter()
    leaves = perft(rules, depth, start)
    seconds = time.perf_counter() - began
    if as_json:
        facts = {"rules": str(start.rules), "position": str(start), "depth": depth}
        print_json(facts | {"leaves": leaves, "seconds": round(seconds, 6)})
    else:
        print(leaves)
