"""The ASGI application: routes, static files, and how errors read."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from pearwood.errors import PearwoodError, quoted
from pearwood.web import api, friend_routes, game_list, home_routes, play_routes, pushes, study_routes
from pearwood.web.access import refusals
from pearwood.web.computer import Computer
from pearwood.web.database import Database
from pearwood.web.guard import Guard
from pearwood.web.hall import Hall
from pearwood.web.refusal import Refusal
from pearwood.web.site import Site
from pearwood.web.store import Store
from pearwood.web.timekeeper import keep_time

INSPECTION_SECONDS = 3600
STATIC = Path(__file__).with_name("static")
# All one document, which static/js/main.js fills in.
PAGES = ("/", *(f"/{page}/{{name}}" for page in ("game", "review", "learn", "puzzles", "analysis", "editor")))


def create_app(database: Database, site: Site) -> FastAPI:
    """The app closes `database` when it stops."""
    hall = Hall(Store(database), Computer())
    inspected = asyncio.Event()

    async def keep_inspecting() -> None:
        while True:
            await database.look_for_damage()
            inspected.set()
            await asyncio.sleep(INSPECTION_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall.spawn(keep_time(hall))
        hall.spawn(keep_inspecting())
        yield
        await hall.close()
        hall.computer.close()
        await database.close()

    # FastAPI's documentation pages load their scripts from another site.
    app = FastAPI(
        title="Pearwood", version=version("pearwood"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.hall = hall
    app.state.site = site
    for routes in (api, pushes, play_routes, friend_routes, game_list, home_routes, study_routes):
        app.include_router(routes.router)

    @app.get("/health", tags=["public"], responses=refusals(503))
    async def check_health() -> dict[str, str]:
        """Whether games can be read and saved."""
        await inspected.wait()
        hall.store.clocks_running()
        await hall.store.note_uptime(hall.uptime.now())  # only a write shows that writing works
        if database.damage:
            raise Refusal(503, f"the database is damaged ({database.damage}); restore a backup")
        return {"status": "ok"}

    for path in PAGES:
        app.add_route(path, _page, include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and modules would not load
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), compresslevel=5))
    for kind in (Refusal, PearwoodError, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, site=site)
    return app


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return error.response()
    return Refusal(
        422, _describe(error) if isinstance(error, RequestValidationError) else str(error)
    ).response()


def _describe(error: RequestValidationError) -> str:
    first = error.errors()[0]
    field = ".".join(str(part) for part in first["loc"] if part not in ("body", "path", "query"))
    if not field or first["type"] == "json_invalid":
        return "the body must be a JSON object, sent with 'Content-Type: application/json'"
    return f"{quoted(field)}: {first['msg']}"
