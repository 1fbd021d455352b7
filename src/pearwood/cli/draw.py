"""`pearwood draw`: a diagram, or a game as an animation."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pearwood.cli.language import current_language, render
from pearwood.cli.options import GameOption, PositionOption, RulesOption
from pearwood.cli.source import MovesOption, PlyOption, SourceArgument, game_from, names_a_file
from pearwood.errors import PearwoodError, quoted
from pearwood.files import absolute, write_whole
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.pictures.diagram import Style, check_ply, diagrams
from pearwood.values import PLAYERS

MOST_ANIMATED_PLIES = 1000  # which take 17 minutes to watch


def command(
    source: SourceArgument,
    out: Annotated[str, typer.Option(metavar="PICTURE", help="A diagram (.svg, .png) or the game (.gif).")],
    number: GameOption = None,
    ply: PlyOption = None,
    flip: Annotated[bool, typer.Option("--flip", help="Put dark at the bottom.")] = False,
    arrows: Annotated[
        list[str] | None,
        typer.Option("--arrow", metavar="MOVE", help="Show a move that could come next; may be repeated."),
    ] = None,
    last_move: Annotated[bool, typer.Option(help="Show the last move.")] = True,
    first: Annotated[
        int | None, typer.Option("--from", metavar="N", min=0, help="Start a .gif after this many plies.")
    ] = None,
    rules: RulesOption = None,
    position: PositionOption = None,
    moves: MovesOption = None,
) -> None:
    """Draw a position as a diagram, or a whole game as an animated GIF."""
    kind = Path(out).suffix.lower()
    if kind not in (".svg", ".png", ".gif"):
        raise PearwoodError(msg("a picture's name ends in .svg, .png or .gif; not {text}", text=quoted(out)))
    if kind == ".gif" and arrows:
        raise PearwoodError(msg("--arrow is for a diagram, not for a .gif"))
    if kind != ".gif" and first is not None:
        raise PearwoodError(msg("--from is for a .gif; choose a diagram's position with --ply"))
    path = _destination(out, source)
    game = game_from(source, position, moves, rules, number, ply)
    names = {player: name for player in PLAYERS if (name := game.tags.get(player.title(), "?")) != "?"}
    style = Style("dark" if flip else "light", names, last_move)
    if kind == ".gif":
        write_whole(path, _animation(game, first or 0, style))
        return
    svg = diagrams(game, game.ply_count)[0].svg(style, current_language.get(), arrows or ())
    if kind == ".svg":
        write_whole(path, [f"{svg}\n".encode()])
    else:
        from pearwood.pictures.raster import png

        write_whole(path, [png(svg)])


def _animation(game: Game, first: int, style: Style) -> Iterable[bytes]:
    from rich.console import Console
    from rich.progress import track

    from pearwood.pictures.animation import frames
    from pearwood.pictures.raster import gif

    check_ply(first, game.ply_count)
    if game.ply_count - first > MOST_ANIMATED_PLIES:
        raise PearwoodError(
            msg(
                "a .gif holds at most {most:,} plies, and this game has {plies:,}; choose a part with --from "
                "and --ply",
                most=MOST_ANIMATED_PLIES,
                plies=game.ply_count,
            )
        )
    shown = diagrams(game, first)
    return gif(
        track(
            frames(shown, style, current_language.get()),
            render(msg("Drawing (Ctrl-C stops)")),
            len(shown),
            console=Console(stderr=True),
            transient=True,
            disable=not (sys.stderr and sys.stderr.isatty()),
        )
    )


def _destination(out: str, source: str) -> Path:
    path = absolute(out)
    if not path.parent.is_dir():
        raise PearwoodError(msg("there is no folder {folder}", folder=str(path.parent)))
    if path.exists() and not path.is_file():
        raise PearwoodError(msg("{file} exists already; choose another name", file=out))
    if names_a_file(source) and _is_input(path, source):
        raise PearwoodError(msg("{file} is the record itself; choose another name", file=out))
    return path


def _is_input(path: Path, source: str) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(0) if source == "-" else os.stat(source))
    except (OSError, ValueError):
        return False
