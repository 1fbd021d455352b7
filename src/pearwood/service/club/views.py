"""The club as its pages and its bots are shown it."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, TypeVar, cast

from pearwood.registry import GAMES, parse_rules
from pearwood.service.club import data, ratings
from pearwood.service.club.challenges import head_start_of
from pearwood.service.club.credentials import devices_with, identify
from pearwood.service.club.presence import Presence
from pearwood.service.club.rows import Challenge, ClubGame, Member, Tournament
from pearwood.service.club.standings import TIE_BREAKS, standings
from pearwood.service.club.store import ClubStore
from pearwood.service.club.terms import GameTerms
from pearwood.service.club.tournaments import meetings_in, rounds_of
from pearwood.service.tokens import digest

LISTED_GAMES = 100
LISTED_TOURNAMENTS = 50
_LIST_ORDER = ("playing", "entry", "finished")  # and then the latest first
_T = TypeVar("_T")


class ClubViews:
    def __init__(self, store: ClubStore, presence: Presence) -> None:
        self._store = store
        self._presence = presence
        self._cached_at = (0, 0)
        self._cache: dict[str, Any] = {}

    @property
    def revision(self) -> tuple[int, int]:
        return self._store.state.revision, self._presence.revision

    async def identity(self, browser: str | None) -> data.Identity:
        guest_games = await self._store.storage.count_games(digest(browser)) if browser else 0
        state = self._store.state
        who, profiles = identify(state, browser), devices_with(state, browser)
        return {
            "name": state.settings.name,
            "members_only": state.settings.members_only,
            "me": self.member(who.member) if who else None,
            "profiles": sorted((self.name(held.member) for held in profiles), key=_by_name),
            "guest_games": guest_games,
        }

    def settings(self) -> data.Settings:
        settings, limits = self._store.state.settings, self._store.state.limits
        return {
            "name": settings.name,
            "members_only": settings.members_only,
            "has_code": settings.invitation is not None,
            "limits": cast(data.LimitsData, limits._asdict()),
        }

    def name(self, id: str) -> data.MemberName:
        member = self._store.state.members.get(id)
        return {"id": id, "name": member.name if member else "", "bot": bool(member and member.bot)}

    def member(self, member: Member) -> data.MemberData:
        state = self._store.state
        return {
            **self.name(member.id),
            "organiser": member.organiser,
            "here": self._presence.is_here(member.id),
            "playing": next((game.id for game in reversed(state.unfinished[member.id]) if game.hosted), None),
            "ratings": ratings.ratings_of(state, member.id),
        }

    def member_page(self, id: str, points: int = ratings.GRAPH_POINTS) -> data.MemberPage:
        state = self._store.state
        graphs = {game: graph for game in GAMES if (graph := ratings.graph_of(state, id, game, points))}
        return {"member": self.member(state.members[id]), "graphs": graphs}

    def lobby(self) -> data.Lobby:
        return self._cached("", self._lobby)

    def game(self, game: ClubGame) -> data.ClubGameData:
        return {
            "id": game.id,
            "game": parse_rules(game.rules).game,
            "rules": game.rules,
            "light": self.name(game.light),
            "dark": self.name(game.dark) if game.dark else None,
            "rated": game.rated,
            "tournament": self._tournament_name(game),
            "round": game.round,
            "board": game.board,
            "hosted": game.hosted,
            "result": game.result,
            "reason": game.reason,
            "rating_changes": ratings.changes_in(self._store.state, game.id),
            "created": game.created,
        }

    def games(self, member: str | None, skip: int, count: int) -> data.ClubGames:
        state = self._store.state
        found = state.games if member is None else state.games_of[state.members[member].id]
        games = [game for game in found if game.dark][::-1]
        return {"games": list(map(self.game, games[skip : skip + count])), "more": len(games) > skip + count}

    def challenge(self, challenge: Challenge) -> data.ChallengeData:
        return {
            "id": challenge.id,
            "by": self.name(challenge.sender),
            "to": self.name(challenge.recipient) if challenge.recipient else None,
            **GameTerms.of(challenge).data(),
            "side": challenge.side,
            "head_start": head_start_of(challenge),
            "declined": challenge.declined,
        }

    def news(self, member: str | None) -> data.News:
        """An open challenge is shown only while its sender is here to play it."""
        state = self._store.state
        own = state.challenges_of[member] if member else []
        shown = [sent for sent in own if sent.sender == member or not sent.declined]
        shown += [
            sent
            for sent in state.challenges_of[None]
            if sent.sender != member and self._presence.is_here(sent.sender)
        ]
        games = (
            [self._own_game(game, member) for game in state.unfinished[member] if game.hosted]
            if member
            else []
        )
        me = self.name(member) if member else None
        return {"me": me, "challenges": list(map(self.challenge, shown)), "games": games}

    def tournament(self, id: str) -> data.TournamentData:
        """Without `next_round_in`, which only the director knows."""
        tournament = self._store.state.tournaments[id]
        return self._cached(id, lambda: self._tournament(tournament))

    def _cached(self, name: str, make: Callable[[], _T]) -> _T:
        """After a change, a whole room asks for the same page."""
        if self._cached_at != self.revision:
            self._cached_at, self._cache = self.revision, {}
        if name not in self._cache:
            self._cache[name] = make()
        return cast(_T, self._cache[name])

    def _lobby(self) -> data.Lobby:
        state = self._store.state
        games = [game for game in reversed(state.unfinished[None]) if game.hosted][:LISTED_GAMES]
        tournaments = sorted(state.tournaments, key=lambda one: -_LIST_ORDER.index(one.stage))[::-1]
        return {
            "members": sorted(map(self.member, state.members), key=_by_name),
            "games": list(map(self.game, games)),
            "tournaments": list(map(self._summary, tournaments[:LISTED_TOURNAMENTS])),
        }

    def _own_game(self, game: ClubGame, member: str) -> data.OwnGame:
        return {
            "id": game.id,
            "rules": game.rules,
            "seat": "light" if game.light == member else "dark",
            "opponent": self.name(game.dark or "" if game.light == member else game.light),
            "rated": game.rated,
            "tournament": self._tournament_name(game),
            "round": game.round,
        }

    def _tournament_name(self, game: ClubGame) -> data.TournamentName | None:
        tournament = self._store.state.tournaments.get(game.tournament)
        return {"id": tournament.id, "name": tournament.name} if tournament else None

    def _summary(self, tournament: Tournament) -> data.TournamentSummary:
        state = self._store.state
        return {
            "id": tournament.id,
            "name": tournament.name,
            **GameTerms.of(tournament).data(),
            "system": tournament.system,
            "stage": tournament.stage,
            "round": tournament.round,
            "rounds": rounds_of(state, tournament),
            "entrants": sum(not entrant.withdrawn for entrant in state.entrants_in[tournament.id]),
        }

    def _tournament(self, tournament: Tournament) -> data.TournamentData:
        state = self._store.state
        withdrawn = {entrant.member: entrant.withdrawn for entrant in state.entrants_in[tournament.id]}
        rounds = groupby(state.games_in[tournament.id], lambda game: game.round)
        return {
            **self._summary(tournament),
            "cycles": tournament.cycles,
            "wooden": tournament.wooden,
            "no_show_seconds": tournament.no_show_seconds,
            "pause_seconds": tournament.pause_seconds,
            "next_round_in": None,
            "tie_breaks": list(TIE_BREAKS[tournament.system]),
            "standings": [
                {
                    "rank": place.rank,
                    "member": self.name(place.member),
                    "points": place.points,
                    "tie_breaks": place.tie_breaks,
                    "withdrawn": withdrawn[place.member],
                }
                for place in standings(list(withdrawn), meetings_in(state, tournament), tournament.system)
            ],
            "boards": [list(map(self.game, games)) for _, games in rounds],
        }


def _by_name(member: data.MemberName) -> str:
    return member["name"].casefold()
