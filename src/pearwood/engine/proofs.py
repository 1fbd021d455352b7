"""Solving a position: the prover's yes and no, asked at ever greater depth."""

import threading
from time import monotonic

from pearwood.engine.conversion import checked_game, named_line, repetition_counts
from pearwood.engine.limits import NO_NODE_LIMIT, NO_TIME_LIMIT, Limits, checked_limits, run_interruptibly
from pearwood.engine.prover import Prover
from pearwood.engine.results import Proof
from pearwood.engine.transposition import TranspositionTable
from pearwood.engine.weights import network_for
from pearwood.game import Game
from pearwood.values import PLAYERS

_DEFAULT_SECONDS = 10.0
_DRAW_NODES = 2000  # tried at every depth, and beyond that an eighth of what the search for wins has had


def solve(
    game: Game,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    *,
    stop: threading.Event | None = None,
) -> Proof:
    """The exact value of the game for the player to move, or `unknown` when a limit comes first."""
    game = checked_game(game)
    if seconds is None and nodes is None and depth is None:
        seconds = _DEFAULT_SECONDS
    limits = checked_limits(seconds, nodes, depth)
    if game.outcome:
        winner = game.outcome.winner
        return Proof("draw" if not winner else "win" if winner == game.turn else "loss", 0, [], 0, 0)

    small = limits.seconds < 0.5 or limits.depth < 8
    table = TranspositionTable(min(4 << 20 if small else 128 << 20, 4096 + 16 * limits.nodes))
    table.new_search(clear=True)
    prover = Prover(game.position.new_board(), network_for(game.rules), table)
    prover.begin(repetition_counts(game))
    return run_interruptibly(lambda: _deepen(prover, game, limits), [prover], stop)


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
