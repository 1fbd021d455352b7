"""What the service returns: plain JSON. The browser's types are generated from these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from pearwood.definition.rulebook import Rulebook as Rulebook
from pearwood.definition.serializer import Fields
from pearwood.values import Player, Tally

Seat: TypeAlias = Player | Literal["both"]
OfferKind: TypeAlias = Literal["draw", "takeback", "rematch"]
OfferEnding: TypeAlias = Literal[
    "accepted", "declined", "withdrawn", "asker_moved", "other_moved", "game_over"
]


class OutcomeData(TypedDict):
    result: str
    reason: str


class PositionData(TypedDict):
    """It also has the game's own pieces and totals."""

    text: str
    turn: Player
    points: NotRequired[Tally]


class PlyData(TypedDict):
    """A move with what it did or would do. It also has the game's own totals, as they are after it."""

    move: str
    player: Player
    events: list[Fields]
    outcome: OutcomeData | None
    ending: NotRequired[str]  # why, if it has an outcome


class Snapshot(TypedDict):
    """The board after `ply` plies, with the move that led to it."""

    ply: int
    position: PositionData
    last: PlyData | None
    comments: list[str]


class Setup(TypedDict):
    game: str
    rules: str
    switches: dict[str, str]
    start: str
    first: Player


class Result(TypedDict):
    outcome: OutcomeData | None
    ending: str | None  # why the game is over
    final_points: Tally | None


class LineState(Setup, Result):
    """A line of moves on a board that belongs to no game."""

    moves: list[str]
    scene: Snapshot
    legal: list[PlyData]


class OfferData(TypedDict):
    kind: OfferKind
    by: Player


class EndedOffer(OfferData):
    how: OfferEnding
    version: int


class ClockData(TypedDict):
    seconds: float
    increment: float
    left: dict[Player, float]
    running: Player | None


class GameState(Setup, Result):
    id: str
    version: int
    line_version: int  # changes when the moves do
    opponent: str
    side: Player  # of whoever made the game
    joined: bool
    names: dict[Player, str]
    present: dict[Player, bool]
    spectators: int
    clock: ClockData | None
    free_move: dict[Player, bool]  # who has not moved since the join
    called_off: bool
    offer: OfferData | None
    takeback_to: int | None  # the plies that would be left
    ended_offer: EndedOffer | None
    rematch: str | None  # its id
    plies: int
    moves: list[str]  # the latest, as sent; the page fills in the rest
    moves_from: int  # the index of the first that was sent
    scenes: list[Snapshot]  # the last few
    occurrences: int
    repeats_left: int | None
    quiet_left: int | None
    warning: str | None  # as repetition or stall draws near
    seat: Seat | None  # null for a spectator
    legal: list[PlyData]  # empty unless it is this seat's turn


class GameSummary(TypedDict):
    """A row of "My games"."""

    id: str
    game: str
    rules: str
    opponent: str
    joined: bool
    names: dict[Player, str]
    first: Player
    offer: OfferData | None
    called_off: bool
    token: str
    seat: Seat
    waiting: bool
    damaged: bool
    plies: int
    turn: Player
    result: str
    reason: str | None
    updated: float


class Showcase(TypedDict):
    position: PositionData
    move: PlyData


class CatalogueEntry(TypedDict):
    game: str
    title: str
    presets: dict[str, dict[str, str]]
    picture: Showcase


class ScoreData(TypedDict):
    """Always light's."""

    chance: float
    win_in: int | None
    proven: bool
    text: str
