"""The home page: the games on offer, the browser's own games, imports and backups."""

from pearwood.messages import msg
from pearwood.service.data import SeatToken
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import MATCH_ME
from pearwood.service.head_starts import head_start_options
from pearwood.service.serializers import catalogue, rulebook
from pearwood.standalone.routes.dispatch import Request, route
from pearwood.standalone.storage import KEY


def fixed_answers() -> dict[str, object]:
    """By address, what the home page asks for. The build stores them, so that it need not wait for Python."""
    games = catalogue()
    rulebooks = {f"/app/rulebook?rules={entry['game']}": rulebook(entry["game"]) for entry in games}
    return {"/app/catalogue": {"games": games}, **rulebooks}


@route("GET /app/rulebook")
async def read_rulebook(request: Request) -> object:
    return rulebook(request.query["rules"])


@route("GET /app/games")
async def list_games(request: Request) -> object:
    return await request.service.list_games(KEY, int(request.query["skip"]), int(request.query["count"]))


@route("POST /api/games", 201)
async def create_game(request: Request) -> object:
    opponent = request.json()["opponent"]
    if opponent == "friend":
        raise ServiceError(422, msg("playing by link needs a server"))
    created = await _create(request, opponent)
    return {**created, "seat": (await request.service.open(created["id"])).game.first_seat}


@route("POST /app/match-me", 201)
async def create_matched_game(request: Request) -> object:
    return await _create(request, MATCH_ME)


async def _create(request: Request, opponent: str) -> SeatToken:
    body = request.json()
    side, position, head_start = body.get("side", "light"), body.get("position"), body.get("head_start")
    return await request.service.create(
        body["rules"], opponent, side, position=position, head_start=head_start, key=KEY
    )


@route("GET /app/match-me")
async def read_match_me(request: Request) -> object:
    return {"progress": await request.service.match_me_progress(KEY)}


@route("GET /app/head-starts")
async def read_head_starts(request: Request) -> object:
    return {"head_starts": head_start_options(request.query["rules"])}


@route("POST /app/import", 201)
async def import_records(request: Request) -> object:
    rules, repairs = request.query.get("rules"), request.query.get("repairs")
    if repairs is None:
        return {"ids": await request.service.import_records(request.body, rules, KEY)}
    return await request.service.import_with_help(request.body, rules, repairs, KEY)


@route("GET /app/backup")
async def read_backup(request: Request) -> object:
    return await request.service.backups.page(KEY, request.query.get("after", ""))


@route("POST /app/restore")
async def restore_backup(request: Request) -> object:
    return await request.service.backups.restore(request.body, KEY)


@route("DELETE /app/games/{id}")
async def delete_game(request: Request) -> None:
    await request.service.delete(request.id, request.token)
