"""The engine over the Universal Game Interface."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from math import log
from time import monotonic

from pearwood.compiled.native import MAX_MOVES
from pearwood.engine import MAX_HASH_MB, Engine
from pearwood.engine.levels import TOP_LEVEL, checked_level
from pearwood.engine.limits import MAX_DEPTH, MAX_THREADS, NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.engine.results import Score, SearchResult
from pearwood.engine.time_management import clock_budget
from pearwood.errors import PearwoodError, printable, quoted, whole_number
from pearwood.game import Game
from pearwood.values import DRAW

# The spin options: default, minimum and maximum.
_SPINS = {
    "Level": (TOP_LEVEL, 1, TOP_LEVEL),  # as every release has announced it; 0 and tenths are taken too
    "Threads": (1, 1, MAX_THREADS),
    "Hash": (16, 1, MAX_HASH_MB),
    "MultiPV": (1, 1, MAX_MOVES),
}
_GO_NUMBERS = ("p1time", "p2time", "p1inc", "p2inc", "movestogo", "movetime", "depth", "nodes")


@dataclass(frozen=True)
class _Go:
    """A search, with all that stood when it was asked for."""

    engine: Engine
    game: Game
    limits: dict[str, int]
    lines: int
    infinite: bool
    new_game: bool
    stop: threading.Event = field(default_factory=threading.Event)


class UgiSession:
    """Searches queue on a thread of their own, so `stop`, `isready` and `quit` are always heard."""

    def __init__(self, rules: str, write: Callable[[str], object]) -> None:
        self._game = Game(rules)
        self._default_rules = self._game.rules
        self._write = write
        self._writing = threading.Lock()
        self._options = {name: spin[0] for name, spin in _SPINS.items() if name != "Level"}
        self._level: float = TOP_LEVEL
        self._engine: Engine | None = None
        self._game_is_new = False
        self._thread = ThreadPoolExecutor(1, "pearwood-ugi")
        self._searches: dict[Future[None], _Go] = {}

    def run(self, lines: Iterable[str]) -> None:
        commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._identify,
            "isready": self._get_ready,
            "uginewgame": self._new_game,
            "setoption": self._set_option,
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self._finish_searches(at_once=True),
            "query": self._query,
        }
        try:
            for words in filter(None, map(str.split, lines)):
                if words[0] == "quit":
                    return
                try:
                    if words[0] not in commands:
                        raise PearwoodError(f"unknown command {quoted(words[0])}")
                    commands[words[0]](words[1:])
                except PearwoodError as error:
                    self._send(f"info string {error}")
            self._finish_searches()
        finally:
            self._finish_searches(at_once=True)
            self._thread.shutdown()

    def _send(self, line: str) -> None:
        with self._writing:
            self._write(printable(line))

    def _stop_searches(self, all_of_them: bool = False) -> None:
        """Ends those that would never end."""
        for go in self._searches.values():
            if all_of_them or go.infinite:
                go.stop.set()

    def _finish_searches(self, at_once: bool = False) -> None:
        self._stop_searches(at_once)
        for search in list(self._searches):
            search.result()
            del self._searches[search]

    def _get_ready(self, _: list[str]) -> None:
        if self._engine is None:
            try:
                self._current_engine().new_game(self._game.rules)
            except PearwoodError as error:
                self._send(f"info string {error}")
        self._send("readyok")

    def _current_engine(self) -> Engine:
        """It keeps its hash table from game to game, until an option changes."""
        if self._engine is None:
            options = self._options
            self._engine = Engine(self._level, threads=options["Threads"], hash_mb=options["Hash"])
        return self._engine

    def _identify(self, _: list[str]) -> None:
        self._send("id name Pearwood")
        self._send("id author the Pearwood authors")
        self._send(f"option name Variant type string default {self._default_rules}")
        for name, (default, least, most) in _SPINS.items():
            self._send(f"option name {name} type spin default {default} min {least} max {most}")
        self._send("ugiok")

    def _new_game(self, _: list[str]) -> None:
        self._stop_searches()
        self._game = Game(self._game.rules)
        self._game_is_new = True

    def _set_option(self, words: list[str]) -> None:
        if len(words) < 4 or (words[0], words[2]) != ("name", "value"):
            raise PearwoodError("write setoption name NAME value VALUE")
        names = ("Variant", *_SPINS)
        name = next((name for name in names if name.lower() == words[1].lower()), None)
        value = " ".join(words[3:])
        if name is None:
            raise PearwoodError(f"there is no option {quoted(words[1])}; there are {', '.join(names)}")
        if name == "Variant":
            before, self._game = self._game.rules, Game(value)
            if self._game.rules != before:
                self._engine = None
        elif name == "Level":
            self._level = _level(value)
            self._engine = None
        else:
            self._options[name] = whole_number(name, _number(name, value), *_SPINS[name][1:])
            self._engine = None

    def _set_position(self, words: list[str]) -> None:
        end = words.index("moves") if "moves" in words else len(words)
        if words[:end] == ["startpos"]:
            game = Game(self._game.rules)
        elif words[:1] == ["fen"]:
            game = Game(self._game.rules, " ".join(words[1:end]))
        else:
            raise PearwoodError("write position startpos or position fen TEXT, and then any moves")
        for move in words[end + 1 :]:
            try:
                game.play(move)
            except PearwoodError as error:
                raise PearwoodError(f"{quoted(move)}: {error}; the position is unchanged") from None
        self._game = game

    def _query(self, words: list[str]) -> None:
        outcome = self._game.outcome
        answers = {
            "gameover": str(outcome is not None).lower(),
            "p1turn": str(self._game.turn == "light").lower(),
            "result": {"1-0": "p1win", "0-1": "p2win", DRAW: "draw"}[outcome.result] if outcome else "none",
        }
        if len(words) != 1 or words[0] not in answers:
            raise PearwoodError(f"query one of {', '.join(answers)}")
        self._send(f"response {answers[words[0]]}")

    def _go(self, words: list[str]) -> None:
        limits = _go_limits([word for word in words if word != "infinite"])
        lines, infinite = self._options["MultiPV"], "infinite" in words
        go = _Go(self._current_engine(), self._game, limits, lines, infinite, self._game_is_new)
        self._game_is_new = False
        self._stop_searches()
        self._searches = {search: kept for search, kept in self._searches.items() if not search.done()}
        self._searches[self._thread.submit(self._search_and_answer, go)] = go

    def _search_and_answer(self, go: _Go) -> None:
        engine, game, limits = go.engine, go.game, go.limits
        began = monotonic()
        seconds = max(limits["movetime"], 1) / 1000 if "movetime" in limits else None
        last_start = NO_TIME_LIMIT
        me = "p1" if game.turn == "light" else "p2"
        if go.infinite:
            seconds = NO_TIME_LIMIT
        elif f"{me}time" in limits:
            left, increment = limits[f"{me}time"] / 1000, limits.get(f"{me}inc", 0) / 1000
            budget = clock_budget(left, increment, limits.get("movestogo", 25))
            seconds = min(seconds or NO_TIME_LIMIT, budget)
            last_start = seconds / 2 if len(game.legal_moves()) > 1 else 0

        def report(found: SearchResult) -> None:
            self._report(found)
            if monotonic() - began >= last_start:
                engine.stop()

        move = "none"
        try:
            if go.new_game:
                engine.new_game(game.rules)
            nodes, depth = limits.get("nodes"), limits.get("depth")
            found = engine.search(game, seconds, nodes, depth, lines=go.lines, stop=go.stop, report=report)
            self._report(found)
            move = found.move
        except PearwoodError as error:
            self._send(f"info string {error}")
        if go.infinite:
            go.stop.wait()
        self._send(f"bestmove {move}")

    def _report(self, found: SearchResult) -> None:
        speed = found.nodes / max(found.seconds, 1e-6)
        effort = f"nodes {found.nodes} nps {speed:.0f} time {1000 * found.seconds:.0f}"
        for place, variation in enumerate(found.variations, start=1):
            score, line = _ugi_score(variation.score), " ".join(variation.line)
            self._send(f"info depth {found.depth} multipv {place} score {score} {effort} pv {line}")


def _ugi_score(score: Score) -> str:
    if score.win_in is None:
        chance = min(max(score.chance, 1e-9), 1 - 1e-9)
        return f"cp {round(100 * log(chance / (1 - chance)))}"
    moves = (abs(score.win_in) + 1) // 2
    return f"mate {moves if score.win_in > 0 else -moves}"


def _go_limits(words: list[str]) -> dict[str, int]:
    limits = {}
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in _GO_NUMBERS:
            raise PearwoodError(f"go takes infinite, {', '.join(_GO_NUMBERS)}; not {quoted(name)}")
        # A clock that has run out, or a depth beyond ours, is still a request for a move.
        least = 1 if name in ("depth", "nodes") else 0
        limits[name] = max(least, min(_number(name, value), MAX_DEPTH if name == "depth" else NO_NODE_LIMIT))
    return limits


def _level(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        raise PearwoodError(f"Level takes a number, not {quoted(text)}") from None
    return checked_level(number)


def _number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise PearwoodError(f"{name} takes a whole number, not {quoted(text)}") from None
