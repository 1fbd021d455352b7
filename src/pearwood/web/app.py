"""The ASGI application: routes, static files, and how errors read."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.responses import Response

from pearwood.messages import msg
from pearwood.service.clock import SystemTime
from pearwood.service.club.club import Club
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.interfaces import Bot
from pearwood.web import websocket
from pearwood.web.engine_pool import EnginePool
from pearwood.web.errors import error_response, refusals
from pearwood.web.gate import Gate
from pearwood.web.routes import analysis, friends, home, pages, pictures, play, public, study
from pearwood.web.routes import club as club_routes
from pearwood.web.shortcut import REFUSALS, ShortcutApp
from pearwood.web.site import Site
from pearwood.web.storage.club import SqliteClubStorage
from pearwood.web.storage.database import Database
from pearwood.web.storage.sqlite import SqliteStorage

INSPECTION_SECONDS = 3600


def create_app(database: Database, site: Site, bots: Mapping[str, Bot] | None = None) -> FastAPI:
    """The app closes `database` when it stops. Set `app.state.stopping` first, to end the streams."""
    storage, pool, time = SqliteStorage(database), EnginePool(), SystemTime()
    service = GameService(storage, pool, time, storage.uptime(), bots)
    club = Club(SqliteClubStorage(database), service)
    gate = Gate(club, storage)
    inspected = asyncio.Event()

    async def keep_inspecting() -> None:
        while True:
            await database.look_for_damage()
            inspected.set()
            await asyncio.sleep(INSPECTION_SECONDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service.start()
        await club.start()
        service.rooms.spawn(keep_inspecting())
        service.rooms.spawn(gate.keep_checking())
        yield
        await service.close()
        await pool.close()
        await database.close()

    # FastAPI's documentation pages load their scripts from another site.
    app = ShortcutApp(
        title="Pearwood", version=version("pearwood"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.service = service
    app.state.club = club
    app.state.pool = pool
    app.state.site = site
    app.state.stopping = asyncio.Event()
    for routes in (public, play, websocket, friends, home, study, analysis, pictures, *club_routes.MODULES):
        app.include_router(routes.router)

    @app.get("/health", tags=["public"], responses=refusals(503))
    async def check_health() -> dict[str, str]:
        """Whether games can be read and saved."""
        await inspected.wait()
        await service.check_storage()
        if database.damage:
            raise ServiceError(
                503, msg("the database is damaged ({detail}); restore a backup", detail=database.damage)
            )
        return {"status": "ok"}

    pages.add_pages(app)
    for kind in REFUSALS:
        app.add_exception_handler(kind, _refuse)
    app.admit_by(site, gate)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    return error_response(error, request)
