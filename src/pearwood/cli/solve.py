"""`pearwood solve`: a proof."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import pearwood
from pearwood.cli.language import render
from pearwood.cli.options import GameOption, JsonOption, PositionOption, RulesOption
from pearwood.cli.output import print_json
from pearwood.cli.source import MovesOption, PlyOption, SourceArgument, game_from, to_search
from pearwood.errors import PearwoodError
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
    any_win: Annotated[
        bool,
        typer.Option("--any-win", help="Prove a win that need not be the fastest. This reaches further."),
    ] = False,
    memory: Annotated[
        int | None, typer.Option(metavar="MB", help="The most that the table may take.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, max=64, help="With --any-win: how many cores to use.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="With --any-win: a Dask cluster to use.")
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With --any-win: save the work here, and go on from it."),
    ] = None,
    strategy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --any-win: write every move of the proof here.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Prove who wins a position with best play, and how soon."""
    game = to_search(game_from(source, position, moves, rules, number, ply))
    given = {"--threads": threads > 1, "--scheduler": scheduler, "--resume": resume, "--strategy": strategy}
    if not any_win and (option := next(filter(given.get, given), None)):
        raise PearwoodError(msg("{option} needs --any-win", option=option))
    if any_win and not game.outcome:
        from pearwood.cli.long_proof import LongProof

        proof = LongProof(memory, threads, scheduler, resume, strategy).run(game, seconds, nodes)
    else:
        proof = pearwood.solve(game, seconds, nodes, memory_mb=memory)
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
    if proof.depth < proof.plies:
        return nmsg(
            "{Player} wins in at most {count} move: {line}",
            "{Player} wins in at most {count} moves: {line}",
            moves,
            player=winner,
            line=line,
        )
    return nmsg(
        "{Player} wins in {count} move: {line}",
        "{Player} wins in {count} moves: {line}",
        moves,
        player=winner,
        line=line,
    )
