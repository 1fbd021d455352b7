"""A game as the public routes give it."""

from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import to_json

from pearwood.game import MAX_PLIES
from pearwood.service.clock import Clock
from pearwood.service.data import Seat
from pearwood.service.hosted_game import HostedGame
from pearwood.values import Player


class Names(BaseModel):
    light: str
    dark: str


class TimeLeft(BaseModel):
    light: float
    dark: float


class ClockStanding(BaseModel):
    seconds: Annotated[float, Field(description="Each player's at the start")]
    increment: float
    left: Annotated[TimeLeft, Field(description="In seconds, at the moment of the answer")]
    running: Player | None


class Standing(BaseModel):
    rules: str
    moves: list[str]
    position: str
    result: Annotated[str, Field(description="1-0, 0-1, 1/2-1/2, or * while the game runs")]
    reason: str | None
    start: Annotated[str, Field(description="The first position")]
    turn: Player
    joined: Annotated[bool, Field(description="False while a friend's seat is free")]
    names: Names
    clock: ClockStanding | None
    legal_moves: Annotated[list[str], Field(description="Of the player to move; none once the game is over")]
    seat: Annotated[Seat | None, Field(description="There only with a token of this game")] = None
    called_off: Annotated[bool, Field(description="There only for a game that was called off")] = False
    failure: Annotated[
        str | None, Field(description="There only while a named player has failed to move: why, in English")
    ] = None


def _clock(clock: Clock, uptime: float) -> dict[str, object]:
    left = clock.left_at(uptime)
    return {"seconds": clock.seconds, "increment": clock.increment, "left": left, "running": clock.running}


def standing_json(game: HostedGame, seat: Seat | None, uptime: float) -> bytes:
    """A Standing. The moves are spelled already and need no escapes, so a long game costs only a copy."""
    history = game.history
    playable = not game.over and len(history) < MAX_PLIES
    rest: dict[str, object] = {
        "position": str(history.position),
        "result": history.outcome.result if history.outcome else "*",
        "reason": history.outcome.reason if history.outcome else None,
        "start": history.start_text,
        "turn": history.turn,
        "joined": game.joined,
        "names": game.names,
        "clock": game.clock and _clock(game.clock, uptime),
        "legal_moves": " ".join(history.legal_codes()).split() if playable else [],  # a Move encodes slowly
    }
    if seat:
        rest["seat"] = seat
    if game.called_off:
        rest["called_off"] = True
    if game.failure:
        rest["failure"] = str(game.failure)
    rules = to_json(str(history.rules))
    return b'{"rules":%b,"moves":%b,%b' % (rules, history.moves_json(), to_json(rest)[1:])
