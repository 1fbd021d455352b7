"""The app's own routes for the home page: the games on offer, a browser's own games, imports and backups."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from pearwood.service.game_list import GAMES_A_PAGE
from pearwood.service.game_service import MATCH_ME
from pearwood.service.head_starts import head_start_options
from pearwood.service.serializers import catalogue, rulebook
from pearwood.service.tokens import new_secret
from pearwood.web.caller import KEY_COOKIE, caller_of
from pearwood.web.errors import refusals
from pearwood.web.middleware import IMPORT_PATH, RESTORE_PATH
from pearwood.web.routes.club.access import TheClub
from pearwood.web.routes.dependencies import KeyForASeat, Service, browser_key, json_response
from pearwood.web.routes.public import Start

router = APIRouter(tags=["the app's own"])

_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; each visit renews it
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


@router.get("/app/catalogue")
async def read_catalogue(request: Request, service: Service, club: TheClub) -> Response:
    """The games, and who the browser is. This is every page's first request, so it also gives out the key."""
    key = caller_of(request).browser or new_secret()
    response = json_response({"games": catalogue(service.bot_names), "club": await club.views.identity(key)})
    secure = request.url.scheme == "https"
    response.set_cookie(KEY_COOKIE, key, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
    return response


@router.get("/app/rulebook", responses=refusals())
async def read_rulebook(rules: str) -> Response:
    """The aim and the rules in words, as these switches have them."""
    return json_response(rulebook(rules))


@router.get("/app/head-starts", responses=refusals())
async def read_head_starts(rules: str) -> Response:
    """Those that these switches have."""
    return json_response({"head_starts": head_start_options(rules)})


@router.get("/app/match-me", responses=refusals())
async def read_match_me(request: Request, service: Service) -> Response:
    """This browser's level in each game, and how it got there."""
    return json_response({"progress": await service.match_me_progress(browser_key(request))})


@router.post("/app/match-me", status_code=201, responses=refusals(428, 429))
async def create_matched_game(service: Service, key: KeyForASeat, body: Start) -> Response:
    """A game against the computer at this browser's level."""
    created = await service.create(
        body.rules, MATCH_ME, body.side, position=body.position, head_start=body.wanted_head_start(), key=key
    )
    return json_response(created, 201)


@router.get("/app/games", responses=refusals())
async def list_own_games(
    request: Request,
    service: Service,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
    count: Annotated[int, Query(ge=1, le=100)] = GAMES_A_PAGE,
) -> Response:
    return json_response(await service.list_games(browser_key(request), skip, count))


@router.post(IMPORT_PATH, status_code=201, responses=refusals(413, 428, 429), openapi_extra=_FILE_BODY)
async def import_records(
    request: Request, service: Service, key: KeyForASeat, rules: str | None = None, repairs: str | None = None
) -> Response:
    """Adds every game of a record file, or none. `rules` is for records that name no game.

    With `repairs`, the answer has warnings too, or else is 200 and describes the first bad game.
    Its words are `none`, `N:keep` (game N up to its bad move), `N:RULES` and `skip` (any other bad game).
    """
    if repairs is not None:
        report = await service.import_with_help(await request.body(), rules, repairs, key)
        return json_response(report, 201 if report["ids"] else 200)
    return json_response({"ids": await service.import_records(await request.body(), rules, key)}, 201)


@router.get("/app/backup", responses=refusals(429))
async def read_backup(request: Request, service: Service, after: str = "") -> Response:
    """Some of this browser's games, for a backup file. `after` is the `next` of the page before."""
    return json_response(await service.backups.page(browser_key(request), after))


@router.post(RESTORE_PATH, responses=refusals(413, 428, 429), openapi_extra=_FILE_BODY)
async def restore_backup(request: Request, service: Service) -> Response:
    """Merges a backup file of at most 100 games into this browser's own. Sending it again adds nothing."""
    return json_response(await service.backups.restore(await request.body(), browser_key(request)))
