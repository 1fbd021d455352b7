"""A match's schedule, and the playing of one of its games."""

import hashlib
import random
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import astuple, dataclass
from itertools import combinations
from typing import NamedTuple

from pearwood.arena.players import ComputerPlayer, open_player
from pearwood.engine.levels import TOP_LEVEL, parse_level
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.values import PLAYERS, WIN_FOR, Player, other

DEFAULT_SECONDS = 0.1
CUT_OFF = "cut-off"


class Fixture(NamedTuple):
    """Game `number` between two players. Games 2n and 2n + 1 share an opening; `first` is light in 2n."""

    number: int
    first: int
    second: int

    @property
    def seats(self) -> tuple[int, int]:
        return (self.second, self.first) if self.number % 2 else (self.first, self.second)

    def __str__(self) -> str:
        return f"{self.first + 1}.{self.second + 1}.{self.number + 1}"


@dataclass(frozen=True)
class Match:
    """Everything that decides how a match's games go. A new field would change every `fingerprint`."""

    rules: str
    players: tuple[str, ...]
    seed: int = 1
    seconds: float | None = None
    nodes: int | None = None
    opening_plies: int = 4
    max_plies: int = 1000
    timeout: float | None = None

    @property
    def names(self) -> list[str]:
        """The players' names, numbered where one appears twice."""
        return [
            f"{spec}#{self.players[: at + 1].count(spec)}" if spec in self.players[:at] else spec
            for at, spec in enumerate(self.players)
        ]

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(repr(astuple(self)).encode(errors="replace")).hexdigest()[:16]

    def fixtures(self, games: int) -> Iterator[Fixture]:
        """`games` for every two players, in an order that keeps an unfinished match fair."""
        for pair in range(0, games, 2):
            for first, second in combinations(range(len(self.players)), 2):
                yield from (Fixture(number, first, second) for number in range(pair, min(pair + 2, games)))

    def open_player(self, index: int, seed: int) -> ComputerPlayer:
        spec, seconds = self.players[index], self.seconds
        limited_by_nodes = self.nodes is not None or parse_level(spec.lower()) not in (None, TOP_LEVEL)
        if seconds is None and not limited_by_nodes:
            seconds = DEFAULT_SECONDS
        return open_player(spec, seed, seconds, self.nodes, self.timeout)

    def opening(self, pair: int) -> Game:
        """Random moves, none of which ends the game."""
        rng = random.Random(f"{self.seed} opening {pair}")
        game = Game(self.rules)
        for _ in range(self.opening_plies):
            if moves := [move for move in sorted(game.legal_moves()) if not game.preview(move).outcome]:
                game.play(rng.choice(moves))
        return game


def play_fixture(match: Match, fixture: Fixture) -> Game:
    """The finished game, with the tags by which a match is resumed."""
    game = match.opening(fixture.number // 2)
    names = [match.names[seat] for seat in fixture.seats]
    game.tags |= {"Match": match.fingerprint, "Round": str(fixture), "Light": names[0], "Dark": names[1]}
    rng = random.Random(f"{match.seed} game {fixture}")
    seated: dict[Player, ComputerPlayer] = {}
    with ExitStack() as stack:
        while not game.outcome and game.ply_count < match.max_plies:
            side = PLAYERS.index(game.turn)
            try:
                if game.turn not in seated:
                    player = match.open_player(fixture.seats[side], rng.getrandbits(32))
                    seated[game.turn] = stack.enter_context(closing(player))
                move = seated[game.turn].choose(game)
            except PearwoodError as error:
                game.tags["Forfeit"] = f"{names[side]} {error}"
                game.end(WIN_FOR[other(game.turn)], "forfeit")
            else:
                game.play(move)
    if not game.outcome:
        game.tags["Termination"] = CUT_OFF
    return game
