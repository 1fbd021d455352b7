"""`pearwood analyse`: the best lines in a position."""

from dataclasses import asdict
from typing import Annotated, Any

import typer

import pearwood
from pearwood.cli.language import render
from pearwood.cli.options import GameOption, JsonOption, PositionOption, RulesOption
from pearwood.cli.output import print_json
from pearwood.cli.source import MovesOption, PlyOption, SourceArgument, game_from, to_search
from pearwood.messages import Message, msg
from pearwood.values import Move, other

_LINES = 3


def command(
    source: SourceArgument,
    position: PositionOption = None,
    moves: MovesOption = None,
    rules: RulesOption = None,
    number: GameOption = None,
    ply: PlyOption = None,
    seconds: Annotated[float | None, typer.Option(help="How long to think; 1 if no limit is given.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Stop after this many positions.")] = None,
    depth: Annotated[int | None, typer.Option(help="Stop at this depth.")] = None,
    lines: Annotated[int, typer.Option(help="How many of the best moves to show.")] = _LINES,
    mirrors: Annotated[
        bool, typer.Option("--mirrors", help="Give each mirror image of a move a line of its own.")
    ] = False,
    threads: Annotated[int, typer.Option(help="Threads to search with.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Show the best moves in a position, each with its line and the chance of winning."""
    from pearwood.definition.symmetry import twins_of

    game = to_search(game_from(source, position, moves, rules, number, ply))
    engine = pearwood.Engine(seed=1, threads=threads, hash_mb=64)
    mirrors = mirrors or lines >= len(game.legal_moves()) > _LINES  # every move is asked for
    found = engine.search(game, seconds, nodes, depth, lines=lines, distinct=not mirrors)
    twins = [[] if mirrors else twins_of(game, variation.move) for variation in found.variations]
    if as_json:
        effort = {"depth": found.depth, "nodes": found.nodes, "seconds": round(found.seconds, 3)}
        fields = list(map(_fields, found.variations, twins))
        print_json(fields[0] | effort | {"lines": fields})
        return
    _show(game, found, twins)


def _show(game: pearwood.Game, found: "pearwood.SearchResult", twins: list[list[Move]]) -> None:
    from pearwood.cli.screen import Screen

    screen = Screen()
    screen.board(game)
    screen.status(game)
    screen.say()
    scores = [render(_describe(variation.score)) for variation in found.variations]
    width = max(map(len, scores))
    for score, variation, alike in zip(scores, found.variations, twins, strict=True):
        screen.say(f"{score:{width}}  {' '.join(variation.line)}")
        if alike:
            screen.explain(msg("mirrored: {moves}", moves=" ".join(alike)), "dim", " " * (width + 2))
    screen.say()
    screen.say(
        msg(
            "depth {depth}, {nodes:,} nodes in {seconds:.2f} s",
            depth=found.depth,
            nodes=found.nodes,
            seconds=found.seconds,
        )
    )


def _describe(score: "pearwood.Score") -> Message:
    from pearwood.coach.evaluation import chance_name, win_name

    if score.win_in is None:
        return chance_name(score.player, min(max(score.chance, 0.01), 0.99))
    return win_name(score.player if score.win_in > 0 else other(score.player), abs(score.win_in))


def _fields(variation: "pearwood.Variation", twins: list[Move]) -> dict[str, Any]:
    score = asdict(variation.score) | {"chance": round(variation.score.chance, 4)}
    return {"move": variation.move, "line": variation.line, "score": score, "twins": twins}
