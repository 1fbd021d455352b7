"""The numbers by which the search prunes and reduces. `python -m training PRESET tune` finds a game's own."""

from typing import NamedTuple


class Margins(NamedTuple):
    """Scores are in 256ths of log-odds, priors in 256ths of a logit, and reductions in 16ths of a ply."""

    reverse_futility: int = 35  # score, for each ply of depth
    futility: int = 55  # likewise
    late_moves: int = 24  # 64ths of a move that are searched, for each square of the depth
    unlikely: int = 500  # a move whose prior is this far behind the best is pruned
    unlikely_by_depth: int = 150  # and this much further, for each ply of depth
    reduction: int = 8  # for every late move
    late_reduction: int = 8  # times the logarithms of the depth and of the move's place in the order
    prior_reduction: int = 6  # for each logit that the move is behind the best
    history: int = 32  # 1024ths of a move's history that count towards its prior
    killer: int = 150  # the killer move's bonus
    evaluation_depth: int = 10  # from this depth on, each move is evaluated for its prior
    # With 0 for one of these, the search does without it.
    quiescence: int = 0  # noisy moves are played out unless the score is this far below alpha
    singular: int = 0  # the table's move is extended if all others fall this far short, for each 4 plies
