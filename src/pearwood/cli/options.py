"""Arguments and options that several commands take."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

import pearwood
from pearwood.errors import RecordError
from pearwood.messages import msg, nmsg

RulesArgument = Annotated[
    str, typer.Argument(metavar="RULES", help="$presets; switches follow, as in $example,stall=0.")
]
PositionOption = Annotated[
    str | None, typer.Option("--position", metavar="TEXT", help="Position text to start from.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
FileArgument = Annotated[str, typer.Argument(metavar="FILE", help="Game records; - is standard input.")]
RulesOption = Annotated[
    str | None, typer.Option("--rules", metavar="RULES", help="The game, for records that name none.")
]
GameOption = Annotated[
    int | None, typer.Option("--game", metavar="N", min=1, help="Which game of the file, counted from 1.")
]


def game_in(file: str, rules: str | None, number: int) -> pearwood.Game:
    """One game of a FILE argument, counted from 1."""
    count = 0
    for count, game in enumerate(games_in(file, rules), start=1):
        if count == number:
            return game
    raise RecordError(
        nmsg(
            "there is no game {number}: the file holds {count} game",
            "there is no game {number}: the file holds {count} games",
            count,
            number=number,
        )
    )


def games_in(file: str, rules: str | None) -> Iterator[pearwood.Game]:
    """The games of a FILE argument, which must hold at least one."""
    if file == "-" and sys.stdin is None:
        raise RecordError(msg("standard input is closed"))
    game = None
    for game in pearwood.read_games(sys.stdin.buffer if file == "-" else file, rules):
        yield game
    if game is None:
        raise RecordError(
            msg("standard input holds no game") if file == "-" else msg("{file} holds no game", file=file)
        )
