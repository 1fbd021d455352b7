"""The engine over the Universal Game Interface."""

import threading
from collections.abc import Callable, Iterable
from math import log
from time import monotonic

from pearwood.compiled.native import MAX_MOVES
from pearwood.engine import MAX_HASH_MB, Engine
from pearwood.engine.levels import TOP_LEVEL, checked_level
from pearwood.engine.limits import MAX_DEPTH, MAX_THREADS, NO_NODE_LIMIT, NO_TIME_LIMIT
from pearwood.engine.results import Score, SearchResult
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
_LAG_SECONDS = 0.02


def clock_budget(left: float, increment: float, moves_to_go: int = 25) -> float:
    """The most seconds to spend on a move. A search that starts no depth past half of it uses about 2/3."""
    usable = max(left - _LAG_SECONDS, 0)
    return max(min(1.5 * (usable / max(moves_to_go, 1) + increment), usable / 2), 0.001)


class UgiSession:
    def __init__(self, rules: str, write: Callable[[str], object]) -> None:
        self._game = Game(rules)
        self._default_rules = self._game.rules
        self._write = write
        self._writing = threading.Lock()
        self._options = {name: spin[0] for name, spin in _SPINS.items() if name != "Level"}
        self._level: float = TOP_LEVEL
        self._engine: Engine | None = None
        self._search: threading.Thread | None = None
        self._stop = threading.Event()
        self._infinite = False

    def run(self, lines: Iterable[str]) -> None:
        commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._identify,
            "isready": lambda _: self._send("readyok"),
            "uginewgame": self._new_game,
            "setoption": self._set_option,
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self._join_search(at_once=True),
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
            self._join_search()
        finally:
            self._join_search(at_once=True)

    def _send(self, line: str) -> None:
        with self._writing:
            self._write(printable(line))

    def _join_search(self, at_once: bool = False) -> None:
        """Waits for a running search, ending it first if it would never end."""
        if at_once or self._infinite:
            self._stop.set()
        if self._search:
            self._search.join()

    def _identify(self, _: list[str]) -> None:
        self._send("id name Pearwood")
        self._send("id author the Pearwood authors")
        self._send(f"option name Variant type string default {self._default_rules}")
        for name, (default, least, most) in _SPINS.items():
            self._send(f"option name {name} type spin default {default} min {least} max {most}")
        self._send("ugiok")

    def _new_game(self, _: list[str]) -> None:
        self._join_search()
        self._game = Game(self._game.rules)
        self._engine = None

    def _set_option(self, words: list[str]) -> None:
        if len(words) < 4 or (words[0], words[2]) != ("name", "value"):
            raise PearwoodError("write setoption name NAME value VALUE")
        names = ("Variant", *_SPINS)
        name = next((name for name in names if name.lower() == words[1].lower()), None)
        value = " ".join(words[3:])
        if name is None:
            raise PearwoodError(f"there is no option {quoted(words[1])}; there are {', '.join(names)}")
        if name == "Variant":
            self._game = Game(value)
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
        self._join_search()
        if self._engine is None:
            options = self._options
            self._engine = Engine(self._level, threads=options["Threads"], hash_mb=options["Hash"])
        self._stop.clear()
        self._infinite = "infinite" in words
        arguments = (self._engine, self._game, limits, self._options["MultiPV"])
        self._search = threading.Thread(target=self._search_and_answer, args=arguments, daemon=True)
        self._search.start()

    def _search_and_answer(self, engine: Engine, game: Game, limits: dict[str, int], lines: int) -> None:
        began = monotonic()
        seconds = max(limits["movetime"], 1) / 1000 if "movetime" in limits else None
        last_start = NO_TIME_LIMIT
        me = "p1" if game.turn == "light" else "p2"
        if self._infinite:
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
            nodes, depth = limits.get("nodes"), limits.get("depth")
            found = engine.search(game, seconds, nodes, depth, lines=lines, stop=self._stop, report=report)
            self._report(found)
            move = found.move
        except PearwoodError as error:
            self._send(f"info string {error}")
        if self._infinite:
            self._stop.wait()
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
