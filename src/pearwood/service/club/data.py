"""What the club's commands return, as plain JSON. The browser's types come from these."""

from typing import Literal, TypeAlias, TypedDict

from pearwood.service.data import Seat, WantedHeadStart
from pearwood.values import Player

System: TypeAlias = Literal["round-robin", "swiss"]
Stage: TypeAlias = Literal["entry", "playing", "finished"]
ClubResult: TypeAlias = Literal["*", "1-0", "0-1", "1/2-1/2", "0-0"]  # 0-0: called off, or nobody came
TieBreak: TypeAlias = Literal["direct", "sonneborn_berger", "buchholz_cut", "buchholz", "wins", "dark_games"]


class MemberName(TypedDict):
    id: str
    name: str  # empty for one who has left the club
    bot: bool


class RatingData(TypedDict):
    rating: int
    deviation: int
    provisional: bool
    games: int


class MemberData(MemberName):
    organiser: bool
    here: bool
    playing: str | None  # a game's id
    ratings: dict[str, RatingData]  # in the games that they have played rated


class Identity(TypedDict):
    """Who a browser is. Strangers are told this too."""

    name: str  # the club's; it may be empty
    members_only: bool
    me: MemberData | None
    profiles: list[MemberName]  # all that are signed in on this browser
    guest_games: int  # that this browser holds outside any profile


class NewProfile(Identity):
    recovery_code: str  # it is never shown again


class LimitsData(TypedDict):
    """For each member, or else each address."""

    connections: int
    games: int  # at once, and then each hour
    searches: int
    thinking: int  # seconds at once, and then three tenths of that each minute
    spectators: int  # of one game
    profiles: int  # new ones, at once and then each hour


class Settings(TypedDict):
    name: str
    members_only: bool
    has_code: bool
    limits: LimitsData


class TimeControlData(TypedDict):
    seconds: int
    increment: int


class Terms(TypedDict):
    game: str
    rules: str
    clock: TimeControlData | None
    rated: bool


class ChallengeData(Terms):
    id: str  # the game will have it too
    by: MemberName
    to: MemberName | None  # null if anyone may accept
    side: Player | Literal["random"]  # the challenger's
    head_start: WantedHeadStart | None  # as the challenger sees it
    declined: bool


class RatingChange(TypedDict):
    before: int
    after: int


class TournamentName(TypedDict):
    id: str
    name: str


class ClubGameData(TypedDict):
    """A game between members, or a tournament's bye."""

    id: str
    game: str
    rules: str
    light: MemberName
    dark: MemberName | None  # null for a bye
    rated: bool
    tournament: TournamentName | None
    round: int  # from 1; this and the next are 0 outside a tournament
    board: int
    hosted: bool  # whether /game/ID opens it; a game on a wooden board has only a result
    result: ClubResult
    reason: str | None  # a game's, or forfeit, bye, called_off or wooden
    rating_changes: dict[Player, RatingChange] | None
    created: float  # Unix time


class ClubGames(TypedDict):
    games: list[ClubGameData]  # the latest first
    more: bool


class TournamentSummary(Terms):
    id: str
    name: str
    system: System
    stage: Stage
    round: int  # the latest that has been paired, or 0
    rounds: int  # in a round robin, as far as can be told yet
    entrants: int  # who have not withdrawn


class StandingData(TypedDict):
    rank: int  # shared by those whom no tie-break parts
    member: MemberName
    points: float
    tie_breaks: list[float]  # as the tournament's `tie_breaks` names them
    withdrawn: bool


class TournamentData(TournamentSummary):
    cycles: int  # how often two meet in a round robin
    wooden: bool  # whether all of it is played on wooden boards
    no_show_seconds: int  # how long a first move is waited for
    pause_seconds: int | None  # between rounds; null if the organiser starts each
    next_round_in: float | None  # seconds, during such a pause
    tie_breaks: list[TieBreak]
    standings: list[StandingData]
    boards: list[list[ClubGameData]]  # by round


class Lobby(TypedDict):
    members: list[MemberData]  # by name
    games: list[ClubGameData]  # being played here now
    tournaments: list[TournamentSummary]  # the unfinished, and then the latest


class RatingPoint(TypedDict):
    at: float  # Unix time
    rating: int
    deviation: int


class MemberPage(TypedDict):
    member: MemberData
    graphs: dict[str, list[RatingPoint]]  # by game: the rating after each of the latest rated games


class OwnGame(TypedDict):
    id: str
    rules: str
    seat: Seat
    opponent: MemberName
    rated: bool
    tournament: TournamentName | None
    round: int


class News(TypedDict):
    """What the club has for one member, or for a guest who looks on."""

    me: MemberName | None
    challenges: list[ChallengeData]  # to them, by them, and open to all
    games: list[OwnGame]  # their unfinished ones, oldest first


class PushedNews(News):
    revision: str | None  # for a page that follows: it is another after any change in the club


class Progress(TypedDict):
    """By game. It has the form that a backup gives it."""

    lessons: dict[str, list[str]]
    puzzles: dict[str, dict[str, Literal["solved", "missed"]]]
