"""`pearwood arena`: a match or a round robin."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from pearwood.cli.options import JsonOption, RulesArgument
from pearwood.cli.output import print_json
from pearwood.errors import PearwoodError, printable, quoted, whole_number
from pearwood.game import MAX_PLIES
from pearwood.registry import parse_rules


def command(
    rules: RulesArgument,
    players: Annotated[
        list[str],
        typer.Argument(help="Two or more of random, level0 to level8, ugi:COMMAND, python:module:callable."),
    ],
    games: Annotated[int, typer.Option(help="Games between every two players.")] = 100,
    seconds: Annotated[
        float | None,
        typer.Option(help="Time for a move. With no limit given, level8 and outside players get 0.1."),
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(help="Nodes for a move; the match then repeats exactly.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the openings and the players' luck.")] = 1,
    out: Annotated[
        Path | None, typer.Option(help="Write the records here as games finish. Give it again to resume.")
    ] = None,
    sprt: Annotated[
        str | None,
        typer.Option(
            metavar="ELO0,ELO1", help="Stop once the first player's lead is shown to be one or the other."
        ),
    ] = None,
    opening_plies: Annotated[int, typer.Option(help="Random plies that start each pair of games.")] = 4,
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
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from pearwood.arena.match import Match
    from pearwood.arena.match_file import MatchFile
    from pearwood.arena.runner import run_match
    from pearwood.arena.standings import Result, Standings
    from pearwood.arena.workers import cluster_workers, core_count, local_workers
    from pearwood.engine.limits import NO_NODE_LIMIT, checked_seconds

    if len(players) < 2:
        raise PearwoodError("a match needs at least two players")
    if sprt and len(players) > 2:
        raise PearwoodError("--sprt compares exactly two players")
    match = Match(
        str(parse_rules(rules)),
        tuple(players),
        seed,
        None if seconds is None else checked_seconds(seconds),
        None if nodes is None else whole_number("--nodes", nodes, 1, NO_NODE_LIMIT),
        whole_number("--opening-plies", opening_plies, 0, 100),
        whole_number("--max-plies", max_plies, 1, MAX_PLIES),
        None if timeout is None else checked_seconds(timeout),
    )
    total = whole_number("--games", games, 1, 1_000_000) * math.comb(len(players), 2)
    count = min(total, core_count() if workers is None else whole_number("--workers", workers, 1, 1024))
    standings = Standings(match, None if sprt is None else _hypotheses(sprt))
    for index in range(len(players)):
        match.open_player(index, seed).close()  # a mistyped player is bad input, not a run of forfeits

    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        local_workers(count) if scheduler is None else cluster_workers(scheduler) as pool,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        bar = progress.add_task("Playing", total=total)

        def on_game(result: Result) -> None:
            progress.advance(bar)
            if result.forfeit:
                console.print(f"forfeit: {printable(result.forfeit)}", soft_wrap=True)

        try:
            run_match(match, games, standings, pool, MatchFile(out, match) if out else None, on_game)
        except KeyboardInterrupt:
            progress.stop()
            _show(standings.report(), as_json)
            advice = "With --out, a match can be resumed."
            if out:
                advice = f"Run the same command to resume from {out}."
            console.print(f"Interrupted. {printable(advice)}", soft_wrap=True)
            raise
    _show(standings.report(), as_json)


def _hypotheses(text: str) -> tuple[float, float]:
    try:
        elo0, elo1 = map(float, text.split(","))
        if -1000 <= elo0 < elo1 <= 1000:
            return elo0, elo1
    except ValueError:
        pass
    raise PearwoodError(f"--sprt takes two rising Elo leads within 1000, such as 0,10; not {quoted(text)}")


def _show(report: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    endings = ", ".join(f"{count} {reason}" for reason, count in report["endings"].items())
    print(f"{report['rules']}: {report['games']} games ({endings}). Brackets hold 95% intervals.")
    if len(report["players"]) > 2:
        width = max(len(printable(row["name"])) for row in report["players"])
        for row in sorted(report["players"], key=lambda row: -(row["elo"] or 0)):
            print(f"{printable(row['name']):{width}}  {_figures(row)}")
        print()
    for row in report["pairings"]:
        print(f"{printable(row['name'])} against {printable(row['opponent'])}: {_figures(row)}")
    if test := report.get("sprt"):
        verdict = "undecided" if test["accepted"] is None else f"a lead of {test['accepted']:g} is accepted"
        print(f"SPRT of {test['elo'][0]:g} against {test['elo'][1]:g} Elo: {verdict} (LLR {test['llr']}).")


def _figures(row: dict[str, Any]) -> str:
    if row["score"] is None:
        return "no finished games"
    return (
        "+{wins} ={draws} -{losses}, {score:.1%} [{score_interval[0]:.1%}, {score_interval[1]:.1%}], "
        "Elo {elo:+.0f} [{elo_interval[0]:+.0f}, {elo_interval[1]:+.0f}]"
    ).format_map(row)
