"""`pearwood solve`: a proof."""

from dataclasses import asdict
from typing import Annotated

import typer

import pearwood
from pearwood.cli.language import render
from pearwood.cli.options import GameOption, JsonOption, PositionOption, RulesOption
from pearwood.cli.output import print_json
from pearwood.cli.source import MovesOption, PlyOption, SourceArgument, game_from, to_search
from pearwood.messages import Message, msg, nmsg
from pearwood.values import PLAYER_NAMES, moves_in, other, outcome_name


def command(
    source: SourceArgument,
    position: PositionOption = None,
    moves: MovesOption = None,
    rules: RulesOption = None,
    number: GameOption = None,
    ply: PlyOption = None,
    seconds: Annotated[float | None, typer.Option(help="How long to try; 10 if no limit is given.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Give up after this many positions.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Prove who wins a position with best play, and how soon."""
    game = to_search(game_from(source, position, moves, rules, number, ply))
    proof = pearwood.solve(game, seconds, nodes)
    if as_json:
        print_json(asdict(proof))
    else:
        print(render(_verdict(game, proof)))


def _verdict(game: pearwood.Game, proof: "pearwood.Proof") -> Message:
    if game.outcome:
        return msg("The game is over: {outcome}", outcome=outcome_name(game.outcome))
    if proof.plies is None:
        return nmsg(
            "Unknown: neither player can force a win within {count} move ({nodes:,} nodes).",
            "Unknown: neither player can force a win within {count} moves ({nodes:,} nodes).",
            max(0, proof.depth - 1) // 2,
            nodes=proof.nodes,
        )
    moves, line = moves_in(proof.plies), " ".join(proof.line)
    if proof.value == "draw":
        return nmsg("A draw in {count} move: {line}", "A draw in {count} moves: {line}", moves, line=line)
    winner = PLAYER_NAMES[game.turn if proof.value == "win" else other(game.turn)]
    return nmsg(
        "{Player} wins in {count} move: {line}",
        "{Player} wins in {count} moves: {line}",
        moves,
        player=winner,
        line=line,
    )
