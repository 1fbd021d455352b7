"""What a person can type during a game."""

import io
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from pearwood.cli.language import current_language, render
from pearwood.cli.saving import GameFile
from pearwood.cli.screen import Screen
from pearwood.cli.words import Words
from pearwood.coach.evaluation import affordable, evaluate
from pearwood.coach.hints import HINT_NODES, advise
from pearwood.definition import definition_of
from pearwood.definition.rulebook import plain_paragraphs
from pearwood.errors import PearwoodError, UnreadableMoveError, message_of
from pearwood.game import Game
from pearwood.messages import all_of, joined, msg, sentences
from pearwood.values import PASS_MOVE, PLAYER_NAMES, Player, game_over


def prepare_input() -> bool:
    """Returns whether a person is typing."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    interactive = bool(sys.stdin) and sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401 (gives input() line editing and history)
    return interactive


class Prompt:
    def __init__(self, game: Game, humans: Sequence[Player], file: GameFile, screen: Screen) -> None:
        self._game = game
        self._humans = humans
        self._file = file
        self._screen = screen
        self._words = Words(current_language.get())
        self._queries: dict[str, Callable[[], None]] = {
            "moves": self._moves,
            "hint": self._hint,
            "board": self._board,
            "rules": self._rules,
            "help": self._help,
        }
        self._interactive = prepare_input()

    def take_turn(self) -> bool:
        """Answers until the game has changed. False when the person leaves."""
        game = self._game
        if game.outcome:
            self._screen.say(msg("Press Enter to leave, or type undo or save FILE."))
        while (text := self._read()) is not None:
            word, _, rest = text.partition(" ")
            command = self._words.command(word)
            try:
                if command == "quit" or (game.outcome and not command):
                    break
                if command == "save":
                    name = rest.strip().strip("\"'")
                    path = self._file.save(game, Path(name) if name else None)
                    self._screen.say(msg("Saved in {file}", file=str(path)))
                elif command and rest:
                    raise PearwoodError(msg("type {word} by itself", word=word.lower()))
                elif command in self._queries:
                    self._queries[command]()
                elif word:
                    self._change(command, text)
                    return True
            except BrokenPipeError:
                raise
            except (PearwoodError, OSError) as error:
                self._screen.error(error)
        return False

    def _read(self) -> str | None:
        prompt = "> " if self._game.outcome else f"{render(PLAYER_NAMES[self._game.turn])}> "
        try:
            text = input(prompt) if sys.stdin else None
        except EOFError:
            text = None
        if text is None:
            print()
            return None
        if not (self._interactive and sys.stdout.isatty()):
            self._screen.say(text[:200])  # a transcript shows what was typed
        return text.replace("\ufeff", "").replace("\t", " ").strip()

    def _change(self, command: str | None, text: str) -> None:
        if command == "undo":
            self._undo()
        elif command == "resign":
            self._game.resign()
        else:
            try:
                self._game.play(text)
            except UnreadableMoveError as error:
                near = self._words.nearest(text.partition(" ")[0])
                advice = (
                    msg("Did you mean {word}?", word=near) if near else msg("Type moves or help for more.")
                )
                raise UnreadableMoveError(joined(". ", [message_of(error), advice])) from error

    def _undo(self) -> None:
        plies = self._game.plies
        chosen = [at for at, ply in enumerate(plies) if ply.player in self._humans and ply.move != PASS_MOVE]
        if not chosen:
            raise PearwoodError(msg("you have no move to take back"))
        taken = [self._game.undo() for _ in plies[chosen[-1] :]]
        self._screen.say(msg("Took back {moves}.", moves=all_of(taken[::-1])))

    def _moves(self) -> None:
        self._require_play()
        # Moves start with the tile or the die that makes them, so this gives each a line.
        for _, moves in groupby(sorted(self._game.legal_moves()), key=lambda move: move[:2]):
            self._screen.explain("  ".join(moves))

    def _hint(self) -> None:
        self._require_play()
        evaluation = evaluate(self._game, affordable(HINT_NODES))
        advice = advise(self._game, evaluation)
        self._screen.explain(sentences(msg("Try {move}.", move=advice.move), advice.explanation))
        self._screen.say(msg("Outlook: {score}.", score=evaluation.describe()))

    def _board(self) -> None:
        self._screen.board(self._game, self._humans[0])
        self._screen.say(msg("Position: {position}", position=str(self._game.position)))

    def _rules(self) -> None:
        book = definition_of(self._game.rules).rulebook(self._game.rules)
        for paragraph in plain_paragraphs(book, current_language.get()):
            self._screen.explain(paragraph)
            self._screen.say()

    def _help(self) -> None:
        self._screen.explain(self._game.rules.view().legend)
        for line in self._words.help():
            self._screen.say(line)

    def _require_play(self) -> None:
        if self._game.outcome:
            raise PearwoodError(game_over(self._game.outcome))
