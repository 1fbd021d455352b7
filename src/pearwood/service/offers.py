"""What two friends can agree on: a draw, taking a move back, and a rematch."""

from collections.abc import Set

from pearwood.game import Game
from pearwood.messages import msg
from pearwood.service.annotations import RATED_TAG
from pearwood.service.clock import Clock
from pearwood.service.data import OfferData, OfferKind, Seat
from pearwood.service.errors import ServiceError, StaleGameError
from pearwood.service.head_starts import start_for_rematch
from pearwood.service.hosted_game import HostedGame
from pearwood.values import DRAW, Player, other

_OWN_STANDS = {
    "draw": msg("you have asked for a draw; withdraw that first"),
    "takeback": msg("you have asked for a takeback; withdraw that first"),
    "rematch": msg("you have asked for a rematch; withdraw that first"),
}
_THEIRS_STANDS = {
    "draw": msg("your friend has asked for a draw; answer that first"),
    "takeback": msg("your friend has asked for a takeback; answer that first"),
    "rematch": msg("your friend has asked for a rematch; answer that first"),
}
_NOT_OFFERED = {
    "draw": msg("your friend has not offered a draw"),
    "takeback": msg("your friend has not offered a takeback"),
    "rematch": msg("your friend has not offered a rematch"),
}
_NONE_STANDS = {
    "draw": msg("no draw is on offer"),
    "takeback": msg("no takeback is on offer"),
    "rematch": msg("no rematch is on offer"),
}


def propose(game: HostedGame, seat: Seat, kind: OfferKind, seen: int, seated: Set[Seat]) -> bool:
    """Makes an offer, or returns True if the friend has made the same one, which is then to be accepted.

    One offer stands at a time. `seated` holds the seats that have not been given up.
    """
    player = _friend(game, seat)
    _check_allowed_in_the_club(game, kind)
    if kind != "rematch":
        game.check_running()
    elif not game.over or game.rematch:
        raise ServiceError(
            409, msg("the rematch has begun") if game.rematch else msg("the game is not over yet")
        )
    elif other(player) not in seated:
        raise ServiceError(409, msg("your friend has deleted this game; send them a new invitation"))
    if kind == "takeback":
        own = game.last_move_of(player)
        if own is None:
            raise ServiceError(409, msg("you have no move to take back"))
        if own >= seen:
            raise StaleGameError
    standing, offer = game.offer, OfferData(kind=kind, by=player)
    if standing is None or standing == offer:
        game.offer = offer
        return False
    if standing["by"] == player:
        raise ServiceError(409, _OWN_STANDS[standing["kind"]])
    if standing["kind"] != kind or kind == "takeback":  # two takebacks ask for different moves
        raise ServiceError(409, _THEIRS_STANDS[standing["kind"]])
    return True


def accept(game: HostedGame, seat: Seat, kind: OfferKind, now: float) -> HostedGame | None:
    """For a rematch this gives the new game, which is to be stored together with the old."""
    if game.offer != OfferData(kind=kind, by=other(_friend(game, seat))):
        raise ServiceError(409, _NOT_OFFERED[kind])
    rematch = None
    if kind == "draw":
        game.history = game.history.ended(DRAW, "agreement")
    elif kind == "rematch":
        rematch = _colours_swapped(game, now)
        game.rematch = rematch.id
    elif (plies := takeback_to(game)) is not None:
        game.rewind(plies)
    game.end_offer("accepted")
    return rematch


def dismiss(game: HostedGame, seat: Seat, kind: OfferKind) -> None:
    """Declines the friend's offer, or withdraws one's own."""
    player = _friend(game, seat)
    if game.offer is None or game.offer["kind"] != kind:
        raise ServiceError(409, _NONE_STANDS[kind])
    game.end_offer("withdrawn" if game.offer["by"] == player else "declined")


def takeback_to(game: HostedGame) -> int | None:
    """The number of plies that the standing takeback would leave."""
    return game.last_move_of(game.offer["by"]) if game.offer and game.offer["kind"] == "takeback" else None


def _friend(game: HostedGame, seat: Seat) -> Player:
    if game.opponent != "friend" or seat == "both" or not game.joined:
        raise ServiceError(409, msg("offers are for a game that a friend has joined"))
    return seat


def _check_allowed_in_the_club(game: HostedGame, kind: OfferKind) -> None:
    if (terms := game.club) is None:
        return
    if kind == "takeback" and (terms["rated"] or terms["tournament"]):
        raise ServiceError(403, msg("rated games and tournament games have no takebacks"))
    if kind == "rematch" and terms["tournament"]:
        raise ServiceError(403, msg("a tournament game has no rematch"))


def _colours_swapped(game: HostedGame, now: float) -> HostedGame:
    clock = game.clock and Clock.new(game.clock.seconds, game.clock.increment)
    start = Game(game.history.rules, start_for_rematch(game.history.start))
    if game.club:
        start.tags[RATED_TAG] = game.annotations.tags[RATED_TAG]
    rematch = HostedGame.begin(start, "friend", other(game.side), now, clock)
    rematch.join()
    for player, name in game.names.items():
        rematch.rename(other(player), name)
    return rematch
