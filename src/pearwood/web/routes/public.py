"""The public routes. Programs rely on them: they may gain optional fields, and otherwise stay as they are."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field
from pydantic_core import PydanticCustomError, to_json

from pearwood.definition.head_start import Size
from pearwood.engine.levels import LEVELS, level_name, parse_level
from pearwood.registry import example_preset
from pearwood.service.clock import Clock
from pearwood.service.data import WantedHeadStart
from pearwood.service.hosted_game import HostedGame
from pearwood.service.names import NAME_LENGTH
from pearwood.web.errors import refusals
from pearwood.web.routes.dependencies import KeyForASeat, Room, Service, described_as_a_move, read_move

router = APIRouter(prefix="/api/games", tags=["public"])

_OPPONENTS = ["friend", "local", *map(level_name, LEVELS)]


def _checked_opponent(text: str) -> str:
    if text not in _OPPONENTS and parse_level(text) is None:  # level3.0 is level3
        choices = "'friend', 'local', 'level0', 'level0.1', 'level0.2', … or 'level8'"
        raise PydanticCustomError("literal_error", "Input should be {expected}", {"expected": choices})
    return text


Opponent = Annotated[str, AfterValidator(_checked_opponent), Field(json_schema_extra={"enum": [*_OPPONENTS]})]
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


class Start(BaseModel, extra="forbid"):
    rules: Annotated[str, Field(examples=[example_preset()])]
    side: Literal["light", "dark", "random"] = "light"
    position: Annotated[str | None, Field(description="Position text, to start elsewhere")] = None
    head_start: HeadStart | None = None

    def wanted_head_start(self) -> WantedHeadStart | None:
        return {"size": self.head_start.size, "to": self.head_start.to} if self.head_start else None


class NewGame(Start):
    opponent: Opponent = "friend"
    name: Name = ""
    clock: TimeControl | None = None


class NewMove(BaseModel):
    move: Annotated[str, Field(examples=["d1-d2"])]
    ply: Annotated[int, Field(strict=True, description="The number of moves played so far")]


class Token(BaseModel):
    token: str


class Created(BaseModel):
    id: str
    token: str


class Standing(BaseModel):
    rules: str
    moves: list[str]
    position: str
    result: Annotated[str, Field(description="1-0, 0-1, 1/2-1/2, or * while the game runs")]
    reason: str | None
    called_off: Annotated[bool, Field(description="There only for a game that was called off")] = False


def _standing(game: HostedGame) -> Response:
    """A Standing. The moves are spelled already and need no escapes, so a long game costs only a copy."""
    history = game.history
    rest: dict[str, object] = {
        "position": str(history.position),
        "result": history.outcome.result if history.outcome else "*",
        "reason": history.outcome.reason if history.outcome else None,
    }
    if game.called_off:
        rest["called_off"] = True
    rules = to_json(str(history.rules))
    body = b'{"rules":%b,"moves":%b,%b' % (rules, history.moves_json(), to_json(rest)[1:])
    return Response(body, media_type="application/json")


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
    return Created(**created)


@router.post("/{id}/join", responses=refusals(404, 409, 410, 428))
async def join_game(service: Service, room: Room, key: KeyForASeat, body: Joiner | None = None) -> Token:
    """Takes the free seat."""
    return Token(token=(await service.join(room, body.name if body else "", key))["token"])


@router.get("/{id}", response_model=Standing, responses=refusals(404, 410))
async def read_game(room: Room) -> Response:
    return _standing(room.game)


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
    return _standing(player.room.game)
