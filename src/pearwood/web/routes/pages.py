"""What a browser loads before it asks for any game: the document, the catalogues and the static files."""

import hashlib
import mimetypes

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Scope

from pearwood.locales.choice import codes, language
from pearwood.web.errors import language_of
from pearwood.web.page import STATIC, browser_catalogues, document

# All one document, which static/js/main.js fills in.
_NAMED_PAGES = ("game", "review", "learn", "puzzles", "analysis", "editor", "club", "member", "tournament")
PAGES = ("/", "/club", *(f"/{page}/{{name}}" for page in _NAMED_PAGES))


class StaticFilesAndCatalogues(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        self._catalogues = {
            path: (content, f'"{hashlib.sha256(content).hexdigest()[:32]}"')
            for path, content in browser_catalogues().items()
        }

    async def get_response(self, path: str, scope: Scope) -> Response:
        found = self._catalogues.get(path.replace("\\", "/"))
        if found is None or scope["method"] != "GET":
            return await super().get_response(path, scope)
        content, tag = found
        if Request(scope).headers.get("if-none-match") == tag:
            return Response(status_code=304, headers={"ETag": tag})
        return Response(content, media_type="application/json", headers={"ETag": tag})


def add_pages(app: FastAPI) -> None:
    """This reads every catalogue, so a broken one stops the start and not a request."""
    documents = {code: document(language(code)) for code in codes()}

    async def page(request: Request) -> Response:
        return HTMLResponse(documents[language_of(request).code], headers={"Vary": "Accept-Language"})

    for path in PAGES:
        app.add_route(path, page, include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and modules would not load
    app.mount("/static", GZipMiddleware(StaticFilesAndCatalogues(), compresslevel=5))
