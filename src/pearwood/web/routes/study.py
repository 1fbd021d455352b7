"""The app's own routes for the coach. None of them changes a game."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from pearwood.definition import Piece
from pearwood.service import data
from pearwood.service.serializers import line_state
from pearwood.service.study import MOST_PLIES, NODES_BY_EFFORT
from pearwood.values import Player
from pearwood.web.errors import refusals
from pearwood.web.routes.dependencies import Service, browser_key, json_response

router = APIRouter(prefix="/app/study", tags=["the app's own"])


class Line(BaseModel):
    rules: str
    position: str | None = None
    moves: Annotated[list[str], Field(max_length=MOST_PLIES)] = []


class LineToAnalyse(Line):
    effort: Annotated[int, Field(ge=0, lt=len(NODES_BY_EFFORT))] = 0


class BestPlay(BaseModel):
    line: list[str]
    chance: float
    proven: bool
    exact: bool = True


class Try(Line):
    move: str
    best: BestPlay
    only_move: bool = False


class Arrangement(BaseModel):
    rules: str
    pieces: dict[str, Piece]
    turn: Player


class GameToReview(BaseModel):
    game: str


@router.post("/scene", responses=refusals())
async def read_line_state(service: Service, line: Line) -> Response:
    """The board after a line of moves, and what can be played there."""
    return json_response(line_state(await service.study.replay(line.rules, line.position, line.moves)))


@router.post("/lines", responses=refusals(403, 429))
async def read_best_lines(request: Request, service: Service, line: LineToAnalyse) -> Response:
    """The best moves, each with its line, its score and a reason."""
    with _set_on_disconnect(request) as stop:
        game = await service.study.replay(line.rules, line.position, line.moves)
        lines = await service.study.best_lines(game, line.effort, browser_key(request), stop)
    return json_response({"lines": lines})


@router.post("/try", responses=refusals(403, 429))
async def judge_try(request: Request, service: Service, body: Try) -> Response:
    """Whether a move after the line holds, by a review's rule, and if not, its refutation."""
    given = body.best
    best = data.BestPlay(line=given.line, chance=given.chance, proven=given.proven, exact=given.exact)
    with _set_on_disconnect(request) as stop:
        game = await service.study.replay(body.rules, body.position, body.moves)
        key = browser_key(request)
        return json_response(await service.study.judge_try(game, body.move, best, body.only_move, key, stop))


@router.post("/review", responses=refusals(403, 404, 429))
async def review_game(service: Service, body: GameToReview) -> StreamingResponse:
    """Lines of JSON: {"progress"} again and again, then the review or {"detail"}. Hanging up cancels it."""
    updates = await service.study.review(body.game)
    lines = (to_json(update) + b"\n" async for update in updates)
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@router.post("/arrangement", responses=refusals())
async def check_arrangement(service: Service, body: Arrangement) -> Response:
    """Pieces placed by hand: how they look, and why they are not a position yet, if they are not."""
    return json_response(service.study.arrangement(body.rules, body.pieces, body.turn))


@router.get("/lessons/{game}", responses=refusals(404))
async def read_lessons(service: Service, game: str) -> Response:
    return json_response(service.study.lessons(game))


@router.get("/puzzles/{game}", responses=refusals())
async def read_puzzles(service: Service, game: str, day: date | None = None) -> Response:
    """With their solutions. `day` is the player's own date, for the daily puzzle."""
    return json_response(service.study.puzzles(game, day))


@contextmanager
def _set_on_disconnect(request: Request) -> Iterator[asyncio.Event]:
    stop = asyncio.Event()
    listener = asyncio.ensure_future(request.receive())  # the body is read, so all that can come is the end
    listener.add_done_callback(lambda _: stop.set())
    try:
        yield stop
    finally:
        listener.cancel()
