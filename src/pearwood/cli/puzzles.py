"""`pearwood puzzles`: the puzzles of a game, and their proofs."""

from datetime import date
from typing import Annotated

import typer

from pearwood.cli.options import JsonOption, RulesArgument
from pearwood.cli.output import print_json


def command(
    rules: RulesArgument,
    solutions: Annotated[bool, typer.Option("--solutions", help="Show the solutions too.")] = False,
    prove: Annotated[bool, typer.Option("--prove", help="Prove each puzzle again.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List a game's puzzles, from easy to hard."""
    from pearwood.coach.puzzle_proof import flaw
    from pearwood.coach.puzzles import daily_index, puzzles_for

    puzzles, today = puzzles_for(rules), daily_index(rules, date.today())
    flawed = 0
    for number, puzzle in enumerate(puzzles, start=1):
        fault = flaw(puzzle) if prove else None
        flawed += fault is not None
        if as_json:
            row = {"number": number, "grade": puzzle.grade, "position": puzzle.position, "line": puzzle.line}
            print_json(row | ({"flaw": fault} if prove else {}))
            continue
        notes = [
            " ".join(puzzle.line) if solutions else "",
            (fault or "proven") if prove else "",
            "(today's)" if number == today + 1 else "",
        ]
        heading = f"{number:3}  {puzzle.grade:6}  wins in {len(puzzle.line):<2}  {puzzle.position}"
        print("  ".join([heading, *filter(None, notes)]), flush=True)
    if flawed:
        raise typer.Exit(1)
