"""On what terms the club's games are played, and how one begins."""

from typing import NamedTuple

from pearwood.game import Game
from pearwood.messages import msg
from pearwood.registry import parse_rules
from pearwood.service.annotations import RATED_TAG, TOURNAMENT_TAG
from pearwood.service.clock import Clock
from pearwood.service.club.data import Terms
from pearwood.service.club.rows import Challenge, ClubGame, Tournament
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import Edit
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import HostedGame
from pearwood.service.saving import save_game
from pearwood.service.stored import SaveSeat
from pearwood.service.tokens import reserved_seat
from pearwood.values import Player


class GameTerms(NamedTuple):
    rules: str
    seconds: int | None = None  # None without a clock
    increment: int = 0
    rated: bool = False

    @classmethod
    def of(cls, row: Challenge | Tournament) -> "GameTerms":
        return cls(row.rules, row.seconds, row.increment, row.rated)

    def checked(self) -> "GameTerms":
        """With the rules in their standard spelling."""
        rules = parse_rules(self.rules)
        if self.rated and str(rules) != rules.game:
            raise ServiceError(422, msg("a rated game is played by the standard rules"))
        return self._replace(rules=str(rules))

    def data(self) -> Terms:
        return {
            "game": parse_rules(self.rules).game,
            "rules": self.rules,
            "clock": {"seconds": self.seconds, "increment": self.increment} if self.seconds else None,
            "rated": self.rated,
        }


def players_of(game: ClubGame) -> dict[Player, str]:
    return {"light": game.light, "dark": game.dark} if game.dark else {"light": game.light}


def tags_of(state: ClubState, game: ClubGame) -> dict[str, str]:
    tags = {RATED_TAG: "yes" if game.rated else "no"}
    if game.tournament:
        name = state.tournaments[game.tournament].name
        tags |= {"Event": name, TOURNAMENT_TAG: game.tournament}
        tags |= {"Round": str(game.round), "Board": str(game.board)}
    return tags


def host(state: ClubState, edit: Edit, row: ClubGame, terms: GameTerms, position: str | None = None) -> None:
    """Adds a game in which both seats are reserved, as a rematch's are."""
    start = Game(row.rules, position)
    start.tags |= tags_of(state, row)
    clock = Clock.new(terms.seconds, terms.increment) if terms.seconds else None
    game = HostedGame.begin(start, "friend", "light", row.created, clock)
    game.id = row.id
    game.join()
    seats = []
    for player, id in players_of(row).items():
        member = state.members[id]
        game.rename(player, member.name)
        seats.append(SaveSeat(reserved_seat(row.id, player, member.owner)))
    edit.saved.append(row)
    edit.also += [save_game(game, row.created), *seats]
