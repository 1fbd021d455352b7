"""What a tournament director does as time passes: call no-shows, and start the next round.

It only ever looks at what is stored, so it carries on after a restart. Its waits then begin again.
"""

from contextlib import suppress
from typing import cast

from pearwood.service.club.data import ClubResult
from pearwood.service.club.presence import Presence
from pearwood.service.club.results import ResultService, declare
from pearwood.service.club.rows import ClubGame, Tournament
from pearwood.service.club.store import ClubStore
from pearwood.service.club.terms import players_of
from pearwood.service.club.tournaments import TournamentService, open_games, rounds_of
from pearwood.service.errors import StaleGameError
from pearwood.service.rooms import Rooms
from pearwood.values import WIN_FOR, other


class Director:
    def __init__(
        self,
        store: ClubStore,
        rooms: Rooms,
        results: ResultService,
        tournaments: TournamentService,
        presence: Presence,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._results = results
        self._tournaments = tournaments
        self._presence = presence
        # By tournament: its round, and the uptime at which each wait of that round began.
        self._waits: dict[str, tuple[int, dict[object, float]]] = {}

    def next_round_in(self, tournament: Tournament) -> float | None:
        state = self._store.state
        if tournament.stage != "playing" or tournament.pause_seconds is None or open_games(state, tournament):
            return None
        if rounds_of(state, tournament) <= tournament.round:
            return None
        return max(
            0.0, self._began(tournament, "pause") + tournament.pause_seconds - self._rooms.uptime.now()
        )

    async def attend(self, tournament: Tournament) -> None:
        if games := open_games(self._store.state, tournament):
            for game in games:
                with suppress(StaleGameError):
                    await self._call_no_show(tournament, game)
        elif self.next_round_in(tournament) == 0:
            await self._tournaments.pair_round(tournament.id, tournament.round + 1)
        else:
            await self._tournaments.finish(tournament.id, early=False)

    async def _call_no_show(self, tournament: Tournament, row: ClubGame) -> None:
        room = await self._results.room_of(row.id)
        if room is None or (absent := room.game.history.turn) not in room.game.free_moves:
            return
        due_since = self._began(tournament, (row.id, absent))
        if self._rooms.uptime.now() < due_since + tournament.no_show_seconds:
            return
        async with self._rooms.transaction(room) as game:
            if game.over or absent not in game.free_moves:
                raise StaleGameError
            # A phone that has gone to sleep over the wait was here all the same.
            waiting = other(absent)
            came = waiting not in game.free_moves or self._presence.was_here_since(
                players_of(row)[waiting], due_since
            )
            declare(game, cast(ClubResult, WIN_FOR[waiting]) if came else "0-0", "forfeit")

    def _began(self, tournament: Tournament, wait: object) -> float:
        round, waits = self._waits.get(tournament.id, (0, {}))
        if round != tournament.round:
            self._waits[tournament.id] = tournament.round, (waits := {})
        return waits.setdefault(wait, self._rooms.uptime.now())
