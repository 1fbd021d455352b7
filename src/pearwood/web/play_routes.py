"""The app's own routes for a game in hand."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, Response
from pydantic import BaseModel, Field

from pearwood.coach import hints
from pearwood.game import MAX_PLIES
from pearwood.service.serializers import snapshot
from pearwood.web.access import (
    AnyTable,
    Bearer,
    SeatHolder,
    browser_key,
    foreign_token,
    hall_of,
    json_response,
    refusals,
    secret_of,
)
from pearwood.web.api import described, read_move
from pearwood.web.refusal import Refusal, no_such_game
from pearwood.web.tokens import Grant

router = APIRouter(prefix="/app/games/{id}", tags=["the app's own"])
SEATED = refusals(401, 403, 404, 409, 410)
MOVES_A_CALL = 1000

Index = Annotated[int, Query(ge=0, le=10**9)]


class Seen(BaseModel):
    ply: Annotated[int, Field(ge=0, description="The number of moves that the player has seen")]


class MoveInLine(BaseModel):
    move: str
    line_version: Annotated[int, Field(strict=True, description="Of the state that the move was made in")]


class Moves(BaseModel):
    moves: list[str]


class Hint(BaseModel):
    move: str
    reason: str
    ply: int


class OwnToken(BaseModel):
    token: str | None


@router.get("/seat", responses=refusals())
async def read_own_token(request: Request, id: str) -> OwnToken:
    """The token that this browser holds in the game, if any."""
    seats, key = hall_of(request).store.seats, browser_key(request)
    seat = seats.of_browser(id, key) if key else None
    if seat is None:
        return OwnToken(token=None)
    grant = Grant.to(key, id, seat)
    if seats.of_token(id, grant.token) is None:
        await seats.claim([grant])
    return OwnToken(token=grant.token)


@router.get("/moves", responses=refusals(404, 410))
async def read_moves(table: AnyTable, start: Index = 0, stop: Index = MAX_PLIES) -> Moves:
    """The moves from index `start` to before `stop`, but at most 1,000."""
    plies = table.match.game.plies(start, min(stop, start + MOVES_A_CALL))
    return Moves(moves=[ply.move for ply in plies])


@router.post("/moves", status_code=204, responses=SEATED, openapi_extra=described(MoveInLine))
async def play_move(request: Request, player: SeatHolder) -> None:
    """Answers once the move is stored. A copy of the request never plays, however late it comes."""
    body = await read_move(request, player, MoveInLine)
    await player.hall.change(
        player.table, lambda match: match.play_in_line(player.seat, body.move, body.line_version)
    )


@router.get("/scenes/{ply}", responses=refusals(404, 410))
async def read_scene(table: AnyTable, ply: int) -> Response:
    """The board after some plies."""
    match, game = table.match, table.match.game
    if not 0 <= ply <= len(game):
        raise Refusal(404, "the game has no such ply")
    return json_response(
        snapshot(game.start, ply, game.ply(ply - 1) if ply else None, match.comments_after(ply))
    )


@router.get("/record", response_class=PlainTextResponse, responses=refusals(404, 410))
async def export_record(request: Request, table: AnyTable) -> PlainTextResponse:
    match = table.match
    disposition = f'attachment; filename="{match.game.rules.game}-{match.id}.pgn"'
    record = await hall_of(request).loader.record(match)
    return PlainTextResponse(record, headers={"Content-Disposition": disposition})


@router.post("/undo", status_code=204, responses=SEATED)
async def undo(player: SeatHolder, body: Seen) -> None:
    await player.hall.change(player.table, lambda match: match.undo(player.seat, body.ply))


@router.post("/resign", status_code=204, responses=SEATED)
async def resign(player: SeatHolder) -> None:
    await player.hall.change(player.table, lambda match: match.resign(player.seat))


@router.post("/hint", responses=SEATED)
async def hint(player: SeatHolder) -> Hint:
    match = player.table.match
    match.check_help_allowed()
    match.check_turn(player.seat)
    outdated = player.table.outdated
    advice = await player.hall.computer.think(lambda: hints.hint(match.game.whole(), outdated), outdated)
    if advice is None:
        raise Refusal(409, "the game has moved on")
    return Hint(move=advice.move, reason=advice.reason, ply=len(match.game))


@router.delete("", status_code=204, responses=SEATED)
async def delete_game(request: Request, id: str, bearer: Bearer) -> None:
    """Gives up the seat. It asks for no table, so that a damaged game can be deleted."""
    hall = hall_of(request)
    if hall.store.row(id) is None:
        raise no_such_game()
    seat = hall.store.seats.of_token(id, secret_of(bearer))
    if seat is None:
        raise foreign_token()
    await hall.delete(id, seat)
