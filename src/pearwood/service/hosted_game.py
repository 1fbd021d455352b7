"""A game with its players, and what each of them may do. Nothing here stores or sends."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, fields
from operator import attrgetter

from pearwood.engine.levels import parse_level
from pearwood.game import MAX_PLIES, Game
from pearwood.messages import Message, msg
from pearwood.service.annotations import (
    ANALYSIS_TAG,
    ASSISTS_TAG,
    MATCH_ME_TAG,
    RATED_TAG,
    TOURNAMENT_TAG,
    Annotations,
    assists_in,
)
from pearwood.service.clock import Clock
from pearwood.service.data import ClubTerms, EndedOffer, OfferData, OfferEnding, Seat
from pearwood.service.errors import ServiceError, StaleGameError
from pearwood.service.history import History
from pearwood.service.names import bot_named, checked_name, is_opponent, level_named, shown_name
from pearwood.values import PASS_MOVE, PLAYER_NAMES, PLAYERS, WIN_FOR, Outcome, Player, game_over, other

ID_LENGTH = 12
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that can be mistaken for another
INVITATION_SECONDS = 7 * 86_400
NO_HELP = msg("hints and analysis are off until a game against a friend is over")


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(ID_LENGTH))


def id_from(digest: bytes) -> str:
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:ID_LENGTH])


@dataclass(slots=True)
class HostedGame:
    """Its fields are replaced and never changed in place, so a copy shares them all."""

    history: History
    annotations: Annotations
    names: dict[Player, str]  # as they are shown
    opponent: str  # friend, local, levelN or player:NAME
    side: Player  # of whoever made the game
    joined: bool  # False while a friend's seat is free
    commented_to: int  # the annotations after later plies have gone with an undo
    created: float  # Unix time
    id: str = field(default_factory=new_id)
    version: int = 0
    line_version: int = 0  # goes up with every move, undo and takeback
    expires: float | None = None  # while a friend's seat is free
    clock: Clock | None = None
    free_moves: frozenset[Player] = frozenset()  # the friends who have not moved since the join
    called_off: bool = False
    offer: OfferData | None = None
    ended_offer: EndedOffer | None = None  # the last; it is not stored
    rematch: str | None = None  # its id
    failure: Message | None = None  # why a bot has not moved; it is not stored, so a restart asks again

    @classmethod
    def begin(
        cls, game: Game, opponent: str, side: Player, now: float, clock: Clock | None = None
    ) -> HostedGame:
        opponent = level_named(opponent) or opponent  # level3.0 is level3
        if not is_opponent(opponent):
            raise ServiceError(422, msg("an opponent is friend, local or a level of the computer"))
        if clock and opponent != "friend":
            raise ServiceError(422, msg("a clock is for a game against a friend"))
        tags = {"Date": time.strftime("%Y.%m.%d", time.localtime(now))}
        if clock:
            tags["TimeControl"] = f"{clock.seconds:.0f}+{clock.increment:.0f}"
        if name := level_named(opponent) or bot_named(opponent):
            tags[other(side).title()] = name
        hosted = cls._of(game, tags | game.tags, opponent, side, now)
        if opponent == "friend":
            hosted.clock, hosted.free_moves = clock, frozenset(PLAYERS)
            hosted.joined, hosted.expires = False, hosted.created + INVITATION_SECONDS
        return hosted

    @classmethod
    def imported(cls, game: Game, now: float) -> HostedGame:
        """A game against the computer goes on against it. Any other is for both players on one device."""
        game.tags.pop(MATCH_ME_TAG, None)  # it may be someone else's result, or one that has counted already
        levels = {player: level_named(game.tags.get(player.title(), "")) for player in PLAYERS}
        for player, level in levels.items():
            if level and not levels[other(player)] and ANALYSIS_TAG not in game.tags:
                return cls.resumed(game, level, other(player), now)
        return cls.resumed(game, "local", "light", now)

    @classmethod
    def resumed(cls, game: Game, opponent: str, side: Player, created: float) -> HostedGame:
        """A game from a record, against a level or at one screen."""
        hosted = cls._of(game, game.tags, opponent, side, created)
        if hosted.level is not None:
            hosted.names[other(side)] = opponent
        return hosted

    @classmethod
    def _of(cls, game: Game, tags: dict[str, str], opponent: str, side: Player, now: float) -> HostedGame:
        history = History.of(game)
        annotations = Annotations.of(tags, game.comments, game.marks, game.side_lines)
        names = {player: shown_name(tags.get(player.title(), "")) for player in PLAYERS}
        return cls(history.played(), annotations, names, opponent, side, True, len(history), now)

    @property
    def level(self) -> float | None:
        return parse_level(self.opponent)

    @property
    def bot(self) -> str | None:
        return bot_named(self.opponent)

    @property
    def match_me(self) -> bool:
        return self.level is not None and MATCH_ME_TAG in self.annotations.tags

    @property
    def club(self) -> ClubTerms | None:
        """Tags cannot forge this, since a game from a record is never one between friends."""
        tags = self.annotations.tags
        if RATED_TAG not in tags or self.opponent != "friend":
            return None
        return {"rated": tags[RATED_TAG] == "yes", "tournament": tags.get(TOURNAMENT_TAG)}

    @property
    def ending(self) -> tuple[Outcome | None, bool, str | None]:
        """What the club takes note of."""
        return self.history.outcome, self.called_off, self.rematch

    @property
    def first_seat(self) -> Seat:
        return "both" if self.opponent == "local" else self.side

    @property
    def over(self) -> bool:
        return self.called_off or self.history.outcome is not None

    @property
    def computer_to_move(self) -> bool:
        if self.opponent in ("friend", "local") or self.failure:
            return False
        return self.is_turn_of(other(self.side)) and len(self.history) < MAX_PLIES

    @property
    def analysed(self) -> bool:
        """Whether it has variations, or was saved from the analysis board."""
        return self.annotations.first_fork <= self.commented_to or ANALYSIS_TAG in self.annotations.tags

    @property
    def is_analysis(self) -> bool:
        """Whether the analysis board may save over it."""
        return self.analysed and self.opponent == "local"

    def is_turn_of(self, seat: Seat | None) -> bool:
        return not self.over and seat in (self.history.turn, "both")

    def comments_after(self, plies: int) -> list[str]:
        return self.annotations.comments.get(plies, []) if plies <= self.commented_to else []

    def kept_annotations(self) -> Annotations:
        """A copy of those that no undo has taken."""
        return self.annotations.up_to(self.commented_to)

    def annotated_game(self) -> Game:
        """The whole Game with its annotations. This takes time, so it is not for the event loop."""
        game = self.history.whole()
        self.kept_annotations().give_to(game)
        return game

    def successor(self) -> HostedGame:
        """A copy to change, with the next version."""
        copy = HostedGame(*_all_fields(self))
        copy.version += 1
        return copy

    def join(self) -> None:
        if self.joined:
            raise ServiceError(409, msg("this game has no free seat"))
        self.check_running()
        self.joined, self.expires = True, None

    def rename(self, seat: Seat, typed: str) -> None:
        if seat == "both":
            raise ServiceError(422, msg("a name is for one seat, and this token holds both"))
        name = checked_name(typed)
        if name != self.names[seat]:
            self.names = self.names | {seat: name}
            self.annotations = self.annotations.tagged(seat.title(), name)

    def is_expired(self, now: float) -> bool:
        return self.expires is not None and self.expires <= now

    def is_out_of_time(self, now: float) -> bool:
        deadline = self.clock.deadline if self.clock else None
        return deadline is not None and now >= deadline

    def lose_on_time(self) -> None:
        self.history = self.history.ended(WIN_FOR[other(self.history.turn)], "time")

    def settle(self, now: float) -> None:
        """After every change the right clock runs. Offers end with the game, and a failure with its turn."""
        if self.failure and not self.is_turn_of(other(self.side)):
            self.failure = None
        if self.clock:
            turn = self.history.turn
            timed = self.joined and not self.over and turn not in self.free_moves
            self.clock = self.clock.passed_to(turn if timed else None, now)
        if self.over and self.offer and self.offer["kind"] != "rematch":
            self.end_offer("game_over")

    def end_offer(self, how: OfferEnding) -> None:
        if self.offer:
            self.ended_offer = {**self.offer, "how": how, "version": self.version}
            self.offer = None

    def check_running(self) -> None:
        if self.called_off:
            raise ServiceError(409, msg("the game was called off"))
        if self.history.outcome:
            raise ServiceError(409, game_over(self.history.outcome))

    def check_turn(self, seat: Seat) -> None:
        self.check_running()
        if not self.is_turn_of(seat):
            raise ServiceError(409, msg("it is {player}'s turn", player=PLAYER_NAMES[self.history.turn]))

    def check_help_allowed(self) -> None:
        """Whatever asks the engine about this game for one of its players calls this first."""
        if self.opponent == "friend" and not self.over:
            raise ServiceError(403, NO_HELP)

    def play(self, seat: Seat, move: str, ply: int) -> None:
        self.check_turn(seat)
        if ply != len(self.history):
            raise ServiceError(
                409, msg("the game is at ply {plies}, not {ply}", plies=len(self.history), ply=ply)
            )
        mover = self.history.turn
        self.history = self.history.played(move)
        self.line_version += 1
        self.clock = self.clock and self.clock.incremented()
        if self.joined:
            self.free_moves -= {mover}
        if self.offer and self.offer != OfferData(kind="draw", by=mover) and not self.over:
            self.end_offer("asker_moved" if self.offer["by"] == mover else "other_moved")  # it is declined

    def play_in_line(self, seat: Seat, move: str, line_version: int) -> None:
        """A count of plies comes back after an undo, and a line's version never does."""
        self.check_turn(seat)
        if line_version != self.line_version:
            raise StaleGameError
        self.play(seat, move, len(self.history))

    def undo(self, seat: Seat, seen: int) -> None:
        """Withdraws a declared ending, or else the seat's last move, as the game stood after `seen` plies.

        The computer's answer goes too, even if the player had not seen it yet.
        """
        if self.opponent == "friend":
            raise ServiceError(403, msg("a move against a friend is taken back only if they agree"))
        own = self.last_move_of(seat)
        if seen > len(self.history) or (own is not None and own >= seen):
            raise StaleGameError
        if self.history.outcome and not self.history.outcome_on_board:
            self.rewind(len(self.history))
            self.history = self.history.played()
        elif (target := self.last_move_of("both") if own is None else own) is not None:
            self.rewind(target)
        else:
            raise ServiceError(409, msg("there is no move to undo"))
        self.note_assist()

    def note_assist(self) -> None:
        """Match me asks how much help a win has had."""
        if self.match_me:
            self.annotations = self.annotations.tagged(
                ASSISTS_TAG, str(assists_in(self.annotations.tags) + 1)
            )

    def resign(self, seat: Seat) -> None:
        self.check_running()
        loser = self.history.turn if seat == "both" else seat
        self.history = self.history.ended(WIN_FOR[other(loser)], "resignation")

    def call_off(self) -> None:
        """Ends a game with no result, while one of the friends has yet to turn up."""
        if self.opponent != "friend" or not self.joined:
            raise ServiceError(409, msg("only a game that a friend has joined can be called off"))
        self.check_running()
        if self.club and self.club["tournament"]:
            raise ServiceError(403, msg("only the organiser can call off a tournament game"))
        if not self.free_moves:
            raise ServiceError(409, msg("you have both moved, so the game can no longer be called off"))
        self.called_off = True

    def last_move_of(self, seat: Seat) -> int | None:
        """The index of the seat's last ply that was not a forced pass."""
        for index in reversed(range(len(self.history))):
            ply = self.history.ply(index)
            if ply.move != PASS_MOVE and seat in (ply.player, "both"):
                return index
        return None

    def fast_forward(self, further: HostedGame) -> None:
        """Takes the moves of a copy that has gone on, and the names and annotations that this one lacks."""
        self.annotations = self.kept_annotations().joined(further.annotations)
        for player in PLAYERS:
            if not self.names[player] and (name := further.names[player]):
                self.names = self.names | {player: name}
                self.annotations = self.annotations.tagged(player.title(), name)
        if (assists := assists_in(further.annotations.tags)) > assists_in(self.annotations.tags):
            self.annotations = self.annotations.tagged(ASSISTS_TAG, str(assists))
        self.history, self.commented_to = further.history, further.commented_to
        self.line_version += 1

    def replace_record(self, other: HostedGame) -> None:
        """Takes the moves, names and annotations of a game with the same start."""
        self.history, self.commented_to = other.history, other.commented_to
        self.annotations, self.names = other.annotations, other.names
        self.line_version += 1

    def rewind(self, plies: int) -> None:
        self.history, self.failure = self.history.rewound(plies), None
        self.line_version += 1
        self.commented_to = min(self.commented_to, plies)


_all_fields = attrgetter(*(each.name for each in fields(HostedGame)))
