"""What two friends can agree on: a draw, taking a move back, and a rematch."""

from pearwood.game import Game
from pearwood.values import DRAW, Player, other
from pearwood.web.clock import Clock
from pearwood.web.match import Match, Offer, OfferKind
from pearwood.web.refusal import Refusal
from pearwood.web.tokens import Seat


def propose(match: Match, seat: Seat, kind: OfferKind, seen: int) -> None:
    """One offer stands at a time. Two that cross are an agreement, unless they ask for different moves."""
    player = _friend(match, seat)
    if kind != "rematch":
        match.check_running()
    elif not match.over or match.rematch:
        raise Refusal(409, "the rematch has begun" if match.rematch else "the game is not over yet")
    if kind == "takeback":
        own = match.last_move_of(player)
        if own is None:
            raise Refusal(409, "you have no move to take back")
        if own >= seen:
            raise Refusal(409, "the game has moved on")
    standing = match.offer
    if standing is None or standing == Offer(kind, player):
        match.offer = Offer(kind, player)
    elif standing.by == player:
        raise Refusal(409, f"you have asked for a {standing.kind}; withdraw that first")
    elif standing.kind == kind != "takeback":
        accept(match, seat, kind)
    else:
        raise Refusal(409, f"your friend has asked for a {standing.kind}; answer that first")


def accept(match: Match, seat: Seat, kind: OfferKind) -> None:
    if match.offer != Offer(kind, other(_friend(match, seat))):
        raise Refusal(409, f"your friend has not offered a {kind}")
    if kind == "draw":
        match.game = match.game.ended(DRAW, "agreement")
    elif kind == "rematch":
        match.sequel = _colours_swapped(match)
        match.rematch = match.sequel.id
    elif (plies := takeback_to(match)) is not None:
        match.rewind(plies)
    match.end_offer("accepted")


def dismiss(match: Match, seat: Seat, kind: OfferKind) -> None:
    """Declines the friend's offer, or withdraws one's own."""
    player = _friend(match, seat)
    if match.offer is None or match.offer.kind != kind:
        raise Refusal(409, f"no {kind} is on offer")
    match.end_offer("withdrawn" if match.offer.by == player else "declined")


def takeback_to(match: Match) -> int | None:
    """The number of plies that the standing takeback would leave."""
    return match.last_move_of(match.offer.by) if match.offer and match.offer.kind == "takeback" else None


def _friend(match: Match, seat: Seat) -> Player:
    if match.opponent != "friend" or seat == "both" or not match.joined:
        raise Refusal(409, "offers are for a game that a friend has joined")
    return seat


def _colours_swapped(match: Match) -> Match:
    clock = match.clock and Clock.new(match.clock.seconds, match.clock.increment)
    sequel = Match.begin(Game(position=match.game.start), "friend", other(match.side), clock)
    sequel.join()
    for player, name in match.names.items():
        sequel.rename(other(player), name)
    return sequel
