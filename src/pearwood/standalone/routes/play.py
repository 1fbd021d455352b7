"""A game in hand."""

from pearwood.standalone.routes.dispatch import Request, Response, route
from pearwood.standalone.storage import KEY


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
