"""How a position stands: the search's estimate, replaced by a proof where one can be had."""

import threading
from dataclasses import dataclass, replace

from pearwood.compiled.board import COMPILED
from pearwood.engine import Engine, Proof, Score, Variation, solve
from pearwood.game import Game
from pearwood.messages import Message, msg, nmsg
from pearwood.values import PLAYER_NAMES, Move, Player, moves_in, other

_SLOWER_INTERPRETED = 200
_ONE_SIDED = 0.4  # this far from even, a proof is worth a try
_UNPROVEN = 0.01  # how near an estimate may come to certainty
_LIGHTS_CHANCE: dict[Player | None, float] = {"light": 1.0, "dark": 0.0, None: 0.5}


@dataclass(frozen=True, slots=True)
class Evaluation:
    chance: float  # that light wins; a draw counts half
    line: tuple[Move, ...]  # best play, which is empty once the game is over
    proven: bool = False  # by `solve`, and then `line` runs to the end; or the game is over
    exact: bool = True  # False if a proven win's `line` may not be best play

    @property
    def winner(self) -> Player | None:
        """Who is proven to win."""
        return None if not self.proven or self.chance == 0.5 else "light" if self.chance else "dark"

    @property
    def plies(self) -> int | None:
        """To the end with best play, if that is proven."""
        return len(self.line) if self.proven and self.exact else None

    def chance_of(self, player: Player) -> float:
        return self.chance if player == "light" else 1 - self.chance

    def worth_to(self, player: Player) -> tuple[float, int]:
        """To sort by: win soon, lose late."""
        haste = 0 if not self.winner else -1 if self.winner == player else 1
        return self.chance_of(player), haste * len(self.line)

    def preceded_by(self, move: Move, player: Player, forced: bool = False) -> "Evaluation":
        """Of the position before a move. Where there was a choice, only the player's own win stays proven."""
        if self.proven and (forced or self.winner == player):
            return replace(self, line=(move, *self.line))
        return _unproven(self.chance, (move, *self.line))

    def describe(self) -> Message:
        if not self.proven:
            return chance_name("light", self.chance)
        if not self.winner:
            return msg("a proven draw") if self.line else msg("drawn")
        if not self.line:
            return msg("{player} has won", player=PLAYER_NAMES[self.winner])
        if not self.exact:
            return msg("{player} has a forced win", player=PLAYER_NAMES[self.winner])
        return win_name(self.winner, len(self.line))

    def __str__(self) -> str:
        """For programs, in plies as `str(Score)` is."""
        if not self.proven:
            return f"light {self.chance:.0%}"
        if not self.line:
            return f"{self.winner} has won" if self.winner else "drawn"
        if not self.exact:
            return f"{self.winner} has a forced win"
        return f"{self.winner} wins in {len(self.line)}" if self.winner else "a proven draw"


def chance_name(player: Player, chance: float) -> Message:
    # Rounded here, so that every renderer shows the points that a review's verdicts count.
    return msg("{player} {chance:.0%}", player=PLAYER_NAMES[player], chance=round(100 * chance) / 100)


def win_name(player: Player, plies: int) -> Message:
    return nmsg(
        "{player} wins in {count} move",
        "{player} wins in {count} moves",
        moves_in(plies),
        player=PLAYER_NAMES[player],
    )


def affordable(nodes: int) -> int:
    """As many nodes as take about the time that `nodes` take the compiled core."""
    return nodes if COMPILED else max(1, nodes // _SLOWER_INTERPRETED)


def evaluate(game: Game, nodes: int, stop: threading.Event | None = None) -> Evaluation:
    """Searches `nodes`. Where the game looks decided, proofs get up to one and a half times as many."""
    if game.outcome:
        return _ended(game)
    (best,) = _search(game, nodes, 1, stop)
    return _proven(game, best.score, best.line, nodes, stop) or _estimate(best)


def best_lines(game: Game, count: int, nodes: int, stop: threading.Event | None = None) -> list[Evaluation]:
    """The best `count` moves, best first and no two of them twins, for the nodes of one `evaluate`."""
    if game.outcome:
        return []
    lines = []
    trial = game.copy()
    for variation in _search(game, nodes, count, stop):
        trial.play(variation.move)
        if trial.outcome:
            rest: Evaluation | None = _ended(trial)
        else:
            rest = _proven(trial, variation.score, variation.line[1:], nodes // count or 1, stop)
        trial.undo()
        lines.append(replace(rest, line=(variation.move, *rest.line)) if rest else _estimate(variation))
    return sorted(lines, key=lambda line: line.worth_to(game.turn), reverse=True)


def _search(game: Game, nodes: int, lines: int, stop: threading.Event | None) -> list[Variation]:
    engine = Engine(seed=1, hash_mb=min(1 + nodes // 200_000, 16))
    return engine.search(game, nodes=nodes, lines=lines, distinct=True, stop=stop).variations


def _proven(
    game: Game, score: Score, expected: list[Move], nodes: int, stop: threading.Event | None
) -> Evaluation | None:
    if abs(score.chance - 0.5) < _ONE_SIDED:
        return None
    proof = solve(game, nodes=nodes, stop=stop)
    if stop and stop.is_set():  # a stopped proof's line may be cut short
        return None
    if proof.value != "unknown":
        return Evaluation(_LIGHTS_CHANCE[_winner(proof, game.turn)], tuple(proof.line), proven=True)
    favourite = score.player if score.chance > 0.5 else other(score.player)
    # Any winning move would do for a proof, but one that is offered as the best must not dawdle.
    first = expected[:1] if favourite == game.turn else []
    return _forced_win(game, favourite, first, nodes // 2 or 1, stop)


def _forced_win(
    game: Game, player: Player, first: list[Move], nodes: int, stop: threading.Event | None
) -> Evaluation | None:
    trial = game.copy()
    for move in first:
        trial.play(move)
    line = solve(trial, nodes=nodes, stop=stop, exact=False).line
    for move in line:
        trial.play(move)
    if not trial.outcome or trial.outcome.winner != player:
        return None
    return Evaluation(_LIGHTS_CHANCE[player], (*first, *line), proven=True, exact=False)


def _winner(proof: Proof, mover: Player) -> Player | None:
    return {"win": mover, "loss": other(mover), "draw": None}[proof.value]


def _ended(game: Game) -> Evaluation:
    return Evaluation(_LIGHTS_CHANCE[game.outcome.winner if game.outcome else None], (), proven=True)


def _estimate(variation: Variation) -> Evaluation:
    return _unproven(variation.score.seen_by("light").chance, tuple(variation.line))


def _unproven(chance: float, line: tuple[Move, ...]) -> Evaluation:
    return Evaluation(min(max(chance, _UNPROVEN), 1 - _UNPROVEN), line)
