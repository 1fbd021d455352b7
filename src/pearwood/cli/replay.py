"""`pearwood replay`."""

from typing import Annotated

import typer

from pearwood.cli.language import for_terminal
from pearwood.cli.options import FileArgument, JsonOption, RulesOption, games_in
from pearwood.cli.output import print_json
from pearwood.game import Game
from pearwood.messages import Message, joined, msg, nmsg
from pearwood.values import outcome_name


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
    screen.status(game)
    screen.say(msg("Position: {position}", position=str(game.position)))


def _facts(game: Game) -> dict[str, object]:
    return {
        "rules": str(game.rules),
        "moves": game.moves,
        "position": str(game.position),
        "result": game.outcome.result if game.outcome else "*",
        "reason": game.outcome.reason if game.outcome else None,
    }


def _heading(number: int, game: Game) -> str:
    facts: list[Message | str] = [str(game.rules)]
    if game.tags.keys() & {"Light", "Dark"}:
        light, dark = (game.tags.get(side, "?") for side in ("Light", "Dark"))
        facts.append(msg("{light} against {dark}", light=light, dark=dark))
    facts.append(
        nmsg("{count} move", "{count} moves", game.ply_count and game.move_number(game.ply_count - 1))
    )
    if game.outcome:
        facts.append(outcome_name(game.outcome))
    elif "Termination" in game.tags:
        facts.append(msg("unfinished ({termination})", termination=game.tags["Termination"]))
    else:
        facts.append(msg("unfinished"))
    return for_terminal(msg("Game {number}: {facts}", number=number, facts=joined(", ", facts)))
