"""`pearwood puzzles`: the puzzles of a game, and their proofs."""

from datetime import date
from typing import Annotated

import typer

from pearwood.cli.language import render
from pearwood.cli.options import JsonOption, RulesArgument
from pearwood.cli.output import print_json
from pearwood.messages import Message, msg, nmsg
from pearwood.values import moves_in

_GRADES = {"easy": msg("easy"), "medium": msg("medium"), "hard": msg("hard")}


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
    grades = _column([_GRADES[puzzle.grade] for puzzle in puzzles])
    lengths = (moves_in(len(puzzle.line)) for puzzle in puzzles)
    tasks = _column([nmsg("Win in {count} move.", "Win in {count} moves.", moves) for moves in lengths])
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
            (fault or render(msg("proven"))) if prove else "",
            render(msg("(today's)")) if number == today + 1 else "",
        ]
        heading = f"{number:3}  {grades[number - 1]}  {tasks[number - 1]}  {puzzle.position}"
        print("  ".join([heading, *filter(None, notes)]), flush=True)
    if flawed:
        raise typer.Exit(1)


def _column(cells: list[Message]) -> list[str]:
    texts = list(map(render, cells))
    width = max(map(len, texts))
    return [text.ljust(width) for text in texts]
