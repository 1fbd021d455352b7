"""The terminal's output. Text goes out as text: never as markup, and never with control characters."""

import textwrap

from rich.console import Console
from rich.text import Text

from pearwood import wording
from pearwood.cli.language import current_language, for_terminal, render
from pearwood.drawing.view import Style
from pearwood.errors import message_of
from pearwood.game import Game, Ply
from pearwood.messages import Message, msg
from pearwood.values import PLAYER_NAMES, Player

_STYLES: dict[Style, str] = {
    "light": "bold color(16) on color(223)",
    "dark": "bold color(231) on color(94)",
    "plain": "",
    "faint": "dim",
    "marked": "bold green",
}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit by itself


class Screen:
    def __init__(self, count_yourself: bool = False) -> None:
        self._console = _Console()
        self._count_yourself = count_yourself

    def say(self, text: Message | str = "", style: str = "") -> None:
        """One line, left whole so that a path or a command in it can be copied."""
        self._console.print(Text(for_terminal(text), style), soft_wrap=True)

    def explain(self, text: Message | str, style: str = "", label: str = "") -> None:
        """A paragraph, wrapped to the terminal and indented under its label."""
        width = max(20, min(self._console.width - 1, 100))
        wrapper = textwrap.TextWrapper(
            width, label, " " * len(label), break_long_words=False, break_on_hyphens=False
        )
        for line in wrapper.wrap(for_terminal(text)):
            self.say(line, style)

    def error(self, error: Exception) -> None:
        self.explain(message_of(error), "yellow")

    def board(self, game: Game, seat: Player = "light") -> None:
        self.say()
        view, with_sums = game.rules.view(), bool(game.outcome) or not self._count_yourself
        for line in view.board(game.position, game.last_events, seat, current_language.get(), with_sums):
            text = Text.assemble(*((words, _STYLES[style]) for words, style in line))
            text.rstrip()
            self._console.print(text, soft_wrap=True)
        self.say()

    def status(self, game: Game, style: str = "") -> None:
        self.explain(wording.status(game.position, game.outcome, game.occurrences), style)

    def ply(self, ply: Ply, number: int) -> None:
        """A move and what it did."""
        first, *more = ply.before.rules.view().tell(ply.events) or [msg("There is no move.")]
        names = {player: render(name) for player, name in PLAYER_NAMES.items()}
        name = names[ply.player].ljust(max(map(len, names.values())))
        self.explain(f"{name} {ply.move}: {render(first)}", label=f"{number:>3}. ")
        for line in more:
            self.explain(line, label=" " * 5)
