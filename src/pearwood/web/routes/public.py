"""The public routes. Programs rely on them: they may gain optional fields, and otherwise stay as they are."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import AfterValidator, BaseModel, Field, WithJsonSchema
from pydantic_core import PydanticCustomError

from pearwood.definition.head_start import Size
from pearwood.engine.levels import LEVELS, level_name, parse_level
from pearwood.registry import example_preset
from pearwood.service.clock import Clock
from pearwood.service.data import Seat, WantedHeadStart
from pearwood.service.game_service import GameService
from pearwood.service.names import BOT_PREFIX, NAME_LENGTH, bot_named
from pearwood.service.room import GameRoom
from pearwood.values import Player, other
from pearwood.web.errors import refusals
from pearwood.web.routes.dependencies import (
    AnySeat,
    KeyForASeat,
    Room,
    Seated,
    Service,
    described_as_a_move,
    read_move,
)
from pearwood.web.standing import Standing, standing_json
from pearwood.web.stream import LineStream, game_stream

router = APIRouter(prefix="/api/games", tags=["public"])

_OPPONENTS = ["friend", "local", *map(level_name, LEVELS)]


def _checked_opponent(text: str) -> str:
    if text not in _OPPONENTS and parse_level(text) is None and not bot_named(text):  # level3.0 is level3
        choices = "'friend', 'local', 'level0', 'level0.1', 'level0.2', … or 'level8'"
        raise PydanticCustomError("literal_error", "Input should be {expected}", {"expected": choices})
    return text


_BOT = {"type": "string", "pattern": f"^{BOT_PREFIX}", "description": "One that `serve --player` named"}
Opponent = Annotated[
    str,
    AfterValidator(_checked_opponent),
    WithJsonSchema({"anyOf": [{"type": "string", "enum": _OPPONENTS}, _BOT]}),
]
Name = Annotated[
    str, Field(max_length=NAME_LENGTH, description="Shown to the other player, and kept in the record")
]


class TimeControl(BaseModel, extra="forbid"):
    seconds: Annotated[int, Field(strict=True, ge=1, le=30 * 86_400, description="For each player")]
    increment: Annotated[int, Field(strict=True, ge=0, le=86_400, description="Seconds added a move")] = 0


class Joiner(BaseModel):
    name: Name = ""


class HeadStart(BaseModel, extra="forbid"):
    size: Size
    to: Annotated[Literal["me", "opponent"], Field(description="`me` is the seat that `side` names")] = "me"

    def data(self) -> WantedHeadStart:
        return {"size": self.size, "to": self.to}


class Start(BaseModel, extra="forbid"):
    rules: Annotated[str, Field(examples=[example_preset()])]
    side: Literal["light", "dark", "random"] = "light"
    position: Annotated[str | None, Field(description="Position text, to start elsewhere")] = None
    head_start: HeadStart | None = None

    def wanted_head_start(self) -> WantedHeadStart | None:
        return self.head_start.data() if self.head_start else None


class NewGame(Start):
    opponent: Opponent = "friend"
    name: Name = ""
    clock: TimeControl | None = None


class NewMove(BaseModel):
    move: Annotated[str, Field(examples=["d1-d2"])]
    ply: Annotated[int, Field(strict=True, description="The number of moves played so far")]


class Joined(BaseModel):
    token: str
    seat: Player


class Created(BaseModel):
    id: str
    token: str
    seat: Annotated[Seat, Field(description="`both` in a local game")]


def _standing(service: GameService, room: GameRoom, seat: Seat | None) -> Response:
    return Response(standing_json(room.game, seat, service.uptime()), media_type="application/json")


@router.post("", status_code=201, responses=refusals(428, 429))
async def create_game(service: Service, key: KeyForASeat, body: NewGame) -> Created:
    clock = Clock.new(body.clock.seconds, body.clock.increment) if body.clock else None
    created = await service.create(
        body.rules,
        body.opponent,
        body.side,
        position=body.position,
        name=body.name,
        clock=clock,
        head_start=body.wanted_head_start(),
        key=key,
    )
    return Created(**created, seat=(await service.open(created["id"])).game.first_seat)


@router.post("/{id}/join", responses=refusals(404, 409, 410, 428))
async def join_game(service: Service, room: Room, key: KeyForASeat, body: Joiner | None = None) -> Joined:
    """Takes the free seat."""
    joined = await service.join(room, body.name if body else "", key)
    return Joined(token=joined["token"], seat=other(room.game.side))


@router.get("/{id}", response_model=Standing, responses=refusals(404, 410))
async def read_game(service: Service, room: Room, seat: AnySeat) -> Response:
    """It needs no token."""
    return _standing(service, room, seat)


@router.get("/{id}/stream", response_class=LineStream, responses=refusals(404, 410, 429))
async def stream_game(service: Service, room: Room, seat: AnySeat) -> LineStream:
    """A line of JSON as `GET` gives the game, now and after every change, until it ends.

    Empty lines keep the connection alive. It needs no token.
    """
    return game_stream(service, room, seat)


@router.get("/{id}/record", response_class=PlainTextResponse, responses=refusals(404, 410))
async def read_record(service: Service, room: Room) -> PlainTextResponse:
    filename, text = await service.export_record(room)
    return PlainTextResponse(text, headers={"Content-Disposition": f'attachment; filename="{filename}"'})


@router.post("/{id}/resign", response_model=Standing, responses=refusals(401, 403, 404, 409, 410))
async def resign_game(service: Service, player: Seated) -> Response:
    """A token that holds both seats resigns for the player to move."""
    await service.resign(player)
    return _standing(service, *player)


@router.post(
    "/{id}/moves",
    response_model=Standing,
    responses=refusals(401, 403, 404, 409, 410, 429),
    openapi_extra=described_as_a_move(NewMove),
)
async def play_move(request: Request) -> Response:
    """Answers once the move is stored."""
    service, player, body = await read_move(request, NewMove)
    await service.play(player, body.move, body.ply)
    return _standing(service, *player)
