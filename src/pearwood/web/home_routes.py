"""The app's own routes for the home page: the games on offer, and imports."""

import io
import threading
from itertools import islice

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

import pearwood
from pearwood.errors import RecordError
from pearwood.record.builder import HOW_TO_NAME_THE_GAME
from pearwood.service.serializers import catalogue, rulebook
from pearwood.web.access import KeyForASeat, browser_key, hall_of, refusals
from pearwood.web.guard import IMPORT_PATH
from pearwood.web.match import Match
from pearwood.web.tokens import KEY_COOKIE, Grant, new_secret

router = APIRouter(tags=["the app's own"])

GAMES_AN_IMPORT = 100
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; each visit renews it


class Imported(BaseModel):
    ids: list[str]


@router.get("/app/catalogue")
async def read_catalogue(request: Request) -> Response:
    """The games with their presets. This is every page's first request, so it also gives out the key."""
    response = Response(to_json({"games": catalogue()}), media_type="application/json")
    key = browser_key(request) or new_secret()
    secure = request.url.scheme == "https"
    response.set_cookie(KEY_COOKIE, key, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
    return response


@router.post(
    IMPORT_PATH,
    status_code=201,
    responses=refusals(413, 428, 429),
    openapi_extra={"requestBody": {"required": True, "content": {"application/octet-stream": {}}}},
)
async def import_records(request: Request, key: KeyForASeat, rules: str | None = None) -> Imported:
    """Adds every game of a record file, or none. `rules` is for records that name no game."""
    file = await request.body()
    # A large file takes seconds to read, so it counts as thinking.
    matches = (
        await hall_of(request).computer.think(lambda: _read_matches(file, rules), threading.Event()) or []
    )
    grants = [Grant.to(key, match.id, match.first_seat) for match in matches]
    await hall_of(request).add(matches, grants)
    return Imported(ids=[match.id for match in matches])


def _read_matches(file: bytes, rules: str | None) -> list[Match]:
    try:
        games = list(islice(pearwood.read_games(io.BytesIO(file), rules=rules), GAMES_AN_IMPORT + 1))
    except RecordError as error:
        advice = 'choose the game below the text, or add a tag such as [Variant "pur"]'
        raise RecordError(str(error).replace(HOW_TO_NAME_THE_GAME, advice)) from error
    if not games:
        raise RecordError("there is no game in that record")
    if len(games) > GAMES_AN_IMPORT:
        raise RecordError(f"a file to import may hold at most {GAMES_AN_IMPORT} games")
    return [Match.imported(game) for game in games]


@router.get("/app/rulebook", responses=refusals())
async def read_rulebook(rules: str) -> Response:
    return Response(to_json(rulebook(rules)), media_type="application/json")
