"""The routes that every move takes, called without the framework's middleware, routing and dependencies.

They are ordinary routes too, which is how they get into /openapi.json and refuse other methods.
"""

import re

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.types import Receive, Scope, Send

from pearwood.errors import PearwoodError
from pearwood.service.errors import ServiceError
from pearwood.web.errors import error_response
from pearwood.web.gate import Gate
from pearwood.web.middleware import AdmissionMiddleware
from pearwood.web.routes import play, public
from pearwood.web.site import Site
from pearwood.web.websocket import watch_game

REFUSALS = (ServiceError, PearwoodError, RequestValidationError)
_ROUTES = {
    "POST": re.compile(r"/(?:api|app)/games/([^/]+)/moves"),
    "websocket": re.compile(r"/app/games/([^/]+)/socket"),
}


class ShortcutApp(FastAPI):
    def admit_by(self, site: Site, gate: Gate) -> None:
        """Puts the same admission before the shortcut and before all other routes."""
        self.add_middleware(AdmissionMiddleware, site=site, gate=gate)
        self._shortcut = AdmissionMiddleware(_serve, site, gate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = _ROUTES.get(scope["method"] if scope["type"] == "http" else scope["type"])
        if not route or not (found := route.fullmatch(scope["path"])):
            return await super().__call__(scope, receive, send)
        scope["app"], scope["path_params"] = self, {"id": found[1]}
        await self._shortcut(scope, receive, send)


async def _serve(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        return await watch_game(WebSocket(scope, receive, send), scope["path_params"]["id"])
    request = Request(scope, receive)
    try:
        response = await (public if scope["path"].startswith("/api/") else play).play_move(request)
    except REFUSALS as error:
        response = error_response(error, request)
    await response(scope, receive, send)
