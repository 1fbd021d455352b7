"""Finds the handler of a request, and turns what it gives or raises into a response."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, unquote

from pearwood.errors import PearwoodError, message_of
from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.seats import SeatHolder


class Response(NamedTuple):
    status: int
    text: str = ""
    filename: str = ""  # if it is a file to save, and not JSON


@dataclass(frozen=True)
class Request:
    service: GameService
    path: dict[str, str]
    query: dict[str, str]
    token: str | None
    body: bytes
    send: Callable[[str], object]  # a part of the answer, ahead of its end

    @property
    def id(self) -> str:
        return self.path["id"]

    def json(self) -> Any:
        """Only the app's own pages can send a request, so its shape is not checked."""
        return json.loads(self.body)

    async def player(self) -> SeatHolder:
        return await self.service.seats.authorize(self.id, self.token)


Handler: TypeAlias = Callable[[Request], Awaitable[object]]
ROUTES: list[tuple[re.Pattern[str], Handler, int]] = []


def route(line: str, status: int = 200) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        ROUTES.append((re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", line)), handler, status))
        return handler

    return add


async def respond(
    service: GameService, line: str, token: str | None, body: bytes, send: Callable[[str], object]
) -> Response:
    """`line` is a method and an address, as in "GET /app/games?skip=20"."""
    target, _, query = line.partition("?")
    for pattern, handler, status in ROUTES:
        if found := pattern.fullmatch(target):
            path = {name: unquote(text) for name, text in found.groupdict().items()}
            try:
                answer = await handler(Request(service, path, dict(parse_qsl(query)), token, body, send))
            except (ServiceError, PearwoodError) as error:
                return refusal(error)
            if isinstance(answer, Response):
                return answer
            return Response(204) if answer is None else Response(status, json.dumps(answer))
    return refusal(ServiceError(404, msg("that needs a Pearwood server")))


def refusal(error: Exception) -> Response:
    """What is not a ServiceError is bad input. The page renders the detail: Python has no catalogue here."""
    status = error.status if isinstance(error, ServiceError) else 422
    return Response(status, json.dumps({"detail": message_of(error).data()}))
