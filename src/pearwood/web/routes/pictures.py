"""The app's own routes for Share. None of them changes a game."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pearwood.pictures.diagram import Style
from pearwood.service import pictures
from pearwood.service.game_service import GameService
from pearwood.service.history import History
from pearwood.values import Player
from pearwood.web.animations import make_gif
from pearwood.web.errors import language_of, refusals
from pearwood.web.routes.dependencies import Service, json_response
from pearwood.web.routes.study import Line

router = APIRouter(prefix="/app/study", tags=["the app's own"])


class Subject(BaseModel):
    of: Line | str  # or a hosted game's id
    side: Player = "light"
    names: dict[Player, str] = {}
    last_move: bool = True

    def style(self) -> Style:
        return Style(self.side, self.names, self.last_move)


class SubjectAtPly(Subject):
    ply: int | None = None
    arrows: Annotated[list[str], Field(max_length=pictures.MOST_ARROWS)] = []


@router.post("/diagram", responses=refusals(404, 410))
async def draw_diagram(service: Service, body: SubjectAtPly) -> Response:
    history = await _history(service, body.of)
    return json_response(pictures.diagram_data(history, body.ply, body.style(), body.arrows))


@router.post("/animation", response_class=Response, responses=refusals(404, 410, 424, 429))
async def draw_animation(request: Request, service: Service, body: Subject) -> Response:
    """A GIF of the whole game, or of the end of a very long one. Hanging up cancels it."""
    diagrams = pictures.animated(await _history(service, body.of))
    pool, language = request.app.state.pool, language_of(request)
    gif = await make_gif(pool, diagrams, body.style(), language, request.is_disconnected)
    return Response(gif, media_type="image/gif")


async def _history(service: GameService, of: Line | str) -> History:
    if isinstance(of, str):
        return await pictures.hosted_history(service, of)
    return History.of(await service.study.replay(of.rules, of.position, of.moves))
