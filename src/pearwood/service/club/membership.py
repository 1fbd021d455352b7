"""Changes to a member that reach into their games: a new name, new secrets, and leaving."""

from contextlib import suppress

from pearwood.service import offers
from pearwood.service.club.profiles import ProfileService, free_name
from pearwood.service.club.results import ResultService
from pearwood.service.club.rows import DropSeats, RenameSeats
from pearwood.service.club.store import ClubStore
from pearwood.service.club.tournaments import withdraw
from pearwood.service.data import Seat
from pearwood.service.errors import DamagedGameError, NoSuchGameError
from pearwood.service.interfaces import ALL_GAMES
from pearwood.service.rooms import Rooms


class MembershipService:
    def __init__(
        self, store: ClubStore, rooms: Rooms, profiles: ProfileService, results: ResultService
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._profiles = profiles
        self._results = results

    async def rename(self, id: str, typed: str) -> None:
        """In the club's games too, since a name may be changed because it gave offence."""
        name = free_name(self._store.state, typed, self._store.state.members[id].id)
        for row in self._store.state.unfinished[id]:  # through their rooms, so that no move is overtaken
            if room := await self._results.room_of(row.id):
                async with self._rooms.transaction(room) as game:
                    game.rename("light" if row.light == id else "dark", name)
        async with self._store.transaction() as edit:
            state = self._store.state
            edit.saved.append(state.members[id]._replace(name=free_name(state, name, id)))
            edit.also.append(RenameSeats(id, name))
        await self._refresh({game.id for game in self._store.state.games_of[id]})

    async def reset(self, id: str) -> str:
        code = await self._profiles.reset(id)
        self.forget_tokens()
        return code

    async def remove(self, id: str) -> None:
        """Their opponents keep their games and ratings, and the name goes from those.

        Games end one by one before the member goes, so after a failure the same command finishes the work.
        """
        while True:
            member = self._store.state.members[id]
            held = await self._rooms.storage.games_of(member.owner, 0, ALL_GAMES)
            for header, seat in held:
                unfinished = header["result"] == "*" and not header["called_off"]
                if header["opponent"] == "friend" and header["joined"] and (unfinished or header["offer"]):
                    await self._leave(header["id"], seat.seat)
            for row in self._store.state.unfinished[id]:  # on wooden boards, or damaged
                await self._results.decide(row.id, "0-1" if row.light == id else "1-0", forfeit=True)
            if await self._delete(id):
                break
        self.forget_tokens()
        await self._refresh(
            {seat.game for _, seat in held} | {game.id for game in self._store.state.games_of[id]}
        )

    def forget_tokens(self) -> None:
        """A room remembers those that it has seen."""
        for room in self._rooms.in_memory():
            room.seats.clear()

    async def _leave(self, id: str, seat: Seat) -> None:
        with suppress(DamagedGameError, NoSuchGameError):
            async with self._rooms.transaction(await self._rooms.open(id)) as game:
                if game.offer:
                    offers.dismiss(game, seat, game.offer["kind"])
                if not game.over:
                    game.resign(seat)

    async def _delete(self, id: str) -> bool:
        """Unless they have been given another game meanwhile."""
        async with self._store.transaction() as edit:
            state = self._store.state
            member = state.members[id]
            if state.unfinished.count(id):
                return False
            for entrant in state.entries_of[id]:
                withdraw(state, edit, entrant)
            edit.deleted += [*state.challenges_of[id], *state.credentials_of[id], member]
            edit.also += [RenameSeats(id, ""), DropSeats(member.owner)]
            return True

    async def _refresh(self, games: set[str]) -> None:
        for room in self._rooms.in_memory():
            if room.game.id in games:
                await self._rooms.refresh(room.game.id)
