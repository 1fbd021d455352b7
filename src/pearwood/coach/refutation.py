"""Why a slip is one. A proof is told as forced, and a searched line only as what could happen."""

from dataclasses import dataclass

from pearwood.coach.costs import Cost, cost_of, play_out
from pearwood.coach.evaluation import Evaluation
from pearwood.coach.reasons import ends_game, reasons_for
from pearwood.definition.reasons import MoveContext
from pearwood.game import Game
from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.values import PASS_MOVE, PLAYER_NAMES, Move, Player, moves_in, other

_PLAIN_PLIES = 6  # that are shown of a line in which no cost was found


@dataclass(frozen=True, slots=True)
class Refutation:
    line: tuple[Move, ...]  # from the opponent's reply to where the cost shows
    better_line: tuple[Move, ...]  # what it was compared with, from the better move on
    cost: str | None  # "proof", "result" or one of the game's measures; None if the lines show none
    reason: str  # for programs, in English and in plies. It follows the slip, as in "a5-b5 allows g3-g2"
    explanation: Message  # the same for players, in sentences. It does not give the better move away
    amount: Message | None = None  # of a measure, such as "2 tiles"


def refute(game: Game, move: Move, before: Evaluation, after: Evaluation) -> Refutation:
    """For a move that is about to be played, from the evaluations on either side of it."""
    opponent = other(game.turn)
    if proof := _proof(game, move, before, after):
        return Refutation(_shown(after), _shown(before), "proof", *proof)
    slip, better = play_out(game, (move, *after.line)), play_out(game, before.line)
    cost = cost_of(slip, better) or Cost("", _PLAIN_PLIES, sentences())
    line = tuple(ply.move for ply in slip[1 : cost.plies])
    to_its_end = cost.name == "result" and better[-1].outcome
    better_line = tuple(ply.move for ply in (better if to_its_end else better[: cost.plies]))
    reason = f"allows {' '.join(line)}"
    if not cost.name:
        played = game.copy()
        played.play(move)
        fact = next(iter(reasons_for(played, line[0]).values()), None)
        return Refutation(line, better_line, None, reason, sentences(_answer(opponent, line[0]), fact))
    explanation = sentences(_answer(opponent, line[0]), _sequel(moves_in(cost.plies) - 1), cost.text)
    return Refutation(line, better_line, cost.name, f"{reason}. {cost.text}"[:-1], explanation, cost.amount)


def _shown(evaluation: Evaluation) -> tuple[Move, ...]:
    return evaluation.line if evaluation.proven else evaluation.line[:_PLAIN_PLIES]


def _proof(game: Game, move: Move, before: Evaluation, after: Evaluation) -> tuple[str, Message] | None:
    opponent = other(game.turn)
    if not after.line and (ending := ends_game(MoveContext(game, move))):
        return str(ending).removeprefix("It ").removesuffix("."), ending
    answer, name = _answer(opponent, after.line[0]), PLAYER_NAMES[opponent]
    if after.winner == opponent and not after.exact:
        win = msg("That forces a win for {player}.", player=name)
        return f"lets {opponent} force a win", sentences(answer, win)
    if after.winner == opponent:
        plies = len(after.line)
        win = nmsg(
            "That forces a win for {player} in {count} move.",
            "That forces a win for {player} in {count} moves.",
            moves_in(plies),
            player=name,
        )
        if plies == 1:
            win = msg("That wins the game.")
        return f"lets {opponent} force a win in {plies}", sentences(answer, win)
    if after.proven and not after.winner:
        return f"lets {opponent} force a draw", sentences(answer, msg("That forces a draw."))
    # Without its length, nothing shows that the slip does not win by force too.
    if before.winner == game.turn and before.exact:
        plies = len(before.line)
        missed = nmsg(
            "It passes up a forced win in {count} move.",
            "It passes up a forced win in {count} moves.",
            moves_in(plies),
        )
        return f"passes up a forced win in {plies}", sentences(missed, answer)
    return None


def _answer(opponent: Player, move: Move) -> Message:
    if move == PASS_MOVE:
        return msg("{Player} has no move and passes.", player=PLAYER_NAMES[opponent])
    return msg("{Player} can reply with {move}.", player=PLAYER_NAMES[opponent], move=move)


def _sequel(moves: int) -> Message | None:
    if not moves:
        return None
    return nmsg("Play could go on for {count} more move.", "Play could go on for {count} more moves.", moves)
