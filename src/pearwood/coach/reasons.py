"""Why a move is good, in words. Every reason is read off plies that the rules have really played."""

from pearwood.definition import definition_of
from pearwood.definition.reasons import Check, MoveContext, first_win
from pearwood.game import Game
from pearwood.values import PASS_MOVE


def reasons_for(game: Game, move: str) -> dict[str, str]:
    """Every reason that holds for a legal move, by kind, the weightiest first."""
    context = MoveContext(game, move)
    # Once the game is over, threats and plans mean nothing.
    checks = (ends_game,) if context.ply.outcome else (*COMMON_CHECKS, *definition_of(game.rules).reasons)
    return {check.__name__: reason for check in checks if (reason := check(context))}


def ends_game(context: MoveContext) -> str | None:
    outcome = context.ply.outcome
    if not outcome:
        return None
    verb = {context.player: "wins", context.opponent: "loses", None: "draws"}[outcome.winner]
    tally = context.ply.after.rules.view().tally(context.ply.after, outcome.reason)
    return f"{verb} the game{f', {tally}' if tally else ''}"


def only_move(context: MoveContext) -> str | None:
    return None if context.choices else "is the only legal move"


def stops_win(context: MoveContext) -> str | None:
    threat = first_win(context.threats)
    if threat and not first_win(context.replies):
        return f"stops {context.opponent} from winning with {threat.move}"
    return None


def forces_pass(context: MoveContext) -> str | None:
    stuck = [reply.move for reply in context.replies] == [PASS_MOVE]
    return f"leaves {context.opponent} without a move" if stuck else None


def threatens_win(context: MoveContext) -> str | None:
    win = first_win(context.follow_ups)
    # It is no threat if the opponent gets there first, and no news if it could have been played at once.
    if win and not first_win(context.replies) and not first_win(context.choices):
        return f"threatens to win with {win.move}"
    return None


COMMON_CHECKS: tuple[Check, ...] = (ends_game, only_move, stops_win, forces_pass, threatens_win)
