"""The analysis board's trees."""

from pearwood.standalone.routes.dispatch import Request, route
from pearwood.standalone.storage import KEY


@route("POST /app/analysis/check")
async def check_tree(request: Request) -> object:
    return await request.service.analyses.check(request.json())


@route("POST /app/analysis/read")
async def read_tree(request: Request) -> object:
    return await request.service.analyses.read(request.json()["record"])


@route("POST /app/analysis/record")
async def write_tree(request: Request) -> object:
    return {"record": await request.service.analyses.record(request.json())}


@route("POST /app/analysis/save")
async def save_tree(request: Request) -> object:
    body = request.json()
    return await request.service.analyses.save(body, body.get("saved"), KEY)


@route("GET /app/analysis/games/{id}")
async def open_tree(request: Request) -> object:
    return await request.service.analyses.open(request.id, KEY)
