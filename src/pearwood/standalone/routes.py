"""Those of the server's routes that need no second device. A test holds them to the server's answers."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import parse_qsl, unquote

from pearwood.definition import Piece
from pearwood.errors import PearwoodError, message_of
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.seats import SeatHolder
from pearwood.service.serializers import catalogue, line_state, rulebook
from pearwood.service.study import MOST_PLIES
from pearwood.standalone.storage import KEY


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


def fixed_answers() -> dict[str, object]:
    """By address, what the home page asks for. The build stores them, so that it need not wait for Python."""
    games = catalogue()
    rulebooks = {f"/app/rulebook?rules={entry['game']}": rulebook(entry["game"]) for entry in games}
    return {"/app/catalogue": {"games": games}, **rulebooks}


# The home page


@route("GET /app/rulebook")
async def read_rulebook(request: Request) -> object:
    return rulebook(request.query["rules"])


@route("GET /app/games")
async def list_games(request: Request) -> object:
    return await request.service.list_games(KEY, int(request.query["skip"]), int(request.query["count"]))


@route("POST /api/games", 201)
async def create_game(request: Request) -> object:
    body = request.json()
    if body["opponent"] == "friend":
        raise ServiceError(422, msg("playing by link needs a server"))
    side, position = body.get("side", "light"), body.get("position")
    return await request.service.create(body["rules"], body["opponent"], side, position=position, key=KEY)


@route("POST /app/import", 201)
async def import_records(request: Request) -> object:
    return {"ids": await request.service.import_records(request.body, request.query.get("rules"), KEY)}


@route("GET /app/backup")
async def read_backup(request: Request) -> object:
    return await request.service.backups.page(KEY, request.query.get("after", ""))


@route("POST /app/restore")
async def restore_backup(request: Request) -> object:
    return await request.service.backups.restore(request.body, KEY)


@route("DELETE /app/games/{id}")
async def delete_game(request: Request) -> None:
    await request.service.delete(request.id, request.token)


# A game in hand


@route("GET /app/games/{id}/seat")
async def read_own_token(request: Request) -> object:
    return {"token": await request.service.seats.own_token(request.id, KEY)}


@route("POST /app/games/{id}/moves")
async def play_move(request: Request) -> None:
    body = request.json()
    await request.service.play_in_line(await request.player(), body["move"], body["line_version"])


@route("GET /app/games/{id}/moves")
async def read_moves(request: Request) -> object:
    room, query = await request.service.open(request.id), request.query
    return {"moves": request.service.moves(room, int(query["start"]), int(query["stop"]))}


@route("GET /app/games/{id}/scenes/{ply}")
async def read_snapshot(request: Request) -> object:
    return request.service.snapshot(await request.service.open(request.id), int(request.path["ply"]))


@route("GET /app/games/{id}/record")
async def export_record(request: Request) -> Response:
    filename, text = await request.service.export_record(await request.service.open(request.id))
    return Response(200, text, filename)


@route("POST /app/games/{id}/undo")
async def undo(request: Request) -> None:
    await request.service.undo(await request.player(), request.json()["ply"])


@route("POST /app/games/{id}/resign")
async def resign(request: Request) -> None:
    await request.service.resign(await request.player())


@route("POST /app/games/{id}/hint")
async def hint(request: Request) -> object:
    return await request.service.study.hint(await request.player())


# The coach


@route("POST /app/study/scene")
async def read_line_state(request: Request) -> object:
    return line_state(await _replay(request))


@route("POST /app/study/lines")
async def read_best_lines(request: Request) -> object:
    game, stop = await _replay(request), asyncio.Event()
    try:
        return {"lines": await request.service.study.best_lines(game, request.json()["effort"], stop=stop)}
    finally:
        stop.set()


@route("POST /app/study/review")
async def review_game(request: Request) -> Response:
    async for update in await request.service.study.review(request.json()["game"]):
        request.send(json.dumps(update) + "\n")
    return Response(200)


@route("POST /app/study/arrangement")
async def check_arrangement(request: Request) -> object:
    body = request.json()
    pieces = {square: Piece(**piece) for square, piece in body["pieces"].items()}
    return request.service.study.arrangement(body["rules"], pieces, body["turn"])


@route("GET /app/study/lessons/{game}")
async def read_lessons(request: Request) -> object:
    return request.service.study.lessons(request.path["game"])


@route("GET /app/study/puzzles/{game}")
async def read_puzzles(request: Request) -> object:
    return request.service.study.puzzles(request.path["game"], date.fromisoformat(request.query["day"]))


async def _replay(request: Request) -> Game:
    line = request.json()
    moves = line.get("moves") or []
    if len(moves) > MOST_PLIES:
        raise ServiceError(422, msg("a line may have at most {most:,} plies", most=MOST_PLIES))
    return await request.service.study.replay(line["rules"], line.get("position"), moves)
