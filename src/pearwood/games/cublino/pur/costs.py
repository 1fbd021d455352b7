"""What a slip in Pur costs."""

from pearwood.definition.costs import Measure
from pearwood.game import Ply
from pearwood.games.cublino.costs import distances, ranks
from pearwood.games.cublino.die_move import die_moves
from pearwood.games.cublino.pur.position import PurPosition
from pearwood.messages import Message, nmsg
from pearwood.values import PLAYER_NAMES, PLAYERS, Player

_LONG_WAY = 4  # ranks
_HOME_STRETCH = 10  # ranks to go in all


def _long_jump(ply: Ply, player: Player) -> Message | None:
    for moved in die_moves(ply):
        if ply.player != player and moved.ranks_gained >= _LONG_WAY:
            return nmsg(
                "Then {player} gains {count} rank in one move.",
                "Then {player} gains {count} ranks in one move.",
                moved.ranks_gained,
                player=PLAYER_NAMES[ply.player],
            )
    return None


def _nearly_home(position: PurPosition) -> bool:
    """Until then, points only show who has rushed a die to the goal."""
    return all(sum(distances(position, player)) <= _HOME_STRETCH for player in PLAYERS)


RACE = Measure(
    name="race",
    count=lambda position, player: sum(distances(position, player)),
    fewer_is_better=True,
    least=2,
    amount=ranks,
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player}'s dice {count} rank to go in all, and {opponent}'s {theirs}.",
        "That leaves {player}'s dice {count} ranks to go in all, and {opponent}'s {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
    event=_long_jump,
)
LAST_DIE = Measure(
    name="last die",
    count=lambda position, player: max(distances(position, player)),
    fewer_is_better=True,
    amount=ranks,
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player}'s last die {count} rank from the goal, and {opponent}'s {theirs}.",
        "That leaves {player}'s last die {count} ranks from the goal, and {opponent}'s {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
)
POINTS = Measure(
    name="points",
    count=lambda position, player: position.score[player],
    least=4,
    counts_in=_nearly_home,
    amount=lambda count: nmsg("{count} point", "{count} points", count),
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player} {count} point, and {opponent} {theirs}.",
        "That leaves {player} {count} points, and {opponent} {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
)
MEASURES = RACE, LAST_DIE, POINTS
