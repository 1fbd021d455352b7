"""What a slip in Nubiah costs."""

from pearwood.definition.costs import Measure
from pearwood.game import Ply
from pearwood.games.nubiah.position import NubiahPosition, Push
from pearwood.messages import Message, msg, nmsg
from pearwood.values import PLAYER_NAMES, Player


def _pushed_out(ply: Ply, player: Player) -> Message | None:
    for push in ply.events:
        if isinstance(push, Push) and push.dropped and push.dropped.player == player:
            name, pips = PLAYER_NAMES[player], push.dropped.pips
            if not pips:
                return msg("Then {player}'s blank is pushed out.", player=name)
            return msg("Then {player}'s {pips} is pushed out.", player=name, pips=pips)
    return None


def _open_lanes(position: NubiahPosition, player: Player) -> int:
    highest = max(position.hands[player], default=-1)
    return sum(lane.needs[player] <= highest for lane in position.lanes)


TILES = Measure(
    name="tiles",
    count=lambda position, player: len(position.hands[player]),
    fewer_is_better=True,
    amount=lambda count: nmsg("{count} tile", "{count} tiles", count),
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {player} {count} tile to place, and {opponent} {theirs}.",
        "That leaves {player} {count} tiles to place, and {opponent} {theirs}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
    event=_pushed_out,
)
LANES = Measure(
    name="lanes",
    count=_open_lanes,
    amount=lambda count: nmsg("{count} open lane", "{count} open lanes", count),
    tally=lambda count, player, opponent, theirs: nmsg(
        "That leaves {count} lane open to {player}, and {theirs} to {opponent}.",
        "That leaves {count} lanes open to {player}, and {theirs} to {opponent}.",
        count,
        player=player,
        opponent=opponent,
        theirs=theirs,
    ),
)
MEASURES = TILES, LANES
