"""What the routes ask of a request, in the order in which it is refused: the game, then the token."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from pearwood.web.hall import Hall
from pearwood.web.refusal import Refusal
from pearwood.web.table import Table
from pearwood.web.tokens import KEY_COOKIE, Seat

_bearer = HTTPBearer(auto_error=False, description="The token of a seat in this game")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


class Problem(BaseModel):
    detail: str


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's refusals, for its description in /openapi.json."""
    return {status: {"model": Problem} for status in (*statuses, 422)}


def json_response(content: object) -> Response:
    """For what has no model: FastAPI's own encoder would walk it in Python."""
    return Response(to_json(content), media_type="application/json")


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def browser_key(request: Request) -> str | None:
    return request.cookies.get(KEY_COOKIE) or None


async def _key_for_a_seat(request: Request) -> str | None:
    """A page finds its seats by its cookie alone, and says so. Without one it would lose the seat at once."""
    key = browser_key(request)
    if key is None and request.headers.get("x-seat-in-cookie", "").lower() == "yes":
        raise Refusal(
            428, "Pearwood needs a cookie to keep your seat; allow cookies for this site and try again"
        )
    return key


@dataclass(frozen=True)
class Seated:
    hall: Hall
    table: Table
    seat: Seat


async def _table(request: Request, id: str) -> Table:
    return await hall_of(request).table(id)


def secret_of(bearer: Bearer) -> str:
    if bearer is None:
        raise Refusal(401, "send your token as 'Authorization: Bearer TOKEN'", {"WWW-Authenticate": "Bearer"})
    return bearer.credentials


async def _seated(request: Request, id: str, bearer: Bearer) -> Seated:
    hall = hall_of(request)
    table = await hall.table(id)
    seat = hall.seat(table, secret_of(bearer))
    if seat is None:
        raise foreign_token()
    return Seated(hall, table, seat)


def foreign_token() -> Refusal:
    return Refusal(403, "that is not a token of this game")


KeyForASeat = Annotated[str | None, Depends(_key_for_a_seat)]
AnyTable = Annotated[Table, Depends(_table)]
SeatHolder = Annotated[Seated, Depends(_seated)]
