"""A `ugi:COMMAND` player."""

import os
import shlex
from contextlib import suppress
from math import tanh
from time import monotonic

from pearwood.arena.errors import LoadError, PlayerError
from pearwood.arena.player import LOAD_SECONDS, Choice, ComputerPlayer
from pearwood.arena.process import PlayerProcess
from pearwood.arena.time_control import Budget
from pearwood.engine import Score
from pearwood.engine.levels import FULL_STRENGTH_SECONDS
from pearwood.errors import PearwoodError, quoted
from pearwood.game import Game
from pearwood.registry import start_position
from pearwood.values import Player


def split_command(text: str, windows: bool = os.name == "nt") -> list[str]:
    """As the system's shell would. On Windows a backslash or an apostrophe is part of a path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise PearwoodError(f"cannot read the command of {quoted(f'ugi:{text}')}: {error}") from None
    if not words:
        raise PearwoodError("give a command after ugi:")
    return words


class UgiPlayer(ComputerPlayer):
    def __init__(self, command: str, timeout: float | None) -> None:
        self._command = split_command(command)
        self._start_seconds = timeout or LOAD_SECONDS
        self._has_variants = False
        self._variant: str | None = None

    def start(self, game: Game, seed: int) -> None:
        if self.process and self.process.alive:
            return self._new_game(game)
        self.close()
        self.process = PlayerProcess(self._command, "quit")
        self._has_variants, self._variant = False, None
        try:
            self._request("ugi", "ugiok", self._start_seconds)
            self._new_game(game)
        except PlayerError as error:
            raise LoadError(f"it {error}") from None

    def _new_game(self, game: Game) -> None:
        assert self.process
        if self._has_variants and self._variant != str(game.rules):
            self._variant = str(game.rules)
            self.process.send(f"setoption name Variant value {self._variant}")
        self.process.send("uginewgame")
        self._request("isready", "readyok", self._start_seconds)

    def _propose(self, game: Game, budget: Budget) -> Choice:
        assert self.process
        start = "startpos" if game.start == start_position(game.rules, None) else f"fen {game.start}"
        self.process.send(" ".join(["position", start, *(["moves", *game.moves] if game.ply_count else [])]))
        answer, info = self._request(_go(game.turn, budget), "bestmove", budget.patience)
        return Choice(" ".join(answer[1:2]), _score(game.turn, info))

    def _request(self, command: str, answer: str, seconds: float) -> tuple[list[str], list[str]]:
        """The words of the answer, and of the last line before it that scores the best move."""
        assert self.process
        deadline = monotonic() + seconds
        self.process.send(command)
        info: list[str] = []
        while (words := self.process.receive(deadline, answer).split())[:1] != [answer]:
            if words[:3] == ["option", "name", "Variant"]:
                self._has_variants = True
            elif words[:1] == ["info"] and "score" in words and "string" not in words:
                info = words if _after("multipv", words) in (None, "1") else info
        return words, info


def _go(turn: Player, budget: Budget) -> str:
    go = "go"
    if budget.clock and budget.their_clock:
        clocks = [budget.clock, budget.their_clock]
        p1, p2 = ([round(1000 * part) for part in clock] for clock in clocks[:: 1 if turn == "light" else -1])
        go += f" p1time {p1[0]} p2time {p2[0]} p1inc {p1[1]} p2inc {p2[1]}"
    elif budget.seconds or not budget.nodes:
        go += f" movetime {max(1, round(1000 * (budget.seconds or FULL_STRENGTH_SECONDS)))}"
    return f"{go} nodes {budget.nodes}" if budget.nodes else go


def _score(turn: Player, info: list[str]) -> Score | None:
    """`cp` is taken as our own engine means it: 100 times the log-odds."""
    with suppress(ValueError, OverflowError):
        if centipawns := _after("cp", info):
            return Score(turn, (1 + tanh(int(centipawns) / 200)) / 2)
        if moves := int(_after("mate", info) or 0):
            return Score(turn, float(moves > 0), 2 * moves - (moves > 0))
    return None


def _after(name: str, words: list[str]) -> str | None:
    return words[words.index(name) + 1] if name in words[:-1] else None
