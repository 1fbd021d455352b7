"""Help in the terminal with a bad move in a record: the board as it stood, and ways to go on."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from pearwood.cli.options import refusal, warn
from pearwood.cli.prompt import prepare_input
from pearwood.cli.saving import GameFile
from pearwood.cli.screen import Screen
from pearwood.errors import PearwoodError, RecordError
from pearwood.game import Game
from pearwood.messages import Message, msg, one_of
from pearwood.record import slips
from pearwood.record.file_reader import BadGame
from pearwood.rules import Rules


def show(bad: BadGame, rules: Rules | None) -> None:
    """For when nobody is there to ask."""
    if slip := slips.slip_in(bad, rules):
        screen = Screen()
        _show_board(screen, bad, slip)
        if slip.near:
            screen.explain(msg("Did you mean {moves}?", moves=one_of(slip.near)))


def mend(bad: BadGame, rules: Rules | None) -> Iterator[Game]:
    """Asks until the game can be read, and offers to save it. If the person leaves, the error is raised."""
    screen = Screen()
    prepare_input()
    games: list[Game] = []
    while not games:
        answer = _ask_for_help(screen, bad, rules)
        if isinstance(answer, Game):
            games.append(answer)
            break
        reader = slips.reader_of(bad, slips.mended(bad, answer), rules, warn)
        try:
            games = list(iter(reader.read, None)) or [_kept(bad)]
        except RecordError as error:
            bad = reader.pass_bad_game(error)
    for game in games:
        yield game
        _offer_to_save(screen, game)


def _show_board(screen: Screen, bad: BadGame, slip: slips.Slip) -> None:
    heading = msg("Game {number}, before {move}:", number=bad.error.game_number or 1, move=slip.typed[:40])
    screen.say(heading, "bold")
    screen.board(slip.game)
    screen.status(slip.game)


def _ask_for_help(screen: Screen, bad: BadGame, rules: Rules | None) -> Game | str:
    """A game, or text to read in place of the bad move."""
    slip = slips.slip_in(bad, rules)
    choices: list[tuple[Message | str, Game | Rules | str]] = [
        (msg("Read the whole game as {rules}", rules=str(other)), other) for other in slips.other_rules(bad)
    ]
    if slip:
        _show_board(screen, bad, slip)
        choices += [(move, move) for move in slip.near]
        choices += [(msg("Leave it out"), ""), (msg("Keep the game up to here"), _kept(bad))]
    if not choices:
        raise bad.error
    for cause in (*bad.doubts, bad.error):
        screen.error(cause)
    for number, (label, _) in enumerate(choices, start=1):
        screen.explain(label, label=f"{number:>3}. ")
    numbered = {str(number): choice for number, (_, choice) in enumerate(choices, start=1)}
    question = (
        msg("Type a number, or the move that was meant. Enter leaves.")
        if slip
        else msg("Type a number. Enter leaves.")
    )
    while text := _input(screen, question):
        choice = numbered.get(text.rstrip("."))
        if isinstance(choice, Rules):
            return slips.reread(bad, choice, warn) or ""
        if choice is not None:
            return choice
        if slip and not text.isdigit():
            return text
    raise refusal(bad)


def _kept(bad: BadGame) -> Game:
    assert bad.builder
    return bad.builder.before_slip()


def _offer_to_save(screen: Screen, game: Game) -> None:
    question = msg(
        "To save the mended game, type a file's name, or Enter for the usual folder. Ctrl-D saves nothing."
    )
    while (name := _input(screen, question)) is not None:
        try:
            path = GameFile().save(game, Path(name.strip("\"'")) if name else None)
        except (PearwoodError, OSError) as error:
            screen.error(error)
            continue
        screen.say(msg("The game is saved in {file}", file=str(path)))
        if not game.outcome:
            command = f"pearwood play --resume {shlex.quote(str(path))}"
            screen.say(msg("To go on: {command}", command=command))
        return


def _input(screen: Screen, question: Message) -> str | None:
    screen.explain(question)
    try:
        return input("> ").strip()
    except EOFError:
        print()
        return None
