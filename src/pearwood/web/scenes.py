"""Positions and moves as the board views want them, so that the browser needs no rules.

static/js/types.js describes the same shapes from the other side.
"""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, singledispatch
from typing import Any, TypeAlias

from pearwood.game import MAX_PLIES, Game, Ply
from pearwood.games.cublino.die import Die
from pearwood.games.cublino.position import CublinoPosition, PurPosition, Step
from pearwood.games.nubiah.position import NubiahPosition, Push, Tile
from pearwood.position import Position
from pearwood.rules import Event
from pearwood.values import PASS_MOVE, Outcome

Json: TypeAlias = dict[str, Any]  # values may be dataclasses, which pydantic writes field by field


def scene(start: Position, ply: int, last: Ply | None, comments: Sequence[str] = ()) -> Json:
    """The board after `ply` plies, with the move that led to it."""
    return {
        "ply": ply,
        "position": position_view(last.after if last else start),
        "last": ply_view(last) if last else None,
        "comments": comments,
    }


def position_view(position: Position) -> Json:
    return {"text": str(position), "turn": position.turn, **_pieces(position), **_tally(position)}


def ply_view(ply: Ply) -> Json:
    return {
        "move": str(ply.move),
        "player": ply.player,
        "events": [_event_view(event) for event in ply.events],
        "outcome": ply.outcome,
        **_tally(ply.after),
    }


def previews(game: Game, room: int = MAX_PLIES) -> list[Json]:
    """Every legal move with what it would do, in a game that may have `room` more plies."""
    plies = [game.preview(move) for move in game.legal_moves()] if room else []
    views = [ply_view(ply) for ply in plies]
    if isinstance(game.position, PurPosition) and room > 1:
        for ply, view in zip(plies, views, strict=True):
            if _pass_could_end(game, ply):
                view["outcome"] = _outcome_past_forced_pass(game, ply)
    return views


def _pass_could_end(game: Game, ply: Ply) -> bool:
    """In Pur the pass that a move forces can end the game against the mover, who must be warned."""
    rules, (pieces, side, quiet) = game.rules, ply._after
    return (
        0 < rules.stall <= quiet + 1 or 0 < rules.repeat <= game._occurrences.get((pieces, side ^ 1), 0) + 1
    )


def _outcome_past_forced_pass(game: Game, ply: Ply) -> Outcome | None:
    game.play(ply.move)
    outcome = game.preview(PASS_MOVE).outcome if game.legal_moves() == [PASS_MOVE] else ply.outcome
    game.undo()
    return outcome


def _fields(event: Event) -> Json:
    names = getattr(event, "__match_args__", ())
    return {"kind": type(event).__name__.lower(), **{name: getattr(event, name) for name in names}}


@cache
def _plain(piece: Die | Tile | None) -> Json | None:
    """Every move is previewed for every turn, and a dict is written far faster than a dataclass."""
    return asdict(piece) if piece else None


_event_view = singledispatch(_fields)


@_event_view.register(Step)
@cache
def _step_view(step: Step) -> Json:
    return _fields(step) | {"before": _plain(step.before), "after": _plain(step.after)}


@_event_view.register
def _(push: Push) -> Json:
    # Its slides follow from its lane, and would be most of the message.
    tiles = {"tile": _plain(push.tile), "dropped": _plain(push.dropped)}
    return {"kind": "push", "lane": push.lane, "entry": push.entry, "exit": push.exit, **tiles}


@singledispatch
def _pieces(position: Position) -> Json:
    raise NotImplementedError(f"{position.rules.title} has no board view")


@_pieces.register
def _(position: NubiahPosition) -> Json:
    return {"tiles": position.tiles, "hands": position.hands, "lanes": position.lanes}


@_pieces.register
def _(position: CublinoPosition) -> Json:
    return {"dice": position.dice}


@singledispatch
def _tally(position: Position) -> Json:
    """The numbers that a player would otherwise have to add up."""
    return {}


@_tally.register
def _(position: NubiahPosition) -> Json:
    return {"sums": position._sums()}


@_tally.register
def _(position: PurPosition) -> Json:
    return {"score": position.score, "score_if_cut_short": position.score_if_cut_short}
