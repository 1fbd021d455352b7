"""The game that `analyse`, `solve` and `draw` work on: rules with a position and moves, or a record."""

import io
import os
from typing import Annotated

import typer

from pearwood.cli.options import game_in, warn
from pearwood.errors import PearwoodError, RecordError, RecordWarning, RulesError, message_of
from pearwood.game import Game
from pearwood.messages import joined, msg
from pearwood.pictures.diagram import check_ply
from pearwood.registry import parse_rules

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="RULES|FILE",
        help="$presets, with any switches, as in $example,stall=0. Or game records; - is standard input.",
    ),
]
MovesOption = Annotated[
    str | None, typer.Option("--moves", metavar="TEXT", help="Moves to play first, as in a record.")
]
PlyOption = Annotated[
    int | None, typer.Option("--ply", metavar="N", min=0, help="Stop after this many plies; 0 is the start.")
]


def names_a_file(source: str) -> bool:
    """Rules go first, so that no stray file changes what a command means."""
    try:
        parse_rules(source)
    except RulesError:
        name = source.partition(",")[0]
        if source == "-" or os.path.exists(source) or os.path.splitext(name)[1] or os.path.dirname(name):
            return True
        raise
    return False


def game_from(
    source: str,
    position: str | None,
    moves: str | None,
    rules: str | None,
    number: int | None,
    ply: int | None,
) -> Game:
    if names_a_file(source):
        _refuse({"--position": position, "--moves": moves}, file=True)
        game = game_in(source, rules, number or 1)
    else:
        _refuse({"--rules": rules, "--game": number}, file=False)
        game = Game(source, position)
        if moves and moves.strip():
            game = _after_moves(game, moves)
    if ply is not None:
        check_ply(ply, game.ply_count)
        for _ in range(game.ply_count - ply):
            game.undo()
    return game


def to_search(game: Game) -> Game:
    """Without a resignation or the like, since one may well ask how the board stood."""
    return Game.restore(game.start, game.plies, dict(game.position_counts))


def _refuse(options: dict[str, object], file: bool) -> None:
    for option, value in options.items():
        if value is not None and file:
            raise PearwoodError(msg("{option} goes with a game's name, not with a record", option=option))
        if value is not None:
            raise PearwoodError(msg("{option} goes with a record, not with a game's name", option=option))


def _after_moves(start: Game, moves: str) -> Game:
    from pearwood.record.file_reader import FileReader
    from pearwood.record.reader import opened

    doubts: list[RecordWarning] = []
    # The tag shares the first line, so that an error counts the lines as they were typed.
    with opened(io.StringIO(f'[Position "{start.position}"] {moves}')) as text:
        reader = FileReader(text, start.rules, doubts.append)
        try:
            game, another = reader.read(), reader.read()
        except RecordError as error:
            raise RecordError(joined(": ", ["--moves", message_of(error)])) from error
    if not game or another or game.start != start.position:
        raise RecordError(msg("--moves takes the moves of one game; give a whole record as a file"))
    for doubt in doubts:
        warn(doubt)
    return game
