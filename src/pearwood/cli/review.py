"""`pearwood review`: every move of a game, judged."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.options import FileArgument, JsonOption, RulesOption, games_in
from pearwood.cli.output import print_json, print_utf8
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.values import PLAYERS

if TYPE_CHECKING:
    from pearwood.coach.review import Review

_BAR = 20  # characters
_STYLES = {"inaccuracy": "cyan", "mistake": "yellow", "blunder": "bold red"}
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}


def command(
    file: FileArgument,
    rules: RulesOption = None,
    as_json: JsonOption = False,
    record: Annotated[bool, typer.Option("--record", help="Print the record, with comments.")] = False,
) -> None:
    """Judge every move of the games in FILE, and show the better moves with their reasons."""
    from pearwood.coach.commentary import annotated_record, as_data

    if as_json and record:
        raise PearwoodError("choose --json or --record, not both")
    for number, game in enumerate(games_in(file, rules), start=1):
        review = _review(number, game)
        if as_json:
            print_json(as_data(review))
        elif record:
            print_utf8(annotated_record(review))
        else:
            _show(number, review)


def _review(number: int, game: Game) -> "Review":
    from rich.console import Console
    from rich.progress import Progress

    from pearwood.coach.review import Reviewer

    reviewer = Reviewer(game)
    watched = bool(sys.stderr and sys.stderr.isatty())
    with Progress(console=Console(stderr=True), transient=True, disable=not watched) as progress:
        task = progress.add_task(f"Reviewing game {number} (Ctrl-C stops)", total=1)
        while reviewer.step():
            progress.update(task, completed=reviewer.progress)
    return reviewer.finish()


def _show(number: int, review: "Review") -> None:
    from pearwood.cli.screen import Screen
    from pearwood.coach.commentary import label

    screen, game = Screen(), review.game
    if number > 1:
        screen.say()
    screen.say(f"Game {number}: {game.rules}. The bar is light's chance of winning.", "bold")
    width = max((len(label(review, move)) for move in review.judgements), default=0)
    for move in review.judgements:
        after = review.evaluations[move.ply]
        bar = ("#" * round(_BAR * after.chance)).ljust(_BAR, ".")
        line = f"{label(review, move):{width}}  {bar}  {after!s:17} {move.verdict}"
        screen.say(line, _STYLES.get(move.verdict, ""))
        for heading, advice in (("better: ", move.better), ("answer: ", move.answer)):
            if advice:
                screen.explain(str(advice), label=f"    {heading}")
    screen.say()
    screen.say(game.status())
    for player in PLAYERS:
        faults = review.faults_of(player).items()
        counts = ", ".join(f"{count} {fault if count == 1 else _PLURALS[fault]}" for fault, count in faults)
        screen.say(f"{player.capitalize()}: {counts}.")
    if turn := review.turning_point:
        screen.say(f"The turning point: {label(review, turn)} cost {turn.player} {turn.drop} points.")
