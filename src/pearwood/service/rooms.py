"""Every change to every game passes through here: checked, stored, and only then shown."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from weakref import WeakValueDictionary

from pearwood.web import offers, seats
from pearwood.web.cache import Cache
from pearwood.web.clock import Uptime
from pearwood.web.computer import Computer
from pearwood.web.database import Write
from pearwood.web.limits import allowance
from pearwood.web.loader import Loader
from pearwood.web.match import Match
from pearwood.web.refusal import DamagedGame, Refusal, no_such_game
from pearwood.web.rows import StaleError, put
from pearwood.web.store import Store
from pearwood.web.table import Table
from pearwood.web.tokens import Grant, Seat, digest

RETRY_SECONDS = 2


class Hall:
    def __init__(self, store: Store, computer: Computer) -> None:
        self.store = store
        self.computer = computer
        self.loader = Loader(store)
        self.uptime = Uptime(store.uptime())
        # A game has one Table for as long as anything uses it, and the cache is one such thing.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._cache = Cache()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def table(self, game: str) -> Table:
        """Everyone who asks for a game while it is being read waits for the same replay."""
        if table := self._tables.get(game):
            self._cache.keep(table)
            return table
        if game not in self._loading:
            self._loading[game] = asyncio.create_task(self._load(game))
        return await asyncio.shield(self._loading[game])

    def seat(self, table: Table, token: str) -> Seat | None:
        known = digest(token)
        if known not in table.seats and (seat := self.store.seats.of_token(table.match.id, token)):
            table.seats[known] = seat
        return table.seats.get(known)

    async def add(self, matches: Sequence[Match], grants: Sequence[Grant]) -> None:
        """Only stores them. A game takes memory and the computer's time once it is opened."""
        allowance().take_games(len(matches))
        await self.store.save(*(partial(put, match=match) for match in matches), *_giving(grants))

    async def begin(self, match: Match, grant: Grant) -> None:
        """Adds a game and opens it."""
        if match.computer_to_move:
            allowance().check_thinking()
        await self.add([match], [grant])
        if match.id not in self._tables and match.id not in self._loading:  # its browser's list shows it
            self._set_up(match)

    async def change(
        self, table: Table, edit: Callable[[Match], None], grants: Sequence[Grant] = ()
    ) -> Match:
        """Applies `edit` to a copy, which becomes the game once it is on disk."""
        async with table.lock:
            now = self.uptime.now()
            await self._flag_if_due(table, now)
            return await self._apply(table, edit, now, *_giving(grants))

    async def flag(self, game: str) -> None:
        table = await self.table(game)
        async with table.lock:
            await self._flag_if_due(table, self.uptime.now())

    async def grant(self, table: Table, grant: Grant, *writes: Write) -> None:
        """Gives one more token for a seat. It is stored for good, so it counts as a new game does."""
        allowance().take_games(1)
        async with table.lock:
            if table.deleted:
                raise table.deleted
            await self.store.save(*writes, *_giving([grant]))

    async def expire(self, game: str) -> None:
        try:
            table = await self.table(game)
        except DamagedGame:
            return await self.store.delete(game)
        async with table.lock:
            if table.match.expires is not None and table.match.expires <= time.time():
                await self.store.delete(game)
                self._drop(table)

    async def delete(self, game: str, seat: Seat) -> None:
        """Gives up the seat, even in a game that cannot be read."""
        give_up = partial(seats.give_up, game=game, seat=seat)
        try:
            table = await self.table(game)
        except DamagedGame:
            return await self.store.save(give_up)
        async with table.lock:
            match = table.match
            if match.opponent == "friend" and match.joined and not match.over:
                raise Refusal(409, "your friend is still playing this game; resign it first")
            if match.offer:
                dismiss = partial(offers.dismiss, seat=seat, kind=match.offer.kind)
                await self._apply(table, dismiss, self.uptime.now(), give_up)
            else:
                await self.store.save(give_up)
            table.seats.clear()
            if self.store.row(game) is None:
                self._drop(table)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Runs `work` until it ends or the hall closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for table in list(self._tables.values()):
            table.outdated.set()
        tasks = [*self._tasks, *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.loader.close()

    async def _load(self, game: str) -> Table:
        try:
            return self._set_up(await self.loader.load(game))
        finally:
            del self._loading[game]

    async def _flag_if_due(self, table: Table, now: float) -> None:
        if table.match.is_out_of_time(now):
            await self._apply(table, Match.lose_on_time, now)

    async def _apply(self, table: Table, edit: Callable[[Match], None], now: float, *also: Write) -> Match:
        if table.deleted:
            raise table.deleted
        match = table.match.successor()
        edit(match)
        match.settle(now)
        if match.computer_to_move:
            allowance().check_thinking()
        writes: list[Write] = [partial(put, match=match, before=table.match), *also]
        if match.sequel:
            allowance().take_games(1)
            writes.append(partial(put, match=match.sequel))
            writes.append(partial(seats.reserve_swapped, game=match.id, rematch=match.sequel.id))
        try:
            await self.store.save(*writes)
        except StaleError:
            await self._reload(table)
            raise
        table.replace(match)
        self._follow_up(table)
        return match

    def _set_up(self, match: Match) -> Table:
        table = self._tables[match.id] = Table(match)
        self._follow_up(table)
        return table

    async def _reload(self, table: Table) -> None:
        try:
            table.replace(await self.loader.load(table.match.id))
        except Refusal as refusal:
            if refusal.status in (404, 410):
                self._drop(table, refusal)
            raise
        self._follow_up(table)

    def _drop(self, table: Table, cause: Refusal | None = None) -> None:
        self._tables.pop(table.match.id, None)
        self._cache.forget(table)
        table.close(cause or no_such_game())

    def _follow_up(self, table: Table) -> None:
        self._cache.keep(table)
        if table.match.computer_to_move:
            self.spawn(self._reply(table, table.match, table.outdated))

    async def _reply(self, table: Table, asked: Match, outdated: threading.Event) -> None:
        assert asked.level
        move = await self.computer.choose(asked.game, asked.level, outdated)
        if move is not None:
            await self._insist(
                table, outdated, lambda match: match.play(asked.game.turn, move, len(asked.game))
            )

    async def _insist(self, table: Table, outdated: threading.Event, edit: Callable[[Match], None]) -> None:
        """Makes a change of the server's own, unless the game changes first. It outlasts a full disk."""

        def edit_if_current(match: Match) -> None:
            if outdated.is_set():
                raise Refusal(409, "the game has moved on")
            edit(match)

        while not outdated.is_set():
            try:
                await self.change(table, edit_if_current)
            except Refusal:
                await asyncio.sleep(0 if outdated.is_set() else RETRY_SECONDS)


def _giving(grants: Sequence[Grant]) -> list[Write]:
    return [partial(seats.give, grant=grant) for grant in grants]
