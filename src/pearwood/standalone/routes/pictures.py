"""Share."""

from pearwood.pictures.animation import ZOOM, frames, palette
from pearwood.pictures.diagram import Style
from pearwood.service import pictures
from pearwood.service.history import History
from pearwood.standalone.routes.dispatch import Request, route


@route("POST /app/study/diagram")
async def draw_diagram(request: Request) -> object:
    body = request.json()
    history, style = await _subject(request)
    return pictures.diagram_data(history, body.get("ply"), style, body.get("arrows", ()))


@route("POST /app/study/animation")
async def draw_animation(request: Request) -> object:
    """There is no Pillow here, so standalone/web/gif.js makes the server's answer from this one."""
    history, style = await _subject(request)
    drawn = frames(pictures.animated(history), style, None)
    return {"zoom": ZOOM, "palette": palette(), "frames": [frame._asdict() for frame in drawn]}


async def _subject(request: Request) -> tuple[History, Style]:
    body = request.json()
    style, of = (
        Style(body.get("side", "light"), body.get("names", {}), body.get("last_move", True)),
        body["of"],
    )
    if isinstance(of, str):
        return await pictures.hosted_history(request.service, of), style
    game = await request.service.study.replay(of["rules"], of.get("position"), of.get("moves") or [])
    return History.of(game), style
