"""What the routes ask of a request, in the order in which it is refused: the game, the token, the body."""

from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from pearwood.messages import msg
from pearwood.service.data import Seat
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.room import GameRoom
from pearwood.service.seats import SeatHolder
from pearwood.web.caller import caller_of

_Model = TypeVar("_Model", bound=BaseModel)


def json_response(data: object, status: int = 200) -> Response:
    """For the service's plain data, which FastAPI's own encoder would walk in Python."""
    return Response(to_json(data), status, media_type="application/json")


def service_of(connection: HTTPConnection) -> GameService:
    service: GameService = connection.app.state.service
    return service


def browser_key(request: Request) -> str | None:
    """What the caller's seats are held by: a member's key, or else the cookie."""
    return caller_of(request).key


async def read_move(request: Request, model: type[_Model]) -> tuple[GameService, SeatHolder, _Model]:
    """The service, who sends a move, and its body, for a route that is `described_as_a_move`.

    FastAPI would refuse a bad body before the 404, 401, 403 and 409, and take a tenth of the move's time.
    """
    service = service_of(request)
    player = await service.seats.authorize(request.path_params["id"], caller_of(request).token)
    player.room.game.check_turn(player.seat)
    body = (await request.receive())["body"]  # the middleware has made one message of it
    try:
        return service, player, model.model_validate_json(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def described_as_a_move(model: type[BaseModel]) -> dict[str, object]:
    """For /openapi.json, what `read_move` reads."""
    game = {"name": "id", "in": "path", "required": True, "schema": {"type": "string", "title": "Id"}}
    body = {"required": True, "content": {"application/json": {"schema": model.model_json_schema()}}}
    return {"parameters": [game], "security": [{_bearer.scheme_name: []}], "requestBody": body}


class _BearerToken(HTTPBearer):
    """Describes the token in /openapi.json, and gives it as the gate has read it."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return caller_of(request).token


_bearer = _BearerToken(scheme_name="HTTPBearer", description="The token of a seat in this game")
Bearer = Annotated[str | None, Depends(_bearer)]


async def _key_for_a_seat(request: Request) -> str | None:
    """A page finds its seats by its cookie alone, and says so. Without one it would lose the seat at once."""
    key = browser_key(request)
    if key is None and request.headers.get("x-seat-in-cookie", "").lower() == "yes":
        raise ServiceError(
            428, msg("Pearwood needs a cookie to keep your seat; allow cookies for this site and try again")
        )
    return key


async def _service(request: Request) -> GameService:
    return service_of(request)


async def _room(request: Request, id: str) -> GameRoom:
    return await service_of(request).open(id)


async def _seat_holder(request: Request, id: str, token: Bearer) -> SeatHolder:
    return await service_of(request).seats.authorize(id, token)


async def _any_seat(request: Request, id: str, token: Bearer) -> Seat | None:
    """Reading needs no token, so a wrong one is only no seat."""
    service = service_of(request)
    return await service.seats.find(id, token, await service.open(id)) if token else None


AnySeat = Annotated[Seat | None, Depends(_any_seat)]
KeyForASeat = Annotated[str | None, Depends(_key_for_a_seat)]
Service = Annotated[GameService, Depends(_service)]
Room = Annotated[GameRoom, Depends(_room)]
Seated = Annotated[SeatHolder, Depends(_seat_holder)]
