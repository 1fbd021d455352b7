"""A `python:module:callable` or `python:file.py:callable` player. python_host.py is its other end."""

import json
import sys
from time import monotonic
from typing import Any

from pearwood.arena.errors import LoadError, PlayerError
from pearwood.arena.player import LOAD_SECONDS, Choice, ComputerPlayer
from pearwood.arena.process import PlayerProcess
from pearwood.arena.time_control import Budget
from pearwood.engine import Score
from pearwood.game import Game
from pearwood.registry import DEFINITION_MODULES
from pearwood.values import Move


class PythonPlayer(ComputerPlayer):
    def __init__(self, source: str, name: str, timeout: float | None, load_seed: int) -> None:
        self._arguments = [source, name, str(load_seed)]
        self._start_seconds = max(timeout or 0, LOAD_SECONDS)
        self._sent: list[Move] = []

    def start(self, game: Game, seed: int) -> None:
        if not (self.process and self.process.alive):
            self._load()
        module, self._sent = DEFINITION_MODULES[game.rules.game], []
        request = {"module": module, "rules": str(game.rules), "start": str(game.start), "seed": str(seed)}
        self._request(request, "ready", self._start_seconds)

    def _load(self) -> None:
        self.close()
        self.process = PlayerProcess(
            [sys.executable, "-P", "-m", "pearwood.arena.python_host", *self._arguments]
        )
        try:
            answer = self._receive("ready", self._start_seconds)
        except PlayerError as error:
            raise LoadError(f"it {error}") from None
        if "error" in answer:
            self.close()
            raise LoadError(answer["error"], "missing" in answer)

    def _propose(self, game: Game, budget: Budget) -> Choice:
        moves, keep = game.moves, len(self._sent)
        if moves[:keep] != self._sent:  # after an undo
            keep = 0
        self._sent = moves
        request = {
            "keep": keep,
            "moves": moves[keep:],
            "budget": [budget.seconds, budget.nodes, budget.clock],
        }
        answer = self._request(request, "move", budget.patience)
        return Choice(answer["move"], answer["score"] and Score(*answer["score"]))

    def _request(self, request: dict[str, Any], field: str, seconds: float) -> dict[str, Any]:
        assert self.process
        self.process.send(json.dumps(request))
        answer = self._receive(field, seconds)
        if "error" in answer:
            raise PlayerError(f"crashed with {answer['error']}")
        return answer

    def _receive(self, field: str, seconds: float) -> dict[str, Any]:
        assert self.process
        deadline = monotonic() + seconds
        # Python's start-up files can print before python_host takes over the pipe.
        while not (line := self.process.receive(deadline, field)).startswith(('{"error":', f'{{"{field}":')):
            pass
        answer: dict[str, Any] = json.loads(line)
        return answer
