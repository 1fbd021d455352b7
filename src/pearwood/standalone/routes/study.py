"""The coach."""

import asyncio
import json
from datetime import date

from pearwood.definition import Piece
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.service.serializers import line_state
from pearwood.service.study import MOST_PLIES
from pearwood.standalone.routes.dispatch import Request, Response, route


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


@route("POST /app/study/try")
async def judge_try(request: Request) -> object:
    game, body, stop = await _replay(request), request.json(), asyncio.Event()
    try:
        only_move = body.get("only_move", False)
        return await request.service.study.judge_try(game, body["move"], body["best"], only_move, stop=stop)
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
