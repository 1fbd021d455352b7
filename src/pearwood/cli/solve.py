"""`pearwood solve`: a proof."""

from dataclasses import asdict
from typing import Annotated

import typer

import pearwood
from pearwood.cli.options import JsonOption, PositionOption, RulesArgument
from pearwood.cli.output import print_json
from pearwood.values import other


def command(
    rules: RulesArgument,
    position: PositionOption = None,
    seconds: Annotated[float | None, typer.Option(help="How long to try; 10 if no limit is given.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Give up after this many positions.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Prove who wins a position with best play, and in how many plies."""
    game = pearwood.Game(rules, position)
    proof = pearwood.solve(game, seconds, nodes)
    if as_json:
        print_json(asdict(proof))
    elif game.outcome:
        print(f"The game is over: {game.outcome}")
    elif proof.value == "unknown":
        effort = f"{proof.nodes:,} nodes"
        print(f"Unknown: neither player can force a win in under {proof.depth} plies ({effort}).")
    else:
        winner = game.turn if proof.value == "win" else other(game.turn)
        verdict = "A draw" if proof.value == "draw" else f"{winner.capitalize()} wins"
        print(f"{verdict} in {proof.plies} {'ply' if proof.plies == 1 else 'plies'}: {' '.join(proof.line)}")
