"""A game at the terminal: whose turn it is, what is shown, and keeping the game whatever happens."""

import shlex
from collections.abc import Mapping
from contextlib import suppress

from pearwood.arena.errors import PlayerError
from pearwood.arena.player import ComputerPlayer
from pearwood.arena.time_control import Budget
from pearwood.cli.language import render
from pearwood.cli.output import print_utf8
from pearwood.cli.prompt import Prompt
from pearwood.cli.saving import GameFile
from pearwood.cli.screen import Screen
from pearwood.cli.signals import signals_as_interrupts
from pearwood.definition import definition_of
from pearwood.definition.head_start import SIZE_NAMES
from pearwood.engine.levels import level_text, parse_level
from pearwood.errors import PearwoodError
from pearwood.game import MAX_PLIES, Game, Ply
from pearwood.messages import Message, joined, msg, sentences
from pearwood.values import PASS_MOVE, PLAYER_NAMES, PLAYERS, Player


class TerminalSession:
    def __init__(
        self,
        game: Game,
        computers: Mapping[Player, ComputerPlayer],
        budget: Budget,
        file: GameFile,
        screen: Screen,
        max_plies: int,
    ) -> None:
        self._game = game
        self._computers = computers
        self._budget = budget
        self._humans = [side for side in PLAYERS if side not in computers]
        self._file = file
        self._max_plies = max_plies
        self._screen = screen
        self._prompt = Prompt(game, self._humans, file, self._screen)
        self._plies_shown = max(0, game.ply_count - 1)

    def run(self) -> None:
        after = ""
        with signals_as_interrupts():
            try:
                self._welcome()
                self._play()
            except KeyboardInterrupt:
                after = "\n"  # the terminal has echoed ^C
                raise
            finally:
                self._save_on_exit(after)

    def _welcome(self) -> None:
        game, screen = self._game, self._screen
        switches = "" if str(game.rules) == game.rules.game else f" ({game.rules})"
        light, dark = (_name(game.tags[side]) for side in ("Light", "Dark"))
        title = game.rules.title + switches
        screen.say(
            msg("{game}: {light} (light) against {dark} (dark)", game=title, light=light, dark=dark), "bold"
        )
        if found := definition_of(game.rules).head_start_in(game.start):
            head_start, player = found
            who = msg(
                "Head start ({size}): {name}", size=SIZE_NAMES[head_start.size], name=PLAYER_NAMES[player]
            )
            screen.say(joined(". ", [who, head_start.description]))
        if self._humans:
            screen.explain(definition_of(game.rules).rulebook(game.rules).aim)
            screen.explain(sentences(game.rules.view().legend, msg("New here? Type rules or help.")))

    def _play(self) -> None:
        game = self._game
        game.tags.pop("Termination", None)  # a game that was cut off goes on
        while True:
            stopped = not self._play_unattended()
            self._show_position()
            if stopped or not self._humans:
                return
            if game.moves:
                with suppress(OSError, PearwoodError):  # tried again at the end, where a failure is told
                    self._file.save(game)
            if not self._prompt.take_turn():
                return
            self._plies_shown = min(self._plies_shown, game.ply_count)

    def _play_unattended(self) -> bool:
        """Plays until a human has a choice or the game ends. False if it was cut off."""
        game = self._game
        limit = min(game.ply_count + self._max_plies, MAX_PLIES)
        for ply in game.plies[self._plies_shown :]:
            self._show_ply(ply)
        while True:
            forced = game.legal_moves() == [PASS_MOVE]
            if game.outcome or (game.turn in self._humans and not forced):
                return True
            if game.ply_count >= limit:
                game.tags["Termination"] = "cut-off"
                return False
            self._show_ply(game.play(PASS_MOVE if forced else self._computers_move()))

    def _computers_move(self) -> str:
        game = self._game
        try:
            return self._computers[game.turn].choose(game, self._budget).move
        except PlayerError as error:
            raise PearwoodError(f"{game.turn} ({game.tags[game.turn.title()]}) {error}") from error

    def _show_ply(self, ply: Ply) -> None:
        self._screen.ply(ply, self._game.move_number(self._plies_shown))
        self._plies_shown += 1

    def _show_position(self) -> None:
        game = self._game
        self._screen.board(game, self._humans[0] if self._humans else "light")
        if "Termination" in game.tags:
            last = game.move_number(game.ply_count - 1)
            self._screen.say(msg("Cut off at move {number}, with no result.", number=last), "bold")
        else:
            self._screen.status(game, "bold" if game.outcome else "")

    def _save_on_exit(self, after: str) -> None:
        """Saves before it prints, since the terminal may be gone."""
        game, screen = self._game, self._screen
        if not (game.moves or game.outcome or self._file.path):
            print(after + render(msg("No move was played, so there is nothing to save.")))
            return
        failure = None
        try:
            try:
                path = self._file.save(game)
            except (OSError, PearwoodError) as error:
                failure = error
                path = self._file.save_anew(game)
        except OSError as error:
            print(after + render(msg("The game cannot be saved, so here is its record:")), end="\n\n")
            print_utf8(game.record())
            raise error from None
        print(end=after)
        if failure:
            screen.error(failure)
        screen.say(msg("The game is saved in {file}", file=str(path)))
        if not game.outcome:
            command = f"pearwood play --resume {shlex.quote(str(path))}"
            screen.say(msg("To go on: {command}", command=command))


def _name(tag: str) -> Message | str:
    if (level := parse_level(tag)) is not None:
        return msg("Computer {level}", level=level_text(level))
    return {"human": msg("human"), "random": msg("random")}.get(tag, tag)
