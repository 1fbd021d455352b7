"""Scripted players to measure the levels against: `python:benchmarks.sparring:progress` and the like."""

import random
from functools import partial
from typing import cast

from pearwood import CublinoPosition, Game, Move, NubiahPosition, Ply
from pearwood.games.cublino.die import FROM_ACROSS, ORIENTATIONS
from pearwood.games.cublino.layout import FILES, RANKS
from pearwood.games.cublino.pur.features import efforts

_EFFORTS = efforts()


def progress(game: Game) -> Move:
    """Picks at random among the moves that make progress, or among all if none does."""
    moves = sorted(game.legal_moves())
    return random.choice([move for move in moves if _makes_progress(game.preview(move))] or moves)


def timid(game: Game) -> Move:
    """Nubiah: pushes out a neutral tile at random while it can. Cublino: advances a die at random."""
    plies = [game.preview(move) for move in sorted(game.legal_moves())]
    return random.choice([ply for ply in plies if ply.after.quiet == 0] or plies).move


def _makes_progress(ply: Ply) -> bool:
    """In Nubiah the hand shrinks; in Cublino a die advances or is removed."""
    if isinstance(ply.before, NubiahPosition) and isinstance(ply.after, NubiahPosition):
        return len(ply.after.hands[ply.player]) < len(ply.before.hands[ply.player])
    return ply.after.quiet == 0


def _keep_at_home(count: int, game: Game) -> Move:
    """Pur: leaves `count` dice on the home rank while it can, and rolls the rest to their best faces."""

    def cost(ply: Ply) -> tuple[int, int, float]:
        at_home = effort = 0
        for square, die in cast(CublinoPosition, ply.after).dice.items():
            if die.player == ply.player:
                file, rank = FILES.index(square[0]), RANKS.index(square[1])
                orientation = ORIENTATIONS.index((die.top, die.north, die.east))
                if die.player == "dark":
                    file, rank, orientation = 6 - file, 6 - rank, FROM_ACROSS[orientation]
                at_home += rank == 0
                effort += _EFFORTS[7 * file + rank][orientation]
        return max(count - at_home, 0), effort, random.random()

    return min(map(game.preview, sorted(game.legal_moves())), key=cost).move


keep1, keep3, keep6 = (partial(_keep_at_home, count) for count in (1, 3, 6))
