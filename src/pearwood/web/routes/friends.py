"""The app's own routes for playing apart: links, names, offers, and seats on other devices."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from pearwood.service.data import OfferKind
from pearwood.web.errors import refusals
from pearwood.web.links import link_to
from pearwood.web.routes.dependencies import Bearer, KeyForASeat, Room, Seated, Service, json_response
from pearwood.web.routes.play import SEATED, Seen
from pearwood.web.routes.public import Name

router = APIRouter(prefix="/app/games/{id}", tags=["the app's own"])


class Token(BaseModel):
    token: str


class Named(BaseModel):
    name: Name


@router.get("/invitation", responses=refusals(404))
async def read_invitation(request: Request, room: Room) -> Response:
    """The link to join or watch by, which holds no secret."""
    return json_response(link_to(request, f"/game/{room.game.id}"))


@router.post("/name", status_code=204, responses=SEATED)
async def rename(service: Service, player: Seated, body: Named) -> None:
    await service.rename(player, body.name)


@router.post("/call-off", status_code=204, responses=SEATED)
async def call_off(service: Service, player: Seated) -> None:
    await service.call_off(player)


@router.post("/offers/{kind}", status_code=204, responses=SEATED)
async def propose(service: Service, player: Seated, kind: OfferKind, body: Seen) -> None:
    await service.propose(player, kind, body.ply)


@router.post("/offers/{kind}/accept", status_code=204, responses=SEATED)
async def accept(service: Service, player: Seated, kind: OfferKind) -> None:
    await service.accept(player, kind)


@router.delete("/offers/{kind}", status_code=204, responses=SEATED)
async def dismiss(service: Service, player: Seated, kind: OfferKind) -> None:
    await service.dismiss(player, kind)


@router.post("/rematch-seat", responses=SEATED)
async def take_rematch_seat(service: Service, player: Seated, key: KeyForASeat) -> Response:
    """The other colour's seat in the rematch that both have agreed on."""
    return json_response(await service.seats.take_rematch_seat(player, key))


@router.post("/handover", responses=SEATED)
async def hand_over(request: Request, service: Service, player: Seated) -> Response:
    """A link that gives this seat to another device too. Browsers keep what follows # to themselves."""
    code = await service.seats.hand_over(player)
    return json_response(link_to(request, f"/game/{player.room.game.id}#seat={code}"))


@router.post("/seat", responses=SEATED)
async def take_over(service: Service, room: Room, code: Bearer, key: KeyForASeat) -> Token:
    """Takes the seat whose handover code is sent in place of a token."""
    return Token(token=(await service.seats.take_over(room, code, key))["token"])
