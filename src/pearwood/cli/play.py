"""`pearwood play`: sets a game up and seats its players."""

import math
import random
import time
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.options import PositionOption, games_in
from pearwood.errors import PearwoodError, quoted
from pearwood.game import MAX_PLIES, Game
from pearwood.messages import msg
from pearwood.registry import parse_rules
from pearwood.rules import Rules
from pearwood.values import PLAYER_NAMES, PLAYERS, Player, other

if TYPE_CHECKING:
    from pearwood.arena.player import ComputerPlayer

HUMAN = "human"
DEFAULT_OPPONENT = "level2"
_WHO = (
    "human, random, level0 to level8 (tenths too: level3.5), ugi:COMMAND, python:module:callable or "
    "python:file.py:callable. NAME=PLAYER names one."
)


def command(
    rules: Annotated[str | None, typer.Argument(metavar="RULES", help="$presets, with any switches.")] = None,
    light: Annotated[str | None, typer.Option(metavar="WHO", help=f"Who moves first: {_WHO}")] = None,
    dark: Annotated[str | None, typer.Option(metavar="WHO", help="Who moves second.")] = None,
    position: PositionOption = None,
    head_start: Annotated[
        str | None,
        typer.Option(
            metavar="[SIDE:]SIZE", help="small, medium or large: for the human, or as in dark:small."
        ),
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    number: Annotated[
        int | None, typer.Option("--game", metavar="N", min=1, max=10**9, help="Which game of that file.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to keep the game.")] = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="The computer's time a move.")] = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The computer's nodes a move.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes its random choices repeat.")] = None,
    max_plies: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_PLIES, help="Cut off after N plies with no human.")
    ] = 1000,
    count_yourself: Annotated[
        bool, typer.Option("--count-yourself", help="Hide the sums and the score until the game ends.")
    ] = False,
) -> None:
    """Play a game in the terminal. Unless you say otherwise, you are light against an easy level."""
    from pearwood.arena.time_control import Budget
    from pearwood.cli.saving import GameFile
    from pearwood.cli.screen import Screen
    from pearwood.cli.session import TerminalSession

    if seconds is not None and not 0 < seconds < math.inf:
        raise PearwoodError(msg("--seconds must be a number above 0"))
    if head_start is not None and (resume or position is not None):
        raise PearwoodError(msg("--head-start is for a new game, without --position or --resume"))
    asked: dict[Player, str | None] = {"light": light, "dark": dark}
    file = GameFile()
    if resume:
        game = _resumed(resume, number, rules, position)
        file.adopt(resume, game)
    elif number:
        raise PearwoodError(msg("--game chooses among the games of --resume FILE"))
    else:
        game = Game(rules, position)
        if head_start is not None:
            game = _with_head_start(game.rules, head_start, _seats(game, asked))
        game.tags["Date"] = time.strftime("%Y.%m.%d")
    if save:
        file.choose(save)
    seats = _seats(game, asked)
    with ExitStack() as stack:
        computers = {}
        for index, side in enumerate(PLAYERS):
            tag = side.capitalize()
            if seats[side] != HUMAN:
                own_seed = random.getrandbits(64) if seed is None else seed + index
                computers[side] = _seated(stack, game, side, seats[side], own_seed)
            elif game.tags.pop(f"{tag}Player", None) or tag not in game.tags or _is_computer(game.tags[tag]):
                game.tags[tag] = HUMAN
        TerminalSession(
            game, computers, Budget(seconds, nodes), file, Screen(count_yourself), max_plies
        ).run()


def _seated(stack: ExitStack, game: Game, side: Player, text: str, seed: int) -> "ComputerPlayer":
    """The player, started and named in the game's tags."""
    from pearwood.arena.entrants import Entrant
    from pearwood.arena.errors import LoadError
    from pearwood.arena.referee import entrant_tags

    entrant = Entrant.parse(text).in_standard_spelling()
    player = stack.enter_context(closing(entrant.new_player(load_seed=seed)))
    try:
        player.start(game, seed)
    except LoadError as error:
        raise PearwoodError(f"cannot load {entrant.name}: {error.cause}") from None
    game.tags.pop(f"{side.title()}Player", None)
    game.tags |= entrant_tags(side, entrant)
    return player


def _with_head_start(rules: Rules, text: str, seats: dict[Player, str]) -> Game:
    from pearwood.definition import definition_of
    from pearwood.definition.head_start import SIZES

    side, _, size = text.strip().lower().rpartition(":")
    if size not in SIZES or side not in ("", *PLAYERS):
        raise PearwoodError(
            msg(
                "{text} is not a head start; choose small, medium or large, or dark:small and the like",
                text=quoted(text),
            )
        )
    receivers = [player for player in PLAYERS if (player == side if side else seats[player] == HUMAN)]
    if len(receivers) != 1:
        raise PearwoodError(msg("say who has the head start: light:{size} or dark:{size}", size=size))
    return Game(rules, definition_of(rules).head_start(rules, size).positions[receivers[0]])


def _resumed(path: Path, number: int | None, rules: str | None, position: str | None) -> Game:
    if position is not None:
        raise PearwoodError(msg("give --resume or --position, not both"))
    if str(path) == "-":
        raise PearwoodError(msg("--resume needs a file, because standard input is for the moves"))
    first = (number or 1) - 1
    games = list(islice(games_in(str(path), rules), first, number or 2))
    if not games:
        raise PearwoodError(msg("{file} has no game {number}", file=str(path), number=first + 1))
    if len(games) > 1:
        raise PearwoodError(msg("{file} holds several games; choose one with --game N", file=str(path)))
    if rules is not None and parse_rules(rules) != games[0].rules:
        raise PearwoodError(
            msg(
                "{file} holds a game of {other}, not {rules}",
                file=str(path),
                other=str(games[0].rules),
                rules=str(parse_rules(rules)),
            )
        )
    return games[0]


def _seats(game: Game, asked: dict[Player, str | None]) -> dict[Player, str]:
    """Who plays each side: as asked, else as recorded, else a human against an easy level."""
    seats = {}
    for side in PLAYERS:
        who, name = asked[side], game.tags.get(side.capitalize())
        recorded = game.tags.get(f"{side.capitalize()}Player", name)
        if who is not None:
            seats[side] = HUMAN if who.strip().lower() == HUMAN else who
        elif recorded is not None:
            if _runs_code(recorded):
                raise PearwoodError(
                    msg(
                        "the record's {player} player is {name}, and a record never starts a program; say "
                        "who plays with --{side}",
                        player=PLAYER_NAMES[side],
                        name=quoted(recorded),
                        side=side,
                    )
                )
            named = name and name != recorded and not ({"=", ":"} & set(name))  # or it could name code itself
            seats[side] = HUMAN if not _is_computer(recorded) else f"{name}={recorded}" if named else recorded
    for side in PLAYERS:
        seats.setdefault(side, DEFAULT_OPPONENT if seats.get(other(side)) == HUMAN else HUMAN)
    return seats


def _is_computer(name: str) -> bool:
    from pearwood.engine.levels import parse_level

    return name.lower() == "random" or parse_level(name.lower()) is not None or _runs_code(name)


def _runs_code(name: str) -> bool:
    return name.startswith(("ugi:", "python:"))
