"""What a slip costs: its line and the better move's are played out by the rules, and compared."""

from collections.abc import Sequence
from dataclasses import dataclass

from pearwood.coach.evaluation import affordable
from pearwood.definition import definition_of
from pearwood.definition.costs import Measure
from pearwood.engine import Engine
from pearwood.game import Game, Ply
from pearwood.messages import Message, msg, sentences
from pearwood.values import PLAYER_NAMES, Move, Player, other

HORIZON = 12  # moves, by which a measure must show a cost
LASTS = 2  # more moves, for which it must stay: else it may be half of an exchange
_PLIES = 40  # for which a line is played out, to see whether the game ends
_SHALLOW_TAIL = 4  # plies at the end of a search's line, which it has hardly looked at
_NODES = 4000  # for each move with which a line is carried on


@dataclass(frozen=True, slots=True)
class Cost:
    name: str  # for programs
    plies: int  # of each line, the slip included, after which it shows
    text: Message  # sentences that follow the slip's line
    amount: Message | None = None


def play_out(game: Game, line: Sequence[Move]) -> list[Ply]:
    """A searched line, carried on by short searches until it is long enough to compare or the game ends."""
    game, engine = game.copy(), Engine(seed=1, hash_mb=1)
    plies = [game.play(move) for move in line[: min(max(2, len(line) - _SHALLOW_TAIL), _PLIES)]]
    while not game.outcome and len(plies) < _PLIES:
        found = engine.search(game, nodes=affordable(_NODES)).line
        for move in found[: 2 if len(found) > _SHALLOW_TAIL else 1]:
            if not game.outcome:
                plies.append(game.play(move))
    return plies[:_PLIES]


def cost_of(slip: Sequence[Ply], better: Sequence[Ply]) -> Cost | None:
    """The weightiest way in which one line is worse than another, for the player who begins both."""
    measures = definition_of(slip[0].after.rules).measures
    costs = (_measured(measure, slip, better) for measure in measures)
    return next(filter(None, costs), None) or _result(slip, better)


def _measured(measure: Measure, slip: Sequence[Ply], better: Sequence[Ply]) -> Cost | None:
    player, opponent = slip[0].player, other(slip[0].player)
    # Always after the opponent's reply, so that both players have had as many turns.
    replies = slice(1, 2 * (HORIZON + LASTS), 2)
    pairs = [(bad.after, good.after) for bad, good in zip(slip[replies], better[replies], strict=False)]
    gaps = [measure.lead(good, player) - measure.lead(bad, player) for bad, good in pairs]
    if sum(gaps) <= 0:  # over the whole line it is the other way round
        return None
    for index, (bad, good) in enumerate(pairs[:-LASTS]):
        lasting = min(gaps[index : index + 1 + LASTS]) >= measure.least
        if lasting and measure.counts_in(bad) and measure.counts_in(good):
            plies, amount = 2 * index + 2, measure.amount(gaps[index])
            tally = measure.tally(
                measure.count(bad, player),
                PLAYER_NAMES[player],
                PLAYER_NAMES[opponent],
                measure.count(bad, opponent),
            )
            instead = msg(
                "In the best move's line it is {mine} and {theirs}, which is {amount} better.",
                mine=measure.count(good, player),
                theirs=measure.count(good, opponent),
                amount=amount,
            )
            text = sentences(_event(measure, slip[plies - 2 : plies], player), tally, instead)
            return Cost(measure.name, plies, text, amount)
    return None


def _event(measure: Measure, last_move: Sequence[Ply], player: Player) -> Message | None:
    events = (measure.event and measure.event(ply, player) for ply in reversed(last_move))
    return next(filter(None, events), None)


def _result(slip: Sequence[Ply], better: Sequence[Ply]) -> Cost | None:
    """A worse end, or a win that is missed or a loss that is put off by more than a move or two."""
    player, bad, good = slip[0].player, slip[-1].outcome, better[-1].outcome
    worth = {player: 1, None: 0, other(player): -1}
    if worth[bad.winner if bad else None] >= worth[good.winner if good else None]:
        return None
    if not (bad and good) and abs(len(slip) - len(better)) < 2 * LASTS:
        return None
    if not good:
        instead = msg("In the best move's line the game goes on.")
    elif good.winner:
        instead = msg("In the best move's line {player} wins.", player=PLAYER_NAMES[player])
    else:
        instead = msg("The best move's line ends in a draw.")
    return Cost("result", len(slip) if bad else len(better), sentences(_ending(slip[-1]), instead))


def _ending(last: Ply) -> Message:
    if not last.outcome:
        return msg("Then the game is still going on.")
    if not last.outcome.winner:
        return msg("Then the game is drawn.")
    winner = PLAYER_NAMES[last.outcome.winner]
    if score := last.after.rules.view().tally(last.after, last.outcome.reason):
        return msg("Then {player} wins, {score}.", player=winner, score=score)
    return msg("Then {player} wins.", player=winner)
