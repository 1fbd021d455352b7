"""What the service does by itself as time passes: flags, and invitations that nobody took up."""

import logging
import math
from itertools import count

from pearwood.service.clock import Uptime
from pearwood.service.errors import ServiceError
from pearwood.service.interfaces import Storage, Time
from pearwood.service.rooms import Rooms
from pearwood.service.stored import DeleteGame, SaveUptime

TICKS_A_SECOND = 10
_TICKS_BETWEEN_EXPIRIES = 60 * TICKS_A_SECOND
_FLAGS_A_TICK = 10_000
_EXPIRIES_A_TICK = 200

log = logging.getLogger(__name__)


class Timers:
    def __init__(self, rooms: Rooms, storage: Storage, time: Time, uptime: Uptime) -> None:
        self._rooms = rooms
        self._storage = storage
        self._time = time
        self._uptime = uptime
        self._flagging: set[str] = set()

    async def run(self) -> None:
        for tick in count():
            try:
                await self._tick(tick)
            except ServiceError:
                pass  # the storage is failing, and the clocks wait for it
            except Exception:
                log.exception("the clocks or an invitation could not be seen to")
            await self._time.sleep(1 / TICKS_A_SECOND)

    async def _tick(self, tick: int) -> None:
        storage, uptime = self._storage, self._uptime
        if tick % TICKS_A_SECOND == 0 and not storage.damaged:  # some moves would be refused
            if await storage.out_of_time(math.inf, 1):  # that is, if any clock runs
                await storage.save(SaveUptime(uptime.now()))
            uptime.carry_on()
        for id in set(await storage.out_of_time(uptime.now(), _FLAGS_A_TICK)) - self._flagging:
            self._flagging.add(id)
            self._rooms.spawn(self._flag(id))  # a long game's replay must not stop the other clocks
        if tick % _TICKS_BETWEEN_EXPIRIES == 0:
            for id in await storage.expired(self._time.now(), _EXPIRIES_A_TICK):
                await self._expire(id)

    async def _flag(self, id: str) -> None:
        try:
            await self._rooms.flag(id)
        except ServiceError:
            pass  # the storage is failing, or the game is damaged and has been marked so
        except Exception:
            log.exception("the clock of the game %s could not be seen to", id)
            return  # it is not tried again, so that the log is not flooded
        self._flagging.discard(id)

    async def _expire(self, id: str) -> None:
        async with self._rooms.deleting(id) as room:
            if room is None or room.game.is_expired(self._time.now()):  # a friend may just have joined
                await self._storage.save(DeleteGame(id))
