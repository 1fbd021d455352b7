"""The diagrams that Share shows, of a hosted game or of a line of moves. No search has a part in them."""

from collections.abc import Sequence
from typing import TypedDict

from pearwood.game import Game
from pearwood.pictures.diagram import Diagram, Style, check_ply
from pearwood.service.game_service import GameService
from pearwood.service.history import History

MOST_ANIMATED_PLIES = 300  # of a longer game, the last are shown
MOST_ARROWS = 8


class DiagramData(TypedDict):
    svg: str  # whose messages are for the page to render
    game: str
    legal: list[str]  # the moves that an arrow can show
    ply: int
    plies: int
    animated_plies: int


async def hosted_history(service: GameService, id: str) -> History:
    return (await service.open(id)).game.history


def diagram_data(history: History, ply: int | None, style: Style, arrows: Sequence[str]) -> DiagramData:
    """The board after `ply` plies, or else at the end."""
    ply = len(history) if ply is None else ply
    check_ply(ply, len(history))
    diagram = _diagram(history, ply)
    return {
        "svg": diagram.svg(style, None, arrows),
        "game": history.rules.game,
        "legal": list(map(str, Game.restore(diagram.position).legal_moves())),
        "ply": ply,
        "plies": len(history),
        "animated_plies": min(len(history), MOST_ANIMATED_PLIES),
    }


def animated(history: History) -> list[Diagram]:
    first = max(0, len(history) - MOST_ANIMATED_PLIES)
    return [_diagram(history, ply) for ply in range(first, len(history) + 1)]


def _diagram(history: History, ply: int) -> Diagram:
    last = history.ply(ply - 1) if ply else None
    return Diagram(history.start, ply, last, history.outcome if ply == len(history) else None)
