"""Solving a position: the prover's yes and no, asked at ever greater depth; or else any win."""

import threading
from dataclasses import replace
from time import monotonic

from pearwood.engine.any_win import WinSearch
from pearwood.engine.conversion import checked_game, named_line, repetition_counts
from pearwood.engine.limits import (
    MAX_THREADS,
    NO_NODE_LIMIT,
    NO_TIME_LIMIT,
    Limits,
    checked_limits,
    memory_for,
    run_interruptibly,
)
from pearwood.engine.prover import Prover
from pearwood.engine.results import Proof
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import network_for
from pearwood.errors import PearwoodError, whole_number
from pearwood.game import Game
from pearwood.values import PLAYERS

_DEFAULT_SECONDS = 10.0
_MOST_MEMORY_MB = 1 << 17
_FIRST_NODES = 200_000
_DRAW_NODES = 2000  # tried at every depth, and beyond that an eighth of what the search for wins has had


def solve(
    game: Game,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    *,
    stop: threading.Event | None = None,
    exact: bool = True,
    threads: int = 1,
    memory_mb: int | None = None,
) -> Proof:
    """The value of the game for the player to move, or `unknown` when a limit comes first.

    Without `exact` a win need not be the fastest, so proofs reach much further, and can use `threads`.
    """
    game, limits = checked_game(game), proof_limits(seconds, nodes, depth)
    size = table_bytes(limits, exact, memory_mb)
    threads = whole_number("threads", threads, 1, MAX_THREADS)
    if threads > 1 and exact:
        raise PearwoodError("only a proof with exact=False can use several threads")
    if game.outcome:
        winner = game.outcome.winner
        return Proof("draw" if not winner else "win" if winner == game.turn else "loss", 0, [], 0, 0)
    if not exact:
        return prove_any_win(WinSearch(game, size, threads, limits.depth), limits, stop)
    prover = _new_prover(game, size)
    return run_interruptibly(lambda: _deepen(prover, game, limits), [prover], stop)


def proof_limits(seconds: float | None, nodes: int | None, depth: int | None) -> Limits:
    if seconds is None and nodes is None and depth is None:
        seconds = _DEFAULT_SECONDS
    return checked_limits(seconds, nodes, depth)


def table_bytes(limits: Limits, exact: bool, memory_mb: int | None, saved: int = 0) -> int:
    """No more than the limits can fill, beside the `saved` bytes of an earlier table."""
    if memory_mb is not None:
        most = whole_number("the memory in MB", memory_mb, 1, _MOST_MEMORY_MB) << 20
    else:
        small, long = (
            limits.seconds < 0.5 or limits.depth < 8,
            not exact and limits.seconds > _DEFAULT_SECONDS,
        )
        most = max((4 if small else 256 if long else 128) << 20, saved * 5 // 4)
    return min(most, 4096 + 16 * limits.nodes + 2 * saved)


def prove_any_win(search: WinSearch, limits: Limits, stop: threading.Event | None) -> Proof:
    """The exact prover goes first, for draws and short wins; and last, if no win is left to find."""
    game, deadline = search.game, monotonic() + limits.seconds
    first_nodes = min(limits.nodes // 16, _FIRST_NODES) + 1
    prover = _new_prover(game, 4096 + min(16 * first_nodes, search.table.buckets * 16))

    def prove() -> Proof:
        short = _deepen(prover, game, replace(limits, nodes=first_nodes, seconds=limits.seconds / 16))
        if short.value != "unknown":
            return short
        before = search.nodes
        search.run(limits.nodes - prover.nodes, deadline - monotonic())
        if win := search.win:
            line = named_line(game.position, search.winning_line(win))
            value = "win" if win.side == search.mover else "loss"
            return Proof(value, win.plies, line, prover.nodes + search.nodes, short.depth)
        left = replace(limits, nodes=limits.nodes - search.nodes + before, seconds=deadline - monotonic())
        last = _deepen(prover, game, left)
        return replace(last, nodes=last.nodes + search.nodes, depth=max(last.depth, short.depth))

    return run_interruptibly(prove, [prover, *search.searchers], stop)


def _new_prover(game: Game, size: int) -> Prover:
    with memory_for("a table", size >> 20):
        table = TranspositionTable(size)
    table.new_search(clear=True)
    prover = Prover(game.position.new_board(), network_for(game.rules), table)
    prover.begin(repetition_counts(game))
    return prover


def _deepen(prover: Prover, game: Game, limits: Limits) -> Proof:
    deadline = monotonic() + limits.seconds
    mover = PLAYERS.index(game.turn)
    own_goals = game.position.new_board().own_goals
    for depth in range(1, limits.depth + 1):
        prover.limit(limits.nodes, deadline - monotonic())
        value, line = "unknown", None
        for side, name in ((mover, "win"), (1 - mover, "loss")):
            prover.claim(side, 1)
            if (own_goals or depth % 2 == (side == mover)) and prover.holds([], depth):
                prover.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
                value, line = name, winning_line(prover, depth, side == mover)
                break
        if prover.stopped:
            return Proof("unknown", None, [], prover.nodes, depth)
        if line is None:
            prover.limit(min(limits.nodes, prover.nodes * 9 // 8 + _DRAW_NODES), deadline - monotonic())
            value, line = "draw", _drawing_line(prover, game, depth)
        if line is not None:
            return Proof(value, len(line), named_line(game.position, line), prover.nodes, depth)
    return Proof("unknown", None, [], prover.nodes, limits.depth + 1)


def winning_line(prover: Prover, plies: int, claimant_moves: bool) -> list[int]:
    """The fastest win against the longest defence, when the claim takes exactly `plies`. Short if stopped."""
    line: list[int] = []
    for left in reversed(range(plies)):
        for move in prover.candidates(line):
            if claimant_moves:
                best = prover.holds([*line, move], left)
            else:
                best = left == 0 or not prover.holds([*line, move], left - 1)
            if prover.stopped:
                return line
            if best:
                line.append(move)
                break
        claimant_moves = not claimant_moves
    return line


def _drawing_line(prover: Prover, game: Game, depth: int) -> list[int] | None:
    """A line in which neither player gives up the draw, if both can force one within `depth` plies."""
    for side in range(2):
        prover.claim(side, 0)
        if not prover.holds([], depth) or prover.stopped:
            return None
    prover.limit(NO_NODE_LIMIT, NO_TIME_LIMIT)
    line: list[int] = []
    game = game.copy()
    while not game.outcome:
        prover.claim(PLAYERS.index(game.turn), 0)
        left = depth - len(line) - 1
        move = next((move for move in prover.candidates(line) if prover.holds([*line, move], left)), None)
        if move is None or prover.stopped:
            return None
        line.append(move)
        game.play(named_line(game.position, [move])[0])
    return line
