"""What a slip in Contra costs."""

from pearwood.definition.costs import Measure
from pearwood.game import Ply
from pearwood.games.cublino.contra.battle import losses
from pearwood.games.cublino.costs import distances, ranks
from pearwood.games.cublino.layout import RANKS
from pearwood.messages import Message, msg, nmsg
from pearwood.values import PLAYER_NAMES, Player

_WHOLE_WAY = len(RANKS) - 1


def _die_lost(ply: Ply, player: Player) -> Message | None:
    for square, score in losses(ply, player).items():
        name = PLAYER_NAMES[player]
        return msg(
            "Then {player} loses the die on {square}, {score}.", player=name, square=square, score=score
        )
    return None


DICE = Measure(
    name="dice",
    count=lambda position, player: len(distances(position, player)),
    amount=lambda count: nmsg("{count} die", "{count} dice", count),
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player} {count} die, and {opponent} {theirs}.",
        "That leaves {player} {count} dice, and {opponent} {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
    event=_die_lost,
)
GROUND = Measure(
    name="ground",
    count=lambda position, player: sum(_WHOLE_WAY - left for left in distances(position, player)),
    least=2,
    amount=ranks,
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player}'s dice {count} rank forward in all, and {opponent}'s {theirs}.",
        "That leaves {player}'s dice {count} ranks forward in all, and {opponent}'s {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
)
OUTPOSTS = Measure(
    name="outposts",
    count=lambda position, player: sum(2 * left <= _WHOLE_WAY for left in distances(position, player)),
    amount=lambda count: nmsg("{count} advanced die", "{count} advanced dice", count),
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player} {count} die halfway or further, and {opponent} {theirs}.",
        "That leaves {player} {count} dice halfway or further, and {opponent} {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
)
MEASURES = DICE, GROUND, OUTPOSTS
