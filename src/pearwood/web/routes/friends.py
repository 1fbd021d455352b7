"""The app's own routes for playing apart: links, names, offers, and seats on other devices."""

from functools import partial

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel

from pearwood.values import PLAYERS, other
from pearwood.web import handovers, offers
from pearwood.web.access import AnyTable, Bearer, KeyForASeat, SeatHolder, hall_of, refusals, secret_of
from pearwood.web.api import Created, Name, Token
from pearwood.web.match import Match, OfferKind
from pearwood.web.play_routes import SEATED, Seen
from pearwood.web.refusal import Refusal
from pearwood.web.site import Site
from pearwood.web.tokens import Grant

router = APIRouter(prefix="/app/games/{id}", tags=["the app's own"])


class Link(BaseModel):
    link: str
    qr: list[str]  # rows of 0 and 1
    reachable: bool  # from another device


class Named(BaseModel):
    name: Name


@router.get("/invitation", responses=refusals(404))
async def read_invitation(request: Request, table: AnyTable) -> Link:
    """The link to join or watch by, which holds no secret."""
    return _link(request, f"/game/{table.match.id}")


@router.post("/name", status_code=204, responses=SEATED)
async def rename(player: SeatHolder, body: Named) -> None:
    await player.hall.change(player.table, lambda match: match.rename(player.seat, body.name))


@router.post("/call-off", status_code=204, responses=SEATED)
async def call_off(player: SeatHolder) -> None:
    await player.hall.change(player.table, Match.call_off)


@router.post("/offers/{kind}", status_code=204, responses=SEATED)
async def propose(player: SeatHolder, kind: OfferKind, body: Seen) -> None:
    def ask(match: Match) -> None:
        offers.propose(match, player.seat, kind, body.ply)
        if kind == "rematch" and not all(player.hall.store.seats.is_held(match.id, seat) for seat in PLAYERS):
            raise Refusal(409, "your friend has deleted this game; send them a new invitation")

    await player.hall.change(player.table, ask)


@router.post("/offers/{kind}/accept", status_code=204, responses=SEATED)
async def accept(player: SeatHolder, kind: OfferKind) -> None:
    await player.hall.change(player.table, lambda match: offers.accept(match, player.seat, kind))


@router.delete("/offers/{kind}", status_code=204, responses=SEATED)
async def dismiss(player: SeatHolder, kind: OfferKind) -> None:
    await player.hall.change(player.table, lambda match: offers.dismiss(match, player.seat, kind))


@router.post("/rematch-seat", responses=SEATED)
async def take_rematch_seat(player: SeatHolder, key: KeyForASeat) -> Created:
    """The other colour's seat in the rematch that both have agreed on."""
    rematch = player.table.match.rematch
    if rematch is None or player.seat == "both":
        raise Refusal(409, "no rematch has been agreed")
    grant = Grant.to(key, rematch, other(player.seat))
    await player.hall.grant(await player.hall.table(rematch), grant)
    return Created(id=rematch, token=grant.token)


@router.post("/handover", responses=SEATED)
async def hand_over(request: Request, player: SeatHolder) -> Link:
    """A link that gives this seat to another device too. Browsers keep what follows # to themselves."""
    game = player.table.match.id
    code = await player.hall.store.handovers.issue(game, player.seat)
    return _link(request, f"/game/{game}#seat={code}")


@router.post("/seat", responses=SEATED)
async def take_over(request: Request, table: AnyTable, bearer: Bearer, key: KeyForASeat) -> Token:
    """Takes the seat whose handover code is sent in place of a token."""
    hall, game, code = hall_of(request), table.match.id, secret_of(bearer)
    seat = hall.store.handovers.seat_for(game, code, key)
    if key and hall.store.seats.of_browser(game, key) not in (None, seat):
        raise Refusal(409, "this browser plays the other side of this game")
    grant = Grant.to(key, game, seat)
    await hall.grant(table, grant, partial(handovers.use_up, code=code, grant=grant))
    return Token(token=grant.token)


def _link(request: Request, path: str) -> Link:
    site: Site = request.app.state.site
    origin = f"{request.url.scheme}://{request.url.netloc}"
    address = site.address_for_others(origin)
    link = (address or origin) + path
    if len(link) > 400:
        raise Refusal(400, "the host name is too long for a link")
    rows = segno.make_qr(link, mask=2).matrix  # trying all eight masks would hold up other people's moves
    return Link(link=link, qr=["".join(map(str, row)) for row in rows], reachable=address is not None)
