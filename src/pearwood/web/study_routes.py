"""The app's own routes for the coach. None of them changes a game."""

import asyncio
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from pearwood.coach.commentary import annotated_record, as_data, score_data
from pearwood.coach.editor import sketch
from pearwood.coach.evaluation import affordable, best_lines
from pearwood.coach.hints import advise
from pearwood.coach.puzzles import daily_index, puzzles_for
from pearwood.coach.review import Reviewer
from pearwood.definition import Piece, definition_of
from pearwood.definition.lesson import Lesson
from pearwood.errors import MoveError, PositionError, quoted
from pearwood.game import Game
from pearwood.registry import GAMES, parse_rules
from pearwood.service.serializers import line_state, position_data
from pearwood.values import Player
from pearwood.web.access import browser_key, hall_of, json_response, refusals
from pearwood.web.hall import Hall
from pearwood.web.limits import allowance
from pearwood.web.match import NO_HELP
from pearwood.web.refusal import DamagedGame, Json, Refusal

router = APIRouter(prefix="/app/study", tags=["the app's own"])

MOST_PLIES = 1000
LINES = 3
NODES_BY_EFFORT = (100_000, 2_000_000)  # a page asks for each in turn
REVIEW_SLICE_SECONDS = 0.25  # then other people's searches get their turn


class Line(BaseModel):
    rules: str
    position: str | None = None
    moves: Annotated[list[str], Field(max_length=MOST_PLIES)] = []

    def played(self) -> Game:
        game = Game(self.rules, self.position)
        for number, move in enumerate(self.moves, start=1):
            try:
                game.play(move)
            except MoveError as error:
                raise Refusal(422, f"move {number}, {quoted(move)}: {error}") from None
        return game


class Question(Line):
    effort: Annotated[int, Field(ge=0, lt=len(NODES_BY_EFFORT))] = 0


class Arrangement(BaseModel):
    rules: str
    pieces: dict[str, Piece]
    turn: Player


class Played(BaseModel):
    game: str


@router.post("/scene", responses=refusals())
async def read_scene(line: Line) -> Response:
    """The board after a line of moves, and what can be played there."""
    game = await asyncio.to_thread(line.played)
    return json_response(line_state(game))


@router.post("/lines", responses=refusals(403, 429))
async def read_best_lines(request: Request, question: Question) -> Response:
    """The best moves, each with its line, its score and a reason."""
    hall, game = hall_of(request), await asyncio.to_thread(question.played)
    await _check_not_in_play(hall, browser_key(request), game)

    def think() -> list[Json]:
        return [
            {
                "line": list(map(str, line.line)),
                "score": score_data(line),
                "reason": advise(game, line).reason,
            }
            for line in best_lines(game, LINES, affordable(NODES_BY_EFFORT[question.effort]), stop)
        ]

    with _stopped_by_hanging_up(request) as stop:
        return json_response({"lines": await hall.computer.think(think, stop) or []})


@router.post("/review", responses=refusals(403, 404, 429))
async def review_game(request: Request, body: Played) -> StreamingResponse:
    """Lines of JSON: {"progress"} again and again, then the review or {"detail"}. Hanging up cancels it."""
    hall = hall_of(request)
    match = (await hall.table(body.game)).match
    match.check_help_allowed()
    if len(match.game) > MOST_PLIES:
        raise Refusal(422, f"a game of over {MOST_PLIES:,} plies is for the command 'pearwood review'")
    allowance().check_thinking()
    game = await asyncio.to_thread(match.annotated_game)
    lines = (to_json(news) + b"\n" async for news in _review(hall, game))
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@router.post("/arrangement", responses=refusals())
async def check_arrangement(body: Arrangement) -> Response:
    """Pieces placed by hand: how they look, and why they are not a position yet, if they are not."""
    rules, problem = parse_rules(body.rules), None
    drawn = sketch(rules, body.pieces, body.turn)
    try:
        outcome = Game(rules, drawn).outcome
    except PositionError as error:
        outcome, problem = None, str(error)
    return json_response({"position": position_data(drawn), "problem": problem, "outcome": outcome})


@router.get("/lessons/{game}", responses=refusals(404))
async def read_lessons(game: str) -> Response:
    if game not in GAMES:
        raise Refusal(404, "there are no lessons for that game")
    return json_response({"lessons": [_lesson_view(game, lesson) for lesson in definition_of(game).lessons]})


@router.get("/puzzles/{game}", responses=refusals())
async def read_puzzles(game: str, day: date | None = None) -> Response:
    """With their solutions. `day` is the player's own date, for the daily puzzle."""
    puzzles = [{"position": one.position, "line": one.line, "grade": one.grade} for one in puzzles_for(game)]
    return json_response({"puzzles": puzzles, "daily": daily_index(game, day or date.today())})


@cache
def _lesson_view(rules: str, lesson: Lesson) -> Json:
    game = Game(rules, lesson.position)
    told = {name: getattr(lesson, name) for name in ("title", "task", "position", "praise", "focus")}
    return told | {"faults": {str(move): lesson.fault(game.preview(move)) for move in game.legal_moves()}}


async def _review(hall: Hall, game: Game) -> AsyncIterator[Json]:
    reviewer, stop = Reviewer(game), threading.Event()

    def go_on() -> bool:
        until = monotonic() + REVIEW_SLICE_SECONDS
        while (more := reviewer.step(stop)) and monotonic() < until and not stop.is_set():
            pass
        return more

    def finish() -> Json:
        review = reviewer.finish()
        return as_data(review) | {"game": game.rules.game, "record": annotated_record(review)}

    try:
        yield {"progress": 0}
        while await hall.computer.think(go_on, stop):
            yield {"progress": reviewer.progress}
        yield {"review": await hall.computer.think(finish, stop)}
    except Refusal as refusal:
        yield {"detail": str(refusal)}
    finally:
        stop.set()


async def _check_not_in_play(hall: Hall, key: str | None, asked: Game) -> None:
    """Refuses a line that passes through the position of one of this browser's games against a friend."""
    running = hall.store.running_against_friends(key) if key else []
    passed = {position.key for position in (asked.start, *(ply.after for ply in asked.plies))}
    for id in running:
        try:
            game = (await hall.table(id)).match.game
        except DamagedGame:
            continue
        if game.rules.game == asked.rules.game and game.position.key in passed:
            raise Refusal(403, NO_HELP)


@contextmanager
def _stopped_by_hanging_up(request: Request) -> Iterator[threading.Event]:
    stop = threading.Event()
    listener = asyncio.ensure_future(request.receive())  # the body is read, so all that can come is the end
    listener.add_done_callback(lambda _: stop.set())
    try:
        yield stop
    finally:
        listener.cancel()
