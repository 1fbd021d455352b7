"""The one rule by which a move is judged, in a review and when it is tried again."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pearwood.coach.evaluation import Evaluation, affordable
from pearwood.coach.hints import Advice, advise
from pearwood.coach.refutation import Refutation, refute
from pearwood.definition.symmetry import twins_of
from pearwood.engine import solve
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.values import PLAYER_NAMES, Move, Player, moves_in

Verdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
FAULTS: dict[Verdict, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}  # points of chance dropped
LEAST_DROP = min(FAULTS.values())
_MUCH_LONGER = 3  # moves
_QUICK = 3  # moves: an end this near is worth a short proof that the other move's is further off
_PROOF_NODES = 50_000


@dataclass(frozen=True, slots=True)
class Judgement:
    ply: int  # 1 for the first move
    player: Player
    move: Move
    verdict: Verdict
    drop: int  # in points of the player's chance to win
    better: Advice | None = None  # for a fault
    answer: Advice | None = None  # the opponent's best reply to a fault
    refutation: Refutation | None = None  # for a fault


def judge(game: Game, move: Move, before: Evaluation, after: Evaluation, ply: int) -> Judgement:
    """Judges a move that is about to be played, from the evaluations on either side of it."""
    player = game.turn
    if len(game.legal_moves()) == 1:
        return Judgement(ply, player, move, "forced", 0)
    if is_best(game, move, before):
        return Judgement(ply, player, move, "best", 0)
    drop = max(0, drop_between(before, after, player))
    fault = next((fault for fault, least in FAULTS.items() if drop >= least), None)
    gain = loss = None
    if not fault and _hastens_loss(game, before, after):
        fault, gain = "inaccuracy", msg("It holds out longer.")
    elif not fault and _delays_win(game, move, before, after):
        fault = "inaccuracy"
    if not fault:
        return Judgement(ply, player, move, "good", drop)
    refutation = refute(game, move, before, after)
    if amount := refutation.amount:
        name = PLAYER_NAMES[player]
        gain = msg("It starts a line that is {amount} better for {player}.", amount=amount, player=name)
        loss = msg("It starts a line that costs {player} {amount}.", amount=amount, player=name)
    better = advise(game, before, unlike=move, otherwise=gain)
    played = game.copy()
    played.play(move)
    answer = advise(played, after, otherwise=loss) if after.line else None
    return Judgement(ply, player, move, fault, drop, better, answer, refutation)


def is_best(game: Game, move: Move, before: Evaluation) -> bool:
    return move == before.line[0] or move in twins_of(game, before.line[0])


def drop_between(before: Evaluation, after: Evaluation, player: Player) -> int:
    """In whole points, so that a verdict agrees with the percentages shown beside it."""
    return round(100 * before.chance_of(player)) - round(100 * after.chance_of(player))


def _hastens_loss(game: Game, before: Evaluation, after: Evaluation) -> bool:
    if after.winner in (None, game.turn) or after.plies is None:
        return False
    return _takes_much_longer(game, before.line[0], before.plies, than=1 + after.plies)


def _delays_win(game: Game, move: Move, before: Evaluation, after: Evaluation) -> bool:
    if before.winner != game.turn or before.plies is None:
        return False
    return _takes_much_longer(game, move, None if after.plies is None else 1 + after.plies, than=before.plies)


def _takes_much_longer(game: Game, move: Move, proven: int | None, than: int) -> bool:
    """Whether a move's game lasts twice as many moves as another, or several more. Lengths are in plies."""
    moves = moves_in(than)
    too_soon = 2 * (min(2 * moves, moves + _MUCH_LONGER) - 1)
    if proven or moves > _QUICK:
        return (proven or 0) > too_soon
    played = game.copy()
    played.play(move)
    return solve(played, nodes=affordable(_PROOF_NODES), depth=too_soon - 1).depth >= too_soon
