"""The app's own routes for a game in hand."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, Response
from pydantic import BaseModel, Field

from pearwood.game import MAX_PLIES
from pearwood.web.errors import refusals
from pearwood.web.routes.dependencies import (
    Bearer,
    Room,
    Seated,
    Service,
    browser_key,
    described_as_a_move,
    json_response,
    read_move,
)
from pearwood.web.routes.public import read_record

router = APIRouter(prefix="/app/games/{id}", tags=["the app's own"])
SEATED = refusals(401, 403, 404, 409, 410)

router.get("/record", response_class=PlainTextResponse, responses=refusals(404, 410))(read_record)

Index = Annotated[int, Query(ge=0, le=10**9)]


class Seen(BaseModel):
    ply: Annotated[int, Field(ge=0, description="The number of moves that the player has seen")]


class MoveInLine(BaseModel):
    move: str
    line_version: Annotated[int, Field(strict=True, description="Of the state that the move was made in")]


@router.post("/moves", status_code=204, responses=SEATED, openapi_extra=described_as_a_move(MoveInLine))
async def play_move(request: Request) -> Response:
    """Answers once the move is stored. A copy of the request never plays, however late it comes."""
    service, player, body = await read_move(request, MoveInLine)
    await service.play_in_line(player, body.move, body.line_version)
    return Response(status_code=204)


@router.get("/seat", responses=refusals())
async def read_own_token(request: Request, service: Service, id: str) -> Response:
    """The token that this browser holds in the game, if any."""
    return json_response({"token": await service.seats.own_token(id, browser_key(request))})


@router.get("/moves", responses=refusals(404, 410))
async def read_moves(service: Service, room: Room, start: Index = 0, stop: Index = MAX_PLIES) -> Response:
    """The moves from index `start` to before `stop`, but at most 1,000."""
    return json_response({"moves": service.moves(room, start, stop)})


@router.get("/scenes/{ply}", responses=refusals(404, 410))
async def read_snapshot(service: Service, room: Room, ply: int) -> Response:
    """The board after some plies."""
    return json_response(service.snapshot(room, ply))


@router.post("/undo", status_code=204, responses=SEATED)
async def undo(service: Service, player: Seated, body: Seen) -> None:
    await service.undo(player, body.ply)


@router.post("/resign", status_code=204, responses=SEATED)
async def resign(service: Service, player: Seated) -> None:
    await service.resign(player)


@router.post("/retry", status_code=204, responses=SEATED)
async def retry(service: Service, player: Seated) -> None:
    """Asks a bot that has failed for its move again."""
    await service.retry(player)


@router.post("/hint", responses=SEATED)
async def hint(service: Service, player: Seated) -> Response:
    return json_response(await service.study.hint(player))


@router.delete("", status_code=204, responses=SEATED)
async def delete_game(service: Service, id: str, token: Bearer) -> None:
    """Gives up the seat, even in a damaged game."""
    await service.delete(id, token)
