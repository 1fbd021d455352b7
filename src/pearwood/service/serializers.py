"""Positions and moves as the board views want them, so that the browser needs no rules."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, cast

from pearwood import wording
from pearwood.definition import definition_of
from pearwood.definition.serializer import Fields, Serializer
from pearwood.drawing.view import View
from pearwood.game import MAX_PLIES, Game, Ply
from pearwood.messages import MessageData
from pearwood.position import Position
from pearwood.registry import GAMES, parse_rules
from pearwood.rules import Rules
from pearwood.service import data
from pearwood.service.head_starts import head_start_options
from pearwood.values import PASS_MOVE, Outcome


def snapshot(start: Position, ply: int, last: Ply | None, comments: Sequence[str] = ()) -> data.Snapshot:
    return {
        "ply": ply,
        "position": position_data(last.after if last else start),
        "last": ply_data(last) if last else None,
        "comments": list(comments),
    }


def position_data(position: Position) -> data.PositionData:
    own = _serializer(position.rules.game)
    fields = {"text": str(position), "turn": position.turn, **own.pieces(position), **own.totals(position)}
    if points := _view(str(position.rules)).points(position):
        fields["points"] = points
    return cast(data.PositionData, fields)


def ply_data(ply: Ply, outcome: Outcome | None = None) -> data.PlyData:
    """`outcome` stands in for the ply's own."""
    after, outcome = ply.after, outcome or ply.outcome
    own = _serializer(after.rules.game)
    fields = {
        "move": str(ply.move),
        "player": ply.player,
        "events": list(map(own.event, ply.events)),
        "outcome": outcome_data(outcome),
        **own.totals(after),
    }
    if outcome:
        fields["ending"] = wording.ending(after, outcome, with_sums=False).data()
    return cast(data.PlyData, fields)


def totals_data(position: Position) -> Fields:
    return _serializer(position.rules.game).totals(position)


def outcome_data(outcome: Outcome | None) -> data.OutcomeData | None:
    return {"result": outcome.result, "reason": outcome.reason} if outcome else None


def previews(game: Game, room: int = MAX_PLIES) -> list[data.PlyData]:
    """Every legal move with what it would do, in a game that may have `room` more plies."""
    return [preview(game, move, room) for move in game.legal_moves()] if room else []


def preview(game: Game, move: str, room: int) -> data.PlyData:
    ply = game.preview(move)
    return ply_data(
        ply, _outcome_of_forced_pass(game, ply) if game.compiled_board.scored and room > 1 else None
    )


def setup(start: Position) -> data.Setup:
    rules = start.rules
    return {
        "game": rules.game,
        "rules": str(rules),
        "switches": dict(rules.switches),
        "start": str(start),
        "first": start.turn,
    }


def result(position: Position, outcome: Outcome | None) -> data.Result:
    return {
        "outcome": outcome_data(outcome),
        "ending": wording.ending(position, outcome).data() if outcome else None,
        "final_points": position.rules.view().points(position, outcome.reason) if outcome else None,
    }


def warning(position: Position, occurrences: int, legal: Sequence[data.PlyData] = ()) -> MessageData | None:
    """For a game that goes on. `legal` is the previews, for the player who is to move."""
    repeating = (ply["move"] for ply in legal if ply["outcome"] and ply["outcome"]["reason"] == "repetition")
    danger = wording.warning(position, occurrences, next(repeating, None))
    return danger.data() if danger else None


def line_state(game: Game) -> data.LineState:
    return {
        **setup(game.start),
        **result(game.position, game.outcome),
        "moves": list(map(str, game.moves)),
        "scene": snapshot(game.start, game.ply_count, game.plies[-1] if game.ply_count else None),
        "legal": previews(game),
    }


def catalogue(bots: Sequence[str] = ()) -> list[data.CatalogueEntry]:
    return [{**_catalogue_entry(name), "bots": list(bots)} for name in GAMES]


def rulebook(rules: str | Rules) -> data.Rulebook:
    book = definition_of(rules).rulebook(parse_rules(rules))
    paragraphs = [rule.data() for rule in book.rules]
    return {"aim": book.aim.data(), "rules": paragraphs, "footnote": book.footnote.data()}


@cache
def _catalogue_entry(name: str) -> data.CatalogueEntry:
    position, move = definition_of(name).showcase or (None, None)
    game = Game(name, position)
    return {
        "game": name,
        "title": game.rules.title,
        "presets": {preset: dict(parse_rules(preset).switches) for preset in game.rules.presets},
        "head_starts": head_start_options(name),
        "bots": [],
        "picture": {
            "position": position_data(game.position),
            "move": ply_data(game.play(move or game.legal_moves()[0])),
        },
    }


@cache
def _serializer(game: str) -> Serializer[Any]:
    return definition_of(game).serializer


@lru_cache(maxsize=256)
def _view(rules: str) -> View[Any]:
    return parse_rules(rules).view()


def _outcome_of_forced_pass(game: Game, ply: Ply) -> Outcome | None:
    """In a scored game, the pass that a move forces can end it against the mover, who must be warned."""
    rules, (pieces, side, quiet) = game.rules, ply.after.state
    stalls = 0 < rules.stall <= quiet + 1
    if not stalls and not 0 < rules.repeat <= game.position_counts.get((pieces, side ^ 1), 0) + 1:
        return None
    game.play(ply.move)
    outcome = game.preview(PASS_MOVE).outcome if game.legal_moves() == [PASS_MOVE] else None
    game.undo()
    return outcome
