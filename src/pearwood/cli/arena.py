"""`pearwood arena`: a match, a round robin or a gauntlet."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.options import JsonOption, RulesArgument
from pearwood.cli.output import print_json
from pearwood.cli.signals import signals_as_interrupts
from pearwood.errors import PearwoodError, printable, quoted, whole_number
from pearwood.game import MAX_PLIES, Game

if TYPE_CHECKING:
    from pearwood.arena.runner import MatchRun


def command(
    rules: RulesArgument,
    players: Annotated[
        list[str],
        typer.Argument(
            help="Two or more of random, level0 to level8, ugi:COMMAND, python:module:callable and "
            "python:file.py:callable. NAME=PLAYER names one."
        ),
    ],
    games: Annotated[int, typer.Option(help="Games between every two players.")] = 100,
    seconds: Annotated[
        float | None,
        typer.Option(help="Time for a move. With no limit, level8 and outside players are told 0.1."),
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(help="Nodes for a move; the match then repeats exactly.")
    ] = None,
    clock: Annotated[
        str | None, typer.Option(metavar="S+INCREMENT", help="Seconds for a game, such as 10+0.1.")
    ] = None,
    odds: Annotated[
        list[str] | None, typer.Option(metavar="NAME=FACTOR", help="Multiplies one player's time and nodes.")
    ] = None,
    margin: Annotated[
        float, typer.Option(help="Seconds past --seconds or --clock at which a player loses on time.")
    ] = 0.1,
    seed: Annotated[int, typer.Option(help="Chooses the openings and the players' luck.")] = 1,
    out: Annotated[
        Path | None,
        typer.Option(
            help="Write the records here as games finish. Give it again to resume, or to add players."
        ),
    ] = None,
    replay: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Play this player's games in --out again.")
    ] = None,
    scores: Annotated[
        bool, typer.Option("--scores", help="Write the players' scores into the records.")
    ] = False,
    gauntlet: Annotated[
        bool, typer.Option("--gauntlet", help="Only the first player meets each of the others.")
    ] = False,
    sprt: Annotated[
        str | None,
        typer.Option(
            metavar="ELO0,ELO1", help="Stop once the first player's lead is shown to be one or the other."
        ),
    ] = None,
    opening_plies: Annotated[int, typer.Option(help="Random plies that start each pair of games.")] = 4,
    openings: Annotated[
        Path | None, typer.Option(help="Start from these records or positions, with no random plies.")
    ] = None,
    max_plies: Annotated[int, typer.Option(help="A longer game is cut off, and counts for no one.")] = 1000,
    timeout: Annotated[
        float | None, typer.Option(help="Seconds after which a silent outside player forfeits.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Games at a time; by default, one for each core.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a match or a round robin between computer players, and rate them."""
    from pearwood.arena.runner import MatchRun
    from pearwood.arena.settings import MOST_GAMES, MOST_OPENING_PLIES, MOST_WORKERS, Settings
    from pearwood.arena.workers import core_count
    from pearwood.engine.limits import NO_NODE_LIMIT

    settings = Settings(
        rules=rules,
        players=players,
        games=whole_number("--games", games, 1, MOST_GAMES),
        seconds=seconds,
        nodes=None if nodes is None else whole_number("--nodes", nodes, 1, NO_NODE_LIMIT),
        clock=None if clock is None else _clock(clock),
        odds=dict(map(_odds, odds or ())),
        margin=margin,
        timeout=timeout,
        seed=seed,
        opening_plies=whole_number("--opening-plies", opening_plies, 0, MOST_OPENING_PLIES),
        openings=openings,
        max_plies=whole_number("--max-plies", max_plies, 1, MAX_PLIES),
        gauntlet=gauntlet,
        sprt=None if sprt is None else _hypotheses(sprt),
        out=out,
        replay=replay or (),
        scores=scores,
        workers=core_count() if workers is None else whole_number("--workers", workers, 1, MOST_WORKERS),
        scheduler=scheduler,
    )
    with signals_as_interrupts():
        _play(MatchRun(settings), as_json)


def _play(run: "MatchRun", as_json: bool) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from pearwood.arena.workers import WorkersLostError

    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    show = print_json if as_json else print
    told: set[str] = set()

    def tell(text: str) -> None:
        if text not in told:  # a player that fails to load does so in every game
            told.add(text)
            console.print(printable(text), soft_wrap=True)

    def on_game(game: Game) -> None:
        if forfeit := game.tags.get("Forfeit"):
            tell(f"forfeit: {forfeit}")

    if run.file and (stored := run.stored_games()):
        tell(f"Resuming: {stored} of the {run.total} games were read from {run.file.path}.")
    advice = "with --out, a match can be resumed"
    if run.file:
        advice = f"run the same command{', without --replay,' * run.replays} to resume from {run.file.path}"
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("Playing", total=run.total)
            run.play(on_game, lambda: progress.advance(bar))
    except KeyboardInterrupt:
        show(run.report())
        tell(f"Interrupted; {advice}.")
        raise
    except WorkersLostError as error:
        show(run.report())
        raise PearwoodError(f"{error}; {advice}") from None
    show(run.report())


def _clock(text: str) -> tuple[float, float]:
    left, plus, increment = text.partition("+")
    try:
        return float(left), float(increment) if plus else 0.0
    except ValueError:
        raise PearwoodError(
            f"--clock takes seconds and an increment, such as 10+0.1; not {quoted(text)}"
        ) from None


def _odds(text: str) -> tuple[str, float]:
    name, equals, factor = text.rpartition("=")
    try:
        return name, float(factor if equals else "")
    except ValueError:
        raise PearwoodError(
            f"--odds takes a player's name and a factor, such as ana=2; not {quoted(text)}"
        ) from None


def _hypotheses(text: str) -> tuple[float, float]:
    from pearwood.arena.settings import checked_hypotheses

    try:
        return checked_hypotheses([float(elo) for elo in text.split(",")])
    except ValueError:
        raise PearwoodError(
            f"--sprt takes two rising Elo leads within 1000, such as 0,10; not {quoted(text)}"
        ) from None
