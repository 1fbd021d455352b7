"""A game with its players, and what each of them may do. Nothing here stores or sends."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from pearwood.game import MAX_PLIES, Game
from pearwood.values import PASS_MOVE, PLAYERS, WIN_FOR, Player, other
from pearwood.web.annotations import Annotations
from pearwood.web.clock import Clock
from pearwood.web.history import History
from pearwood.web.names import checked_name, level_named, shown_name
from pearwood.web.refusal import Refusal
from pearwood.web.tokens import Seat

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that can be mistaken for another
INVITATION_SECONDS = 7 * 86_400
NO_HELP = "hints and analysis are off until a game against a friend is over"

OfferKind: TypeAlias = Literal["draw", "takeback", "rematch"]
OfferEnding: TypeAlias = Literal[
    "accepted", "declined", "withdrawn", "asker_moved", "other_moved", "game_over"
]


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    by: Player


@dataclass(frozen=True)
class EndedOffer:
    kind: OfferKind
    by: Player
    how: OfferEnding
    version: int  # of the game, as the offer's end left it


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


@dataclass
class Match:
    """Its fields are replaced and never changed in place, so a copy shares them all."""

    game: History
    annotations: Annotations
    names: dict[Player, str]  # as they are shown
    opponent: str  # friend, local or levelN
    side: Player  # of whoever made the game
    joined: bool  # False while a friend's seat is free
    commented_to: int  # the comments after later plies have gone with an undo
    id: str = field(default_factory=new_id)
    version: int = 0
    line_version: int = 0  # goes up with every move, undo and takeback
    created: float = field(default_factory=time.time)
    expires: float | None = None  # while a friend's seat is free
    clock: Clock | None = None
    free_moves: frozenset[Player] = frozenset()  # the friends who have not moved since the join
    called_off: bool = False
    offer: Offer | None = None
    ended_offer: EndedOffer | None = None  # the last; it is not stored
    rematch: str | None = None  # its id
    sequel: Match | None = None  # a rematch that is to be stored together with this change

    @classmethod
    def begin(cls, game: Game, opponent: str, side: Player, clock: Clock | None = None) -> Match:
        if clock and opponent != "friend":
            raise Refusal(422, "a clock is for a game against a friend")
        tags = {"Date": time.strftime("%Y.%m.%d")}
        if clock:
            tags["TimeControl"] = f"{clock.seconds:.0f}+{clock.increment:.0f}"
        if level_named(opponent):
            tags[other(side).title()] = opponent
        match = cls._of(game, tags | game.tags, opponent, side)
        if opponent == "friend":
            match.clock, match.free_moves = clock, frozenset(PLAYERS)
            match.joined, match.expires = False, match.created + INVITATION_SECONDS
        return match

    @classmethod
    def imported(cls, game: Game) -> Match:
        """A game against the computer goes on against it. Any other is for both players on one device."""
        levels = {player: level_named(game.tags.get(player.title(), "")) for player in PLAYERS}
        for player, level in levels.items():
            if level and not levels[other(player)]:
                match = cls._of(game, game.tags, level, other(player))
                match.names[player] = level
                return match
        return cls._of(game, game.tags, "local", "light")

    @classmethod
    def _of(cls, game: Game, tags: dict[str, str], opponent: str, side: Player) -> Match:
        history, annotations = History.of(game), Annotations.of(tags, game.comments)
        names = {player: shown_name(tags.get(player.title(), "")) for player in PLAYERS}
        return cls(history.played(), annotations, names, opponent, side, True, len(history))

    @property
    def level(self) -> int | None:
        return int(self.opponent.removeprefix("level")) if self.opponent.startswith("level") else None

    @property
    def first_seat(self) -> Seat:
        return "both" if self.opponent == "local" else self.side

    @property
    def over(self) -> bool:
        return self.called_off or self.game.outcome is not None

    @property
    def computer_to_move(self) -> bool:
        return bool(self.level) and self.is_turn_of(other(self.side)) and len(self.game) < MAX_PLIES

    def is_turn_of(self, seat: Seat | None) -> bool:
        return not self.over and seat in (self.game.turn, "both")

    def comments_after(self, plies: int) -> list[str]:
        return self.annotations.comments.get(plies, []) if plies <= self.commented_to else []

    def annotated_game(self) -> Game:
        """The whole Game with its tags and comments. This takes time, so it is for a thread."""
        game = self.game.whole()
        game.tags = dict(self.annotations.tags)
        kept = (plies for plies in self.annotations.comments if plies <= self.commented_to)
        game.comments = {plies: list(self.comments_after(plies)) for plies in kept}
        return game

    def successor(self) -> Match:
        """A copy to change, which takes this one's place once it is stored."""
        return replace(self, version=self.version + 1, sequel=None)

    def join(self) -> None:
        if self.joined:
            raise Refusal(409, "this game has no free seat")
        self.check_running()
        self.joined, self.expires = True, None

    def rename(self, seat: Seat, typed: str) -> None:
        if seat == "both":
            raise Refusal(422, "a name is for one seat, and this token holds both")
        name = checked_name(typed)
        if name != self.names[seat]:
            self.names = self.names | {seat: name}
            self.annotations = self.annotations.tagged(seat.title(), name)

    def is_out_of_time(self, now: float) -> bool:
        deadline = self.clock.deadline if self.clock else None
        return deadline is not None and now >= deadline

    def lose_on_time(self) -> None:
        self.game = self.game.ended(WIN_FOR[other(self.game.turn)], "time")

    def settle(self, now: float) -> None:
        """Follows every change: the right clock runs, and offers end with the game."""
        if self.clock:
            turn = self.game.turn
            timed = self.joined and not self.over and turn not in self.free_moves
            self.clock = self.clock.passed_to(turn if timed else None, now)
        if self.over and self.offer and self.offer.kind != "rematch":
            self.end_offer("game_over")

    def end_offer(self, how: OfferEnding) -> None:
        if self.offer:
            self.ended_offer = EndedOffer(self.offer.kind, self.offer.by, how, self.version)
            self.offer = None

    def check_running(self) -> None:
        if self.called_off:
            raise Refusal(409, "the game was called off")
        if self.game.outcome:
            raise Refusal(409, f"the game is over: {self.game.outcome}")

    def check_turn(self, seat: Seat) -> None:
        self.check_running()
        if not self.is_turn_of(seat):
            raise Refusal(409, f"it is {self.game.turn}'s turn")

    def check_help_allowed(self) -> None:
        """Whatever asks the engine about this game for one of its players calls this first."""
        if self.opponent == "friend" and not self.over:
            raise Refusal(403, NO_HELP)

    def play(self, seat: Seat, move: str, ply: int) -> None:
        self.check_turn(seat)
        if ply != len(self.game):
            raise Refusal(409, f"the game is at ply {len(self.game)}, not {ply}")
        mover = self.game.turn
        self.game = self.game.played(move)
        self.line_version += 1
        self.clock = self.clock and self.clock.incremented()
        if self.joined:
            self.free_moves -= {mover}
        if self.offer and self.offer != Offer("draw", mover) and not self.over:  # to move is to decline
            self.end_offer("asker_moved" if self.offer.by == mover else "other_moved")

    def play_in_line(self, seat: Seat, move: str, line_version: int) -> None:
        """A count of plies comes back after an undo, and a line's version never does."""
        self.check_turn(seat)
        if line_version != self.line_version:
            raise Refusal(409, "the game has moved on")
        self.play(seat, move, len(self.game))

    def undo(self, seat: Seat, seen: int) -> None:
        """Withdraws a declared ending, or else the seat's last move, as the game stood after `seen` plies.

        The computer's answer goes too, even if the player had not seen it yet.
        """
        if self.opponent == "friend":
            raise Refusal(403, "a move against a friend is taken back only if they agree")
        own = self.last_move_of(seat)
        if seen > len(self.game) or (own is not None and own >= seen):
            raise Refusal(409, "the game has moved on")
        if self.game.outcome and not self.game.outcome_on_board:
            self.rewind(len(self.game))
            self.game = self.game.played()
        elif (target := self.last_move_of("both") if own is None else own) is not None:
            self.rewind(target)
        else:
            raise Refusal(409, "there is no move to undo")

    def resign(self, seat: Seat) -> None:
        self.check_running()
        loser = self.game.turn if seat == "both" else seat
        self.game = self.game.ended(WIN_FOR[other(loser)], "resignation")

    def call_off(self) -> None:
        """Ends a game with no result, while one of the friends has yet to turn up."""
        if self.opponent != "friend" or not self.joined:
            raise Refusal(409, "only a game that a friend has joined can be called off")
        self.check_running()
        if not self.free_moves:
            raise Refusal(409, "you have both moved, so the game can no longer be called off")
        self.called_off = True

    def last_move_of(self, seat: Seat) -> int | None:
        """The index of the seat's last ply that was not a forced pass."""
        for index in reversed(range(len(self.game))):
            ply = self.game.ply(index)
            if ply.move != PASS_MOVE and seat in (ply.player, "both"):
                return index
        return None

    def rewind(self, plies: int) -> None:
        self.game = self.game.rewound(plies)
        self.line_version += 1
        self.commented_to = min(self.commented_to, plies)
