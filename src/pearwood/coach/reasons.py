"""Why a move is good, in words. Every reason is read off plies that the rules have really played."""

from pearwood.definition import definition_of
from pearwood.definition.reasons import Check, MoveContext, first_win
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.values import PASS_MOVE


def reasons_for(game: Game, move: str) -> dict[str, Message]:
    """Every reason that holds for a legal move, by kind, the weightiest first."""
    context = MoveContext(game, move)
    # Once the game is over, threats and plans mean nothing.
    checks = (ends_game,) if context.ply.outcome else (*COMMON_CHECKS, *definition_of(game.rules).reasons)
    return {check.__name__: reason for check in checks if (reason := check(context))}


def ends_game(context: MoveContext) -> Message | None:
    outcome = context.ply.outcome
    if not outcome:
        return None
    score = context.ply.after.rules.view().tally(context.ply.after, outcome.reason)
    if outcome.winner == context.player:
        return msg("It wins the game, {score}.", score=score) if score else msg("It wins the game.")
    if outcome.winner:
        return msg("It loses the game, {score}.", score=score) if score else msg("It loses the game.")
    return msg("It draws the game, {score}.", score=score) if score else msg("It draws the game.")


def only_move(context: MoveContext) -> Message | None:
    return None if context.choices else msg("It is the only legal move.")


def stops_win(context: MoveContext) -> Message | None:
    threat = first_win(context.threats)
    if threat and not first_win(context.replies):
        return msg(
            "It stops {player} from winning with {move}.", player=context.opponent_name, move=threat.move
        )
    return None


def forces_pass(context: MoveContext) -> Message | None:
    stuck = [reply.move for reply in context.replies] == [PASS_MOVE]
    return msg("It leaves {player} without a move.", player=context.opponent_name) if stuck else None


def threatens_win(context: MoveContext) -> Message | None:
    win = first_win(context.follow_ups)
    # It is no threat if the opponent gets there first, and no news if it could have been played at once.
    if win and not first_win(context.replies) and not first_win(context.choices):
        return msg("It threatens to win with {move}.", move=win.move)
    return None


COMMON_CHECKS: tuple[Check, ...] = (ends_game, only_move, stops_win, forces_pass, threatens_win)
