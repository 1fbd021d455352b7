"""Every change to every game passes through here: checked, stored, and only then shown."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakSet, WeakValueDictionary

from pearwood.errors import printable
from pearwood.messages import Message
from pearwood.service.clock import Uptime
from pearwood.service.errors import DamagedGameError, NoSuchGameError, ServiceError, StaleGameError
from pearwood.service.hosted_game import HostedGame
from pearwood.service.interfaces import Bot, Referee, SearchRunner, Storage, Time, Workload
from pearwood.service.quota import current_quota
from pearwood.service.room import GameRoom
from pearwood.service.saving import UNREADABLE, restore, save_game
from pearwood.service.searches import LONG_PLIES, ask_bot, choose_move
from pearwood.service.stored import Change, MarkDamaged

RETRY_SECONDS = 2
CACHE_BYTES = 64_000_000  # a game that is being watched stays in memory even beyond this
# A test holds these two against what is really allocated.
_ROOM_BYTES = 16_000
_PLY_BYTES = 520

log = logging.getLogger(__name__)


def weight_of(game: HostedGame) -> int:
    """The bytes of memory that a game takes, or somewhat more."""
    return _ROOM_BYTES + _PLY_BYTES * len(game.history) + game.annotations.size


class RoomCache:
    """Keeps rooms after their last use. The least recently used goes first; the latest always stays."""

    def __init__(self) -> None:
        self._weights: OrderedDict[GameRoom, int] = OrderedDict()
        self._total = 0

    def keep(self, room: GameRoom) -> None:
        self.forget(room)
        self._weights[room] = weight = weight_of(room.game)
        self._total += weight
        while self._total > CACHE_BYTES and len(self._weights) > 1:
            self._total -= self._weights.popitem(last=False)[1]

    def touch(self, room: GameRoom) -> None:
        """As `keep`, for a room whose game has not changed."""
        if room in self._weights:
            self._weights.move_to_end(room)
        else:
            self.keep(room)

    def forget(self, room: GameRoom) -> None:
        self._total -= self._weights.pop(room, 0)


class Rooms:
    """The games that are in memory, the computer's replies in them, and what all commands work with."""

    def __init__(
        self, storage: Storage, runner: SearchRunner, time: Time, uptime: Uptime, bots: Mapping[str, Bot]
    ) -> None:
        self.bots = bots
        self.storage = storage
        self.runner = runner
        self.time = time
        self.uptime = uptime
        self.referee: Referee | None = None  # where there is a club
        # A game has one room for as long as anything uses it, and the cache is one such thing.
        self._rooms: WeakValueDictionary[str, GameRoom] = WeakValueDictionary()
        self._cache = RoomCache()
        self._loading: dict[str, asyncio.Task[GameRoom]] = {}
        self._damaged: set[str] = set()  # tried and logged once in each run
        self._paused: WeakSet[GameRoom] = WeakSet()
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, id: str) -> GameRoom:
        """Everyone who asks for a game while it is being read waits for the same replay."""
        if room := self._rooms.get(id):
            self._cache.touch(room)
            return room
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._open_stored(id))
        return await asyncio.shield(self._loading[id])

    def in_memory(self) -> list[GameRoom]:
        return list(self._rooms.values())

    def open_new(self, game: HostedGame) -> None:
        """Spares a game that has just been stored its replay."""
        if game.id not in self._rooms and game.id not in self._loading:  # its browser's list shows it
            self._add(game)

    def transaction(self, room: GameRoom, also: Sequence[Change] = ()) -> "Transaction":
        """Gives a copy of the game to edit. It becomes the game once stored, with what `also` then holds."""
        return Transaction(self, room, also)

    async def commit(self, room: GameRoom, game: HostedGame, now: float, *also: Change) -> None:
        """Stores and shows the room's successor, as of the uptime `now`. The caller holds the room's lock."""
        game.settle(now)
        if game.computer_to_move:
            current_quota().check_thinking()
        changes = save_game(game, self.time.now(), before=room.game), *also
        try:
            if self.referee and game.club and game.ending != room.game.ending:
                await self.referee.record(game, changes)
            else:
                await self.storage.save(*changes)
        except StaleGameError:
            await self._reload(room)
            raise
        room.replace(game)
        self._follow_up(room)

    async def flag(self, id: str) -> None:
        """Ends the game if the clock of the player to move has run out."""
        room = await self.open(id)
        async with room.lock:
            await self.flag_if_due(room, self.uptime.now())

    async def flag_if_due(self, room: GameRoom, now: float) -> None:
        """As `flag`, for a caller that holds the room's lock."""
        if room.game.is_out_of_time(now):
            game = room.successor()
            game.lose_on_time()
            await self.commit(room, game, now)

    async def refresh(self, id: str) -> None:
        """Reads a game in memory again if its stored version is another."""
        if room := self._rooms.get(id):
            async with room.lock:
                header = await self.storage.header(id)
                if header is None or header["version"] != room.game.version:
                    with suppress(NoSuchGameError, DamagedGameError):  # its pages have been told
                        await self._reload(room)

    def pause(self, id: str) -> None:
        if room := self._rooms.get(id):
            room.stop_searches()
            self._paused.add(room)

    def resume(self, id: str) -> None:
        if (room := self._rooms.get(id)) and room in self._paused:
            self._follow_up(room)

    @asynccontextmanager
    async def deleting(self, id: str) -> AsyncIterator[GameRoom | None]:
        """Locks a game that may be deleted, and tells its pages if it was. A damaged game has no room."""
        room = None
        with suppress(DamagedGameError):
            room = await self.open(id)
        if room is None:
            yield None
            if await self.storage.header(id) is None:
                self._damaged.discard(id)  # a backup may bring it back under this id
            return
        async with room.lock:
            yield room
            if await self.storage.header(id) is None:
                self._drop(room, NoSuchGameError())

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Runs `work` until it ends or the rooms close."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for room in list(self._rooms.values()):
            room.stop_searches()
        tasks = [*self._tasks, *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _open_stored(self, id: str) -> GameRoom:
        try:
            return self._add(await self._load(id))
        finally:
            del self._loading[id]

    async def _load(self, id: str) -> HostedGame:
        header = await self.storage.header(id)
        if header is None:
            raise NoSuchGameError
        game = None
        if id not in self._damaged:
            stored = await self.storage.load(id)
            if stored is None:
                raise NoSuchGameError
            try:
                workload: Workload = "long" if header["plies"] > LONG_PLIES else "short"
                game = await self.runner.compute(partial(restore, stored), workload)
            except UNREADABLE as error:
                log.error("the game %s is damaged: %s", id, printable(str(error)[:200]))
                self._damaged.add(id)
        if bool(header["damaged"]) != (game is None):
            with suppress(ServiceError):
                await self.storage.save(MarkDamaged(id, game is None))
        if game is None:
            raise DamagedGameError
        return game

    async def _reload(self, room: GameRoom) -> None:
        try:
            room.replace(await self._load(room.game.id))
        except (NoSuchGameError, DamagedGameError) as error:
            self._drop(room, error)
            raise
        self._follow_up(room)

    def _add(self, game: HostedGame) -> GameRoom:
        room = self._rooms[game.id] = GameRoom(game)
        self._follow_up(room)
        return room

    def _drop(self, room: GameRoom, cause: ServiceError) -> None:
        self._rooms.pop(room.game.id, None)
        self._cache.forget(room)
        room.close(cause)

    def _follow_up(self, room: GameRoom) -> None:
        self._cache.keep(room)
        self._paused.discard(room)
        if room.game.computer_to_move:
            self.spawn(self._reply(room, room.game, room.outdated))

    async def _reply(self, room: GameRoom, asked: HostedGame, outdated: asyncio.Event) -> None:
        """Plays the computer's move or tells of a bot's failure, unless the game changes first.

        It outlasts a full disk.
        """
        move: str | Message | None
        if asked.level is None:
            bot = self.bots.get(asked.bot or "")
            move = await ask_bot(bot, self.runner, self.time, asked.id, asked.history, outdated)
        else:
            move = await choose_move(self.runner, self.time, asked.id, asked.history, asked.level, outdated)
        while move is not None and not outdated.is_set():
            try:
                async with self.transaction(room) as game:
                    if outdated.is_set():
                        raise StaleGameError
                    if isinstance(move, Message):
                        game.failure = move
                    else:
                        game.play(asked.history.turn, move, len(asked.history))
            except ServiceError:
                if not outdated.is_set():
                    await self.time.sleep(RETRY_SECONDS)


class Transaction:
    """See `Rooms.transaction`. Every move makes one, and a generator would cost it more."""

    def __init__(self, rooms: Rooms, room: GameRoom, also: Sequence[Change]) -> None:
        self._rooms, self._room, self._also = rooms, room, also

    async def __aenter__(self) -> HostedGame:
        await self._room.lock.acquire()
        try:
            self._now = self._rooms.uptime.now()
            await self._rooms.flag_if_due(self._room, self._now)
            self._game = self._room.successor()
        except BaseException:
            self._room.lock.release()
            raise
        return self._game

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                await self._rooms.commit(self._room, self._game, self._now, *self._also)
        finally:
            self._room.lock.release()
