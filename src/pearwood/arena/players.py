"""Players by name: `random`, `level0` to `level8` in tenths, `ugi:COMMAND` and `python:module:callable`.

The last two run code, so a name must come from the command line, never from a request or a record.
"""

import json
import os
import random
import re
import shlex
import sys
from abc import ABC, abstractmethod
from time import monotonic
from typing import Any

from pearwood.arena.process import PlayerError, PlayerProcess
from pearwood.engine import Engine
from pearwood.engine.levels import FULL_STRENGTH_SECONDS, level_name, parse_level
from pearwood.errors import MoveError, PearwoodError, quoted
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.registry import DEFINITION_MODULES, start_position
from pearwood.values import Move

_IMPORT_SECONDS = 60.0  # a player may load a large framework


class ComputerPlayer(ABC):
    def __init__(self, name: str) -> None:
        self.name = name

    def choose(self, game: Game) -> Move:
        """A legal move, or a PlayerError."""
        text = self._propose(game)
        try:
            return game.preview(text).move
        except MoveError as error:
            raise PlayerError(f"made the illegal move {quoted(text)}: {error}") from None

    @abstractmethod
    def _propose(self, game: Game) -> str: ...

    def close(self) -> None:  # noqa: B027  # most players hold nothing
        """Ends any program that the player started."""


def open_player(
    spec: str,
    seed: int | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    timeout: float | None = None,
) -> ComputerPlayer:
    """`seconds` and `nodes` limit each move. An outside player that takes `timeout` has hung."""
    if timeout is None:
        timeout = 20.0 if seconds is None else 5 + 2 * seconds
    kind, _, rest = spec.partition(":")
    if spec.lower() == "random":
        return _RandomPlayer(seed)
    if (level := parse_level(spec.lower())) is not None:
        return _EnginePlayer(level, seed, seconds, nodes)
    if kind == "ugi":
        return _UgiPlayer(spec, seconds, nodes, timeout)
    if kind == "python" and re.fullmatch(r"[\w.]+:[\w.]+", rest):
        return _PythonPlayer(spec, seed, timeout)
    raise PearwoodError(
        msg(
            "{text} is not a player; choose random, level0 to level8, ugi:COMMAND or python:module:callable",
            text=quoted(spec),
        )
    )


class _RandomPlayer(ComputerPlayer):
    def __init__(self, seed: int | None) -> None:
        super().__init__("random")
        self._rng = random.Random(seed)

    def _propose(self, game: Game) -> str:
        return self._rng.choice(game.legal_moves())


class _EnginePlayer(ComputerPlayer):
    def __init__(self, level: float, seed: int | None, seconds: float | None, nodes: int | None) -> None:
        super().__init__(level_name(level))
        self._engine = Engine(level, seed)
        self._seconds = seconds
        self._nodes = nodes

    def _propose(self, game: Game) -> str:
        moves = game.legal_moves()
        return moves[0] if len(moves) == 1 else self._engine.search(game, self._seconds, self._nodes).move


class _UgiPlayer(ComputerPlayer):
    def __init__(self, spec: str, seconds: float | None, nodes: int | None, timeout: float) -> None:
        super().__init__(spec)
        try:
            command = shlex.split(spec.removeprefix("ugi:"), posix=os.name != "nt")
        except ValueError as error:
            raise PearwoodError(f"cannot read the command of {quoted(spec)}: {error}") from None
        if not command:
            raise PearwoodError("give a command after ugi:")
        self._go = "go"
        if seconds or not nodes:
            self._go += f" movetime {max(1, round(1000 * (seconds or FULL_STRENGTH_SECONDS)))}"
        if nodes:
            self._go += f" nodes {nodes}"
        self._timeout = timeout
        self._initialised = False
        self._process = PlayerProcess(command)

    def _propose(self, game: Game) -> str:
        if not self._initialised:
            self._handshake(game)
        start = "startpos" if game.start == start_position(game.rules, None) else f"fen {game.start}"
        self._process.send(" ".join(["position", start, *(["moves", *game.moves] if game.moves else [])]))
        return " ".join(self._request(self._go, "bestmove")[-1][1:2])

    def _handshake(self, game: Game) -> None:
        if ["option", "name", "Variant"] in [words[:3] for words in self._request("ugi", "ugiok")]:
            self._process.send(f"setoption name Variant value {game.rules}")
        self._process.send("uginewgame")
        self._request("isready", "readyok")
        self._initialised = True

    def _request(self, command: str, answer: str) -> list[list[str]]:
        """The words of the options that the engine lists before it answers, and then of the answer."""
        deadline = monotonic() + self._timeout
        self._process.send(command)
        lines: list[list[str]] = []
        while (words := self._process.receive(deadline, answer).split())[:1] != [answer]:
            if words[:1] == ["option"] and len(lines) < 1000:
                lines.append(words)
        return [*lines, words]

    def close(self) -> None:
        self._process.send("quit")
        self._process.close()


class _PythonPlayer(ComputerPlayer):
    def __init__(self, spec: str, seed: int | None, timeout: float) -> None:
        super().__init__(spec)
        self._timeout = timeout
        seed = random.getrandbits(64) if seed is None else seed
        arguments = [*spec.split(":")[1:], str(seed)]
        self._process = PlayerProcess([sys.executable, "-m", "pearwood.arena.python_player", *arguments])
        try:
            self._receive("ready", max(timeout, _IMPORT_SECONDS))
        except PlayerError as error:
            self.close()
            raise PearwoodError(f"cannot load {spec}: it {error}") from None

    def _propose(self, game: Game) -> str:
        request = {"rules": str(game.rules), "start": str(game.start), "moves": game.moves}
        self._process.send(json.dumps(request | {"module": DEFINITION_MODULES[game.rules.game]}))
        return str(self._receive("move", self._timeout))

    def _receive(self, field: str, seconds: float) -> Any:
        deadline = monotonic() + seconds
        # Python's start-up files can print before python_player takes over the pipe.
        while not (line := self._process.receive(deadline, field)).startswith(('{"error":', f'{{"{field}":')):
            pass
        answer = json.loads(line)
        if "error" in answer:
            raise PlayerError(f"crashed with {answer['error']}")
        return answer[field]

    def close(self) -> None:
        self._process.close()
