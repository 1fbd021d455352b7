"""Arguments and options that several commands take."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pearwood
from pearwood.cli.language import for_terminal
from pearwood.errors import RecordError, RecordWarning, message_of
from pearwood.messages import Message, joined, msg, nmsg, one_of
from pearwood.registry import parse_rules

if TYPE_CHECKING:
    from pearwood.record.file_reader import BadGame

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
DataOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept. By default your user data folder.")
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
    """The games of a FILE argument, which must hold at least one. Warnings go to standard error."""
    for _, game in numbered_games(file, rules):
        if not isinstance(game, pearwood.Game):
            raise refusal(game)
        yield game


def numbered_games(
    file: str, rules: str | None, past_limits: bool = False
) -> Iterator[tuple[int, "pearwood.Game | BadGame"]]:
    """Bad ones too. One that is too large is an error, unless `past_limits`."""
    from pearwood.record.file_reader import FileReader
    from pearwood.record.reader import opened

    if file == "-" and sys.stdin is None:
        raise RecordError(msg("standard input is closed"))
    parsed = None if rules is None else parse_rules(rules)
    with opened(sys.stdin.buffer if file == "-" else file) as text:
        reader = FileReader(text, parsed, warn)
        while True:
            try:
                game: pearwood.Game | BadGame | None = reader.read()
            except RecordError as error:
                game = reader.pass_bad_game(error, however_long=past_limits)
                if game.text is None and not past_limits:
                    raise
            if game is None:
                break
            yield reader.number, game
    if reader.number == 1:
        raise RecordError(
            msg("standard input holds no game") if file == "-" else msg("{file} holds no game", file=file)
        )


def warn(warning: RecordWarning) -> None:
    complain(msg("warning: {cause}", cause=message_of(warning)))


def complain(text: Message) -> None:
    """On standard error, without ending the command."""
    if sys.stdout:
        sys.stdout.flush()
    print(f"pearwood: {for_terminal(text)}", file=sys.stderr)


def refusal(bad: "BadGame") -> RecordError:
    """The game's error, with any gap before it and any rules that would read it, in the same line."""
    from pearwood.record import slips

    parts = [message_of(bad.error), *(message_of(doubt) for doubt in bad.doubts[-1:])]
    if others := slips.other_rules(bad):
        parts.append(msg("the whole game can be read as {rules}", rules=one_of(map(str, others))))
    error = RecordError(joined("; ", parts))
    error.line, error.game_number = bad.error.line, bad.error.game_number
    return error
