"""What the service returns: plain JSON, in no one's language yet. The browser's types come from these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from pearwood.definition.head_start import Size
from pearwood.definition.serializer import Fields
from pearwood.messages import MessageData
from pearwood.values import Player, Tally

Seat: TypeAlias = Player | Literal["both"]
OfferKind: TypeAlias = Literal["draw", "takeback", "rematch"]
OfferEnding: TypeAlias = Literal[
    "accepted", "declined", "withdrawn", "asker_moved", "other_moved", "game_over"
]
HeadStartSize: TypeAlias = Size
MatchResult: TypeAlias = Literal["won", "assisted", "drawn", "lost", "left"]  # assisted: won with much help
Omission: TypeAlias = Literal["unjoined", "called_off", "damaged"]
RestoreStatus: TypeAlias = Literal["added", "advanced", "present", "in_play", "unreadable"]


class Rulebook(TypedDict):
    aim: MessageData
    rules: list[MessageData]
    footnote: MessageData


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
    ending: NotRequired[MessageData]  # why, if it has an outcome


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
    ending: MessageData | None  # why the game is over
    final_points: Tally | None


class LineState(Setup, Result):
    """A line of moves on a board that belongs to no game."""

    moves: list[str]
    scene: Snapshot
    legal: list[PlyData]


class Analysis(TypedDict):
    """A tree of moves, for the analysis board."""

    rules: str
    position: str
    words: list[str]  # as movetext.py describes them
    tags: dict[str, str]
    declared: OutcomeData | None  # a result that the board does not show


class SavedAnalysis(TypedDict):
    id: str
    version: int


class OpenedAnalysis(Analysis):
    saved: SavedAnalysis | None  # the game that saving it would replace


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
    since: float  # the service's uptime at the last change


class HeadStartOption(TypedDict):
    size: HeadStartSize
    description: MessageData


class WantedHeadStart(TypedDict):
    size: HeadStartSize
    to: Literal["me", "opponent"]  # as whoever makes the game sees it


class HeadStartData(TypedDict):
    size: HeadStartSize
    player: Player


class MatchedGame(TypedDict):
    id: str
    level: float
    result: MatchResult


class MatchMeProgress(TypedDict):
    game: str
    level: float  # now
    began: float
    games: int  # that have counted
    history: list[MatchedGame]  # the latest of them, oldest first


class ClubTerms(TypedDict):
    """Of a game that the club has paired."""

    rated: bool
    tournament: str | None  # its id


class SettledState(Setup, Result):
    """The part of a GameState that most moves leave as it is."""

    id: str
    opponent: str
    side: Player  # of whoever made the game
    match_me: bool  # whether Match me chose the level
    head_start: HeadStartData | None
    club: ClubTerms | None
    joined: bool
    names: dict[Player, str]
    free_move: dict[Player, bool]  # who has not moved since the join
    called_off: bool
    failure: MessageData | None  # why a bot has not moved
    offer: OfferData | None
    ended_offer: EndedOffer | None
    rematch: str | None  # its id


class MovingState(TypedDict):
    """The part that moves change, and that is the same for everyone."""

    version: int
    line_version: int  # changes when the moves do
    plies: int
    takeback_to: int | None  # the plies that would be left
    occurrences: int
    repeats_left: int | None
    quiet_left: int | None


class Presence(TypedDict):
    """Is sent by itself when nothing else has changed."""

    present: dict[Player, bool]
    spectators: int


class GameState(SettledState, MovingState, Presence):
    """A page that asks for changes is sent this whole once, and from then on without what it holds.

    If the game has only gone on, `added`, the new snapshots, stands for the first three fields below.
    """

    moves: list[str]  # the latest, as sent; the page fills in the rest
    moves_from: int  # the index of the first that was sent
    scenes: list[Snapshot]  # the last few
    legal: list[PlyData]  # empty unless it is this seat's turn
    warning: MessageData | None  # as repetition or stall draws near
    seat: Seat | None  # null for a spectator
    clock: ClockData | None  # as it stands at the moment of sending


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
    analysed: bool  # it has variations, or was saved from the analysis board
    plies: int
    turn: Player
    result: str
    reason: str | None
    updated: float


class GameList(TypedDict):
    games: list[GameSummary]
    more: bool


class BackupEntry(TypedDict):
    """A game in a backup file. Every later release must read this."""

    id: str  # the same in every copy of the game, on any device; it opens nothing
    copy: str  # which of those copies this was saved from
    opponent: str  # friend, local or levelN
    side: Player  # the owner's
    created: float  # Unix time
    updated: float
    record: str


class BackupPage(TypedDict):
    games: list[BackupEntry]
    left_out: list[Omission]  # a reason for each game of this page that is not in `games`
    remaining: int  # games after this page
    next: str | None  # the cursor for them


class RestoredGame(TypedDict):
    status: RestoreStatus
    problem: NotRequired[MessageData]  # why it is unreadable


class RestoreReport(TypedDict):
    games: list[RestoredGame]  # in the order sent, as far as it got
    stopped: MessageData | None  # why it got no further


class SeatToken(TypedDict):
    id: str  # of the game
    token: str


class Link(TypedDict):
    link: str
    qr: list[str]  # rows of 0 and 1
    reachable: bool  # from another device


class Showcase(TypedDict):
    position: PositionData
    move: PlyData


class CatalogueEntry(TypedDict):
    game: str
    title: str
    presets: dict[str, dict[str, str]]
    picture: Showcase
    head_starts: list[HeadStartOption]  # under the standard rules
    bots: list[str]  # the names of those that this server offers


class ScoreData(TypedDict):
    """Always light's."""

    chance: float
    proven: bool
    text: MessageData


class AdviceData(TypedDict):
    move: str
    explanation: MessageData


class Hint(AdviceData):
    ply: int  # the number of plies that the game had


class BestLine(TypedDict):
    line: list[str]
    score: ScoreData
    explanation: MessageData
    twins: list[str]  # the other first moves that a symmetry of the board makes equal to this one


class RefutationData(TypedDict):
    line: list[str]  # from the opponent's reply on; empty if the move ended the game
    explanation: MessageData  # which does not give the better move away


class BestPlay(TypedDict):
    """What a try is measured against."""

    line: list[str]
    chance: float  # light's
    proven: bool
    exact: NotRequired[bool]  # false if the line of a proven win may not be best play


class TriedMove(TypedDict):
    holds: bool  # a review would find no fault with it
    score: ScoreData  # after it
    refutation: RefutationData | None  # unless it holds


class ReviewedMove(TypedDict):
    ply: int  # 1 for the first move
    player: Player
    move: str
    verdict: str
    headline: MessageData
    remarks: list[MessageData]
    better: AdviceData | None  # for a fault, as are the next four
    best: BestPlay | None
    better_line: list[str]  # which the refutation was compared with
    refutation: RefutationData | None
    twins: list[str]  # the moves that a symmetry of the board makes equal to it
    score: ScoreData


class ReviewData(TypedDict):
    game: str
    rules: str
    position: str
    score: ScoreData  # of the first position
    moves: list[ReviewedMove]
    turning_point: int | None  # a ply
    faults: list[MessageData]  # how many each player made
    record: MessageData


class ReviewUpdate(TypedDict):
    """It has one of these."""

    progress: NotRequired[float]  # from 0 to 1
    review: NotRequired[ReviewData]
    detail: NotRequired[MessageData]  # why there will be no review


class SlipData(TypedDict):
    """A move that was refused. The file's whole text is `before`, `typed` and `after`."""

    game: str
    board: Snapshot  # as it stood
    near: list[str]  # the legal moves most like it
    before: str
    typed: str
    after: str


class BadGameData(TypedDict):
    number: int
    cause: MessageData
    among_others: bool  # whether the file holds more games
    rules: list[str]  # others, which read the whole game
    slip: NotRequired[SlipData]


class ImportReport(TypedDict):
    """With `bad`, nothing was added."""

    ids: list[str]
    warnings: list[MessageData]
    skipped: list[MessageData]
    analysis: NotRequired[str]  # the game's name, if the only one belongs on the analysis board
    bad: NotRequired[BadGameData]


class Arrangement(TypedDict):
    """Pieces that were placed in the editor."""

    position: PositionData
    problem: MessageData | None  # why no game can start so
    outcome: OutcomeData | None


class LessonData(TypedDict):
    key: str  # under which a browser notes that it is passed
    title: MessageData
    task: MessageData
    position: str
    praise: MessageData
    focus: list[str]
    faults: dict[str, MessageData | None]  # for each legal move, why it is wrong


class Lessons(TypedDict):
    lessons: list[LessonData]


class PuzzleData(TypedDict):
    position: str
    line: list[str]
    grade: str


class Puzzles(TypedDict):
    puzzles: list[PuzzleData]
    daily: int  # an index
