"""The public routes. Programs rely on them: they may gain optional fields, and otherwise stay as they are."""

import secrets
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import to_json

from pearwood.game import Game
from pearwood.values import PLAYERS, other
from pearwood.web.access import AnyTable, KeyForASeat, Seated, SeatHolder, hall_of, refusals
from pearwood.web.clock import Clock
from pearwood.web.match import Match
from pearwood.web.names import NAME_LENGTH
from pearwood.web.tokens import Grant

router = APIRouter(prefix="/api/games", tags=["public"])
_Model = TypeVar("_Model", bound=BaseModel)

Opponent = Literal[
    "friend", "local", "level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8"
]


Name = Annotated[
    str, Field(max_length=NAME_LENGTH, description="Shown to the other player, and kept in the record")
]


class TimeControl(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seconds: Annotated[int, Field(strict=True, ge=1, le=30 * 86_400, description="For each player")]
    increment: Annotated[int, Field(strict=True, ge=0, le=86_400, description="Seconds added a move")] = 0


class Joiner(BaseModel):
    name: Name = ""


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: Annotated[str, Field(examples=["pur"])]
    side: Literal["light", "dark", "random"] = "light"
    opponent: Opponent = "friend"
    position: Annotated[str | None, Field(description="Position text, to start elsewhere")] = None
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


def _standing(match: Match) -> Response:
    """A Standing. The moves are spelled already and need no escapes, so a long game costs only a copy."""
    game = match.game
    rest: dict[str, object] = {
        "position": str(game.position),
        "result": game.outcome.result if game.outcome else "*",
        "reason": game.outcome.reason if game.outcome else None,
    }
    if match.called_off:
        rest["called_off"] = True
    body = b'{"rules":%b,"moves":%b,%b' % (to_json(str(game.rules)), game.moves_json(), to_json(rest)[1:])
    return Response(body, media_type="application/json")


async def read_move(request: Request, player: Seated, model: type[_Model]) -> _Model:
    """A move's body. FastAPI would refuse a bad one before the 404, 401, 403 and 409."""
    player.table.match.check_turn(player.seat)
    try:
        return model.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def described(model: type[BaseModel]) -> dict[str, object]:
    """For /openapi.json, a body that the route reads itself."""
    content = {"application/json": {"schema": model.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}


@router.post("", status_code=201, responses=refusals(428, 429))
async def create_game(request: Request, key: KeyForASeat, body: NewGame) -> Created:
    side = secrets.choice(PLAYERS) if body.side == "random" else body.side
    clock = Clock.new(body.clock.seconds, body.clock.increment) if body.clock else None
    match = Match.begin(Game(body.rules, body.position), body.opponent, side, clock)
    if body.name:
        match.rename(match.first_seat, body.name)
    grant = Grant.to(key, match.id, match.first_seat)
    await hall_of(request).begin(match, grant)
    return Created(id=match.id, token=grant.token)


@router.post("/{id}/join", responses=refusals(404, 409, 410, 428))
async def join_game(request: Request, table: AnyTable, key: KeyForASeat, body: Joiner | None = None) -> Token:
    """Takes the free seat."""
    grant = Grant.to(key, table.match.id, other(table.match.side))

    def sit_down(match: Match) -> None:
        match.join()
        match.rename(grant.seat, body.name if body else "")

    await hall_of(request).change(table, sit_down, [grant])
    return Token(token=grant.token)


@router.get("/{id}", response_model=Standing, responses=refusals(404, 410))
async def read_game(table: AnyTable) -> Response:
    return _standing(table.match)


@router.post(
    "/{id}/moves",
    response_model=Standing,
    responses=refusals(401, 403, 404, 409, 410, 429),
    openapi_extra=described(NewMove),
)
async def play_move(request: Request, player: SeatHolder) -> Response:
    """Answers once the move is stored."""
    body = await read_move(request, player, NewMove)
    match = await player.hall.change(player.table, lambda match: match.play(player.seat, body.move, body.ply))
    return _standing(match)
