"""`pearwood replay`."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.language import for_terminal
from pearwood.cli.options import FileArgument, JsonOption, RulesOption, complain, numbered_games, refusal
from pearwood.cli.output import print_json
from pearwood.game import Game
from pearwood.messages import Message, joined, msg, nmsg
from pearwood.movetext import CLOSE, COMMENT, OPEN, SideLine, is_move, read_mark
from pearwood.registry import parse_rules
from pearwood.rules import Rules
from pearwood.values import outcome_name

if TYPE_CHECKING:
    from pearwood.record.file_reader import BadGame

_INDENT = " " * 5  # under a move


def command(
    file: FileArgument,
    rules: RulesOption = None,
    as_json: JsonOption = False,
    moves: Annotated[bool, typer.Option("--moves", help="Tell what each move did.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="One line a game, with no board.")] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report each bad game and read on. The status is still 2.")
    ] = False,
) -> None:
    """Check the records in FILE and show how each game stands. At a bad move, helps you to go on."""
    parsed = None if rules is None else parse_rules(rules)
    for_people = not (as_json or brief)
    skipped = False
    for number, read in numbered_games(file, rules, past_limits=skip_bad):
        games: Iterable[Game]
        if isinstance(read, Game):
            games = [read]
        elif skip_bad:
            from pearwood.record.slips import in_game

            complain(in_game(refusal(read)))
            games, skipped = [], True
        else:
            games = _helped(read, parsed, for_people, may_ask=for_people and file != "-")
        for game in games:
            if as_json:
                print_json(_facts(game))
            elif brief:
                print(_heading(number, game))
            else:
                _show(number, game, moves)
    if skipped:
        raise typer.Exit(2)


def _helped(bad: "BadGame", rules: Rules | None, for_people: bool, may_ask: bool) -> Iterable[Game]:
    from pearwood.cli import slips

    if may_ask and _has_terminal():
        return slips.mend(bad, rules)
    if for_people:
        slips.show(bad, rules)
    raise refusal(bad)


def _has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _show(number: int, game: Game, moves: bool) -> None:
    from pearwood.cli.screen import Screen
    from pearwood.record.marks import sign_of

    screen = Screen()
    if number > 1:
        screen.say()
    screen.say(_heading(number, game), "bold")
    if moves:
        for plies, ply in enumerate([None, *game.plies]):
            if ply:
                screen.ply(ply, game.move_number(plies - 1))
            if marks := game.marks.get(plies):
                screen.explain(" ".join(map(sign_of, marks)), "bold", label=_INDENT)
            for comment in game.comments.get(plies, ()):
                screen.explain(f"{{{' '.join(comment.split())}}}", "italic")
            for line in game.side_lines.get(plies, ()):
                screen.explain(_variation(game, plies, line), label=_INDENT)
    screen.board(game)
    screen.status(game)
    screen.say(msg("Position: {position}", position=str(game.position)))


def _variation(game: Game, plies: int, line: SideLine) -> str:
    """Numbered as in a record."""
    from pearwood.record.marks import sign_of

    half = plies + (game.start.turn == "dark")  # plies since light's move 1
    outer, parts, numbered = [], [], False
    for word in (OPEN, *line, CLOSE):
        if word == OPEN:
            outer.append(half)
            half, numbered = half - 1, False
        elif word == CLOSE:
            half, numbered = outer.pop(), False
        elif word.startswith(COMMENT):
            parts.append(" ".join(word.split()) + "}")
            continue
        elif not is_move(word):
            parts.append(sign_of(read_mark(word)))
            continue
        else:
            if not (half % 2 and numbered):
                parts.append(f"{half // 2 + 1}{'...' if half % 2 else '.'}")
            half, numbered = half + 1, True
        parts.append(word)
    return " ".join(parts).replace("( ", "(").replace(" )", ")")


def _facts(game: Game) -> dict[str, object]:
    return {
        "rules": str(game.rules),
        "moves": game.moves,
        "position": str(game.position),
        "result": game.outcome.result if game.outcome else "*",
        "reason": game.outcome.reason if game.outcome else None,
        "tags": game.tags,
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
