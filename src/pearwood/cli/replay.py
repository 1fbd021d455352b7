"""`pearwood replay`."""

from typing import Annotated

import typer

from pearwood.cli.options import FileArgument, JsonOption, RulesOption, games_in
from pearwood.cli.output import print_json
from pearwood.errors import printable
from pearwood.game import Game


def command(
    file: FileArgument,
    rules: RulesOption = None,
    as_json: JsonOption = False,
    moves: Annotated[bool, typer.Option("--moves", help="Tell what each move did.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="One line a game, with no board.")] = False,
) -> None:
    """Check the records in FILE and show how each game stands."""
    for number, game in enumerate(games_in(file, rules), start=1):
        if as_json:
            print_json(_facts(game))
        elif brief:
            print(_heading(number, game))
        else:
            _show(number, game, moves)


def _show(number: int, game: Game, moves: bool) -> None:
    from pearwood.cli.screen import Screen

    screen = Screen()
    if number > 1:
        screen.say()
    screen.say(_heading(number, game), "bold")
    if moves:
        for plies, ply in enumerate([None, *game.plies]):
            if ply:
                screen.ply(ply, game.move_number(plies - 1))
            for comment in game.comments.get(plies, ()):
                screen.explain(f"{{{' '.join(comment.split())}}}", "italic")
    screen.board(game)
    screen.say(game.status())
    screen.say(f"Position: {game.position}")


def _facts(game: Game) -> dict[str, object]:
    return {
        "rules": str(game.rules),
        "moves": game.moves,
        "position": str(game.position),
        "result": game.outcome.result if game.outcome else "*",
        "reason": game.outcome.reason if game.outcome else None,
    }


def _heading(number: int, game: Game) -> str:
    parts = [str(game.rules)]
    if game.tags.keys() & {"Light", "Dark"}:
        parts.append(f"{game.tags.get('Light', '?')} against {game.tags.get('Dark', '?')}")
    plies = len(game.moves)
    parts.append(f"{plies} {'ply' if plies == 1 else 'plies'}")
    stopped = f" ({game.tags['Termination']})" if "Termination" in game.tags else ""
    parts.append(str(game.outcome or f"unfinished{stopped}"))
    return printable(f"Game {number}: {', '.join(parts)}")
