"""`pearwood review`: every move of a game, judged."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.language import render
from pearwood.cli.options import FileArgument, GameOption, JsonOption, RulesOption, game_in, games_in
from pearwood.cli.output import print_json, print_utf8
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.messages import msg, nmsg, pmsg
from pearwood.values import PLAYER_NAMES, PLAYERS

if TYPE_CHECKING:
    from pearwood.coach.review import Review

_BAR = 20  # characters
_STYLES = {"inaccuracy": "cyan", "mistake": "yellow", "blunder": "bold red"}
_VERDICTS = {
    "forced": pmsg("verdict", "forced"),
    "best": pmsg("verdict", "best"),
    "good": pmsg("verdict", "good"),
    "inaccuracy": pmsg("verdict", "inaccuracy"),
    "mistake": pmsg("verdict", "mistake"),
    "blunder": pmsg("verdict", "blunder"),
}


def command(
    file: FileArgument,
    rules: RulesOption = None,
    as_json: JsonOption = False,
    record: Annotated[
        bool, typer.Option("--record", help="Print the record, with comments, marks and better lines.")
    ] = False,
    only: GameOption = None,
) -> None:
    """Judge every move of the games in FILE, and show the better moves with their reasons."""
    from pearwood.coach.commentary import annotated_record, as_data

    if as_json and record:
        raise PearwoodError(msg("choose --json or --record, not both"))
    games = [game_in(file, rules, only)] if only else games_in(file, rules)
    for number, game in enumerate(games, start=only or 1):
        review = _review(number, game)
        if as_json:
            print_json(as_data(review))
        elif record:
            print_utf8(render(annotated_record(review)))
        else:
            _show(number, review, first=number == (only or 1))


def _review(number: int, game: Game) -> "Review":
    from rich.console import Console
    from rich.progress import Progress

    from pearwood.coach.review import Reviewer

    reviewer = Reviewer(game)
    watched = bool(sys.stderr and sys.stderr.isatty())
    with Progress(console=Console(stderr=True), transient=True, disable=not watched) as progress:
        task = progress.add_task(
            render(msg("Reviewing game {number} (Ctrl-C stops)", number=number)), total=1
        )
        while reviewer.step():
            progress.update(task, completed=reviewer.progress)
    return reviewer.finish()


def _show(number: int, review: "Review", first: bool) -> None:
    from pearwood.cli.screen import Screen
    from pearwood.coach.commentary import alternatives, fault_counts, label

    screen, game = Screen(), review.game
    if not first:
        screen.say()
    heading = msg(
        "Game {number}: {rules}. The bar is light's chance of winning.", number=number, rules=str(game.rules)
    )
    screen.say(heading, "bold")
    width = max((len(label(review, move)) for move in review.judgements), default=0)
    scores = [render(evaluation.describe()) for evaluation in review.evaluations]
    score_width = max(map(len, scores))
    for move in review.judgements:
        bar = ("#" * round(_BAR * review.evaluations[move.ply].chance)).ljust(_BAR, ".")
        line = f"{label(review, move):{width}}  {bar}  {scores[move.ply]:{score_width}}  "
        screen.say(line + render(_VERDICTS[move.verdict]), _STYLES.get(move.verdict, ""))
        for alternative in alternatives(move):
            screen.explain(alternative, label=" " * 4)
        if move.refutation and len(move.refutation.line) > 1:
            slip, best = " ".join((move.move, *move.refutation.line)), " ".join(move.refutation.better_line)
            screen.explain(msg("Its line: {line}", line=slip), label=" " * 4)
            screen.explain(msg("The best move's line: {line}", line=best), label=" " * 4)
    screen.say()
    screen.status(game)
    for player in PLAYERS:
        screen.say(fault_counts(review, player))
    if turn := review.turning_point:
        screen.explain(
            nmsg(
                "The turning point: {move} lowered {player}'s chance by {count} point.",
                "The turning point: {move} lowered {player}'s chance by {count} points.",
                turn.drop,
                move=label(review, turn),
                player=PLAYER_NAMES[turn.player],
            )
        )
