"""The club's commands, gathered for a front end, which checks first who may give them."""

import json
import logging
from collections.abc import Coroutine, Sequence
from itertools import count

from pearwood.service.club import credentials
from pearwood.service.club.challenges import ChallengeService
from pearwood.service.club.data import TournamentData
from pearwood.service.club.director import Director
from pearwood.service.club.exports import ExportService
from pearwood.service.club.membership import MembershipService
from pearwood.service.club.news import NewsService
from pearwood.service.club.presence import Presence
from pearwood.service.club.profiles import ProfileService
from pearwood.service.club.results import ResultService
from pearwood.service.club.rows import ClubStorage, Row
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import ClubStore
from pearwood.service.club.tournaments import TournamentService
from pearwood.service.club.views import ClubViews
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.service.names import plain_text
from pearwood.service.quota import DEFAULT_LIMITS, Limits
from pearwood.service.tokens import digest

TICKS_A_SECOND = 4
_TICKS_BETWEEN_EXPIRIES = 60 * TICKS_A_SECOND

log = logging.getLogger(__name__)


class Club:
    def __init__(self, storage: ClubStorage, games: GameService) -> None:
        self._rooms = rooms = games.rooms
        self.store = store = ClubStore(storage)
        self.presence = Presence(rooms.uptime.now)
        self.views = ClubViews(store, self.presence)
        self.news = NewsService(store, self.views, self.presence, rooms.time)
        self.profiles = ProfileService(store, rooms.time)
        self.challenges = ChallengeService(store, rooms.time)
        self.results = rooms.referee = ResultService(store, rooms)
        self.membership = MembershipService(store, rooms, self.profiles, self.results)
        self.tournaments = TournamentService(store, rooms.runner, rooms.time)
        self.exports = ExportService(store, rooms, games.backups, self.views)
        self._director = Director(store, rooms, self.results, self.tournaments, self.presence)
        self._logged: set[str] = set()
        store.listeners.append(self._on_change)

    @property
    def state(self) -> ClubState:
        return self.store.state

    async def start(self) -> None:
        """Reads the club, and sets its timers going until the GameService closes."""
        await self._attempt(self.store.refresh())
        self._rooms.spawn(self._run_timers())

    def tournament(self, id: str) -> TournamentData:
        wait = self._director.next_round_in(self.state.tournaments[id])
        return {**self.views.tournament(id), "next_round_in": wait}

    async def configure(self, name: str, members_only: bool, limits: Limits) -> None:
        changed = {
            key: most for key, most in limits._asdict().items() if most != getattr(DEFAULT_LIMITS, key)
        }
        async with self.store.transaction() as edit:
            settings = self.state.settings._replace(name=plain_text(name), members_only=members_only)
            edit.saved.append(settings._replace(limits=json.dumps(changed)))

    async def new_invitation(self) -> str:
        code = credentials.new_code(credentials.INVITATION_LETTERS)
        async with self.store.transaction() as edit:
            edit.saved.append(self.state.settings._replace(invitation=digest(credentials.plain_code(code))))
        return code

    def _on_change(self, changed: Sequence[Row] | None) -> None:
        if changed is None:  # the command line may have given someone a new key
            self.membership.forget_tokens()

    async def _run_timers(self) -> None:
        for tick in count():
            if tick % TICKS_A_SECOND == 0:
                await self._attempt(self.store.refresh())
                self.presence.expire()
            if tick % _TICKS_BETWEEN_EXPIRIES == 0:
                await self._attempt(self.challenges.expire())
            for tournament in self.state.tournaments_at["playing"]:
                await self._attempt(self._director.attend(tournament))
            await self._rooms.time.sleep(1 / TICKS_A_SECOND)

    async def _attempt(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except ServiceError:
            pass  # the storage is failing or the organiser was quicker, and the next tick looks again
        except Exception as error:
            if repr(error) not in self._logged:
                self._logged.add(repr(error))
                log.exception("the club could not be seen to")
