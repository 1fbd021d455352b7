"""What a person can type during a game."""

import difflib
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from pearwood.cli.saving import GameFile
from pearwood.cli.screen import Screen
from pearwood.coach.evaluation import affordable, evaluate
from pearwood.coach.hints import HINT_NODES, advise
from pearwood.definition import definition_of
from pearwood.definition.rulebook import plain_paragraphs
from pearwood.errors import PearwoodError, UnreadableMoveError
from pearwood.game import Game
from pearwood.values import PASS_MOVE, Player

_HELP = {
    "moves": "list your legal moves",
    "hint": "ask the engine for a move, and why",
    "undo": "take back your last move, and the reply to it",
    "board": "show the board again, with its position text",
    "rules": "the rules in short",
    "save": "save now; save FILE chooses the file",
    "resign": "give up the game",
    "quit": "save and leave, as Ctrl-C and Ctrl-D do",
    "help": "this list",
}
_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo"}


class Prompt:
    def __init__(self, game: Game, humans: Sequence[Player], file: GameFile, screen: Screen) -> None:
        self._game = game
        self._humans = humans
        self._file = file
        self._screen = screen
        self._queries: dict[str, Callable[[], None]] = {
            "moves": self._moves,
            "hint": self._hint,
            "board": self._board,
            "rules": self._rules,
            "help": self._help,
        }
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._interactive = bool(sys.stdin) and sys.stdin.isatty()
        if self._interactive:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() line editing and history)

    def take_turn(self) -> bool:
        """Answers until the game has changed. False when the person leaves."""
        game = self._game
        if game.outcome:
            self._screen.say("Press Enter to leave, or type undo or save FILE.")
        while (text := self._read()) is not None:
            word, _, rest = text.partition(" ")
            word = _ALIASES.get(word.lower(), word.lower())
            try:
                if word == "quit" or (game.outcome and word not in _HELP):
                    break
                if word == "save":
                    name = rest.strip().strip("\"'")
                    self._screen.say(f"Saved in {self._file.save(game, Path(name) if name else None)}")
                elif word in _HELP and rest:
                    raise PearwoodError(f"type {word} by itself")
                elif word in self._queries:
                    self._queries[word]()
                elif word:
                    self._change(word, text)
                    return True
            except BrokenPipeError:
                raise
            except (PearwoodError, OSError) as error:
                self._screen.error(error)
        return False

    def _read(self) -> str | None:
        prompt = "> " if self._game.outcome else f"{self._game.turn}> "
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

    def _change(self, word: str, text: str) -> None:
        if word == "undo":
            self._undo()
        elif word == "resign":
            self._game.resign()
        else:
            try:
                self._game.play(text)
            except UnreadableMoveError as error:
                near = difflib.get_close_matches(word[:20], _HELP, n=1)
                advice = f"Did you mean {near[0]}?" if near else "Type moves or help for more."
                raise UnreadableMoveError(f"{error}. {advice}") from error

    def _undo(self) -> None:
        plies = self._game.plies
        chosen = [at for at, ply in enumerate(plies) if ply.player in self._humans and ply.move != PASS_MOVE]
        if not chosen:
            raise PearwoodError("you have no move to take back")
        taken = [self._game.undo() for _ in plies[chosen[-1] :]]
        self._screen.say(f"Took back {' and '.join(taken[::-1])}.")

    def _moves(self) -> None:
        self._require_play()
        # Moves start with the tile or the die that makes them, so this gives each a line.
        for _, moves in groupby(sorted(self._game.legal_moves()), key=lambda move: move[:2]):
            self._screen.explain("  ".join(moves))

    def _hint(self) -> None:
        self._require_play()
        evaluation = evaluate(self._game, affordable(HINT_NODES))
        advice = advise(self._game, evaluation)
        self._screen.explain(f"Try {advice.move}: it {advice.reason}.")
        plies = " ply" if len(evaluation.line) == 1 else " plies"
        suffix = plies if evaluation.winner else "" if evaluation.proven else " to win"
        self._screen.say(f"Outlook: {evaluation}{suffix}.")

    def _board(self) -> None:
        self._screen.board(self._game, self._humans[0])
        self._screen.say(f"Position: {self._game.position}")

    def _rules(self) -> None:
        book = definition_of(self._game.rules).rulebook(self._game.rules)
        for paragraph in plain_paragraphs(book):
            self._screen.explain(paragraph)
            self._screen.say()

    def _help(self) -> None:
        self._screen.explain(self._game.rules.view().legend)
        for name, does in _HELP.items():
            self._screen.say(f"  {name:<8}{does}")

    def _require_play(self) -> None:
        if self._game.outcome:
            raise PearwoodError(f"the game is over: {self._game.outcome}")
