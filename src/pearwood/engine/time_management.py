"""How much of a clock to spend on one move."""

_LAG_SECONDS = 0.02


def clock_budget(left: float, increment: float, moves_to_go: int = 25) -> float:
    """The most seconds to spend on a move. A search that starts no depth past half of it uses about 2/3."""
    usable = max(left - _LAG_SECONDS, 0)
    return max(min(1.5 * (usable / max(moves_to_go, 1) + increment), usable / 2), 0.001)


def fixed_budget(left: float, increment: float) -> float:
    """For a player that uses all that it is given."""
    return clock_budget(left, increment) * 2 / 3
