"""What the service does by itself as time passes: flags, and invitations that nobody took up."""

import logging
import math
from itertools import count

from pearwood.service.errors import ServiceError
from pearwood.service.rooms import Rooms
from pearwood.service.stored import DeleteGame, SaveUptime

TICKS_A_SECOND = 10
_TICKS_BETWEEN_EXPIRIES = 60 * TICKS_A_SECOND
_FLAGS_A_TICK = 10_000
_EXPIRIES_A_TICK = 200

log = logging.getLogger(__name__)


async def run_timers(rooms: Rooms) -> None:
    flagging: set[str] = set()
    for tick in count():
        try:
            await _tick(rooms, tick, flagging)
        except ServiceError:
            pass  # the storage is failing, and the clocks wait for it
        except Exception:
            log.exception("the clocks or an invitation could not be seen to")
        await rooms.time.sleep(1 / TICKS_A_SECOND)


async def _tick(rooms: Rooms, tick: int, flagging: set[str]) -> None:
    storage, uptime = rooms.storage, rooms.uptime
    if tick % TICKS_A_SECOND == 0 and not storage.damaged:  # some moves would be refused
        if await storage.out_of_time(math.inf, 1):  # that is, if any clock runs
            await storage.save(SaveUptime(uptime.now()))
        uptime.carry_on()
    for id in set(await storage.out_of_time(uptime.now(), _FLAGS_A_TICK)) - flagging:
        flagging.add(id)
        rooms.spawn(_flag(rooms, id, flagging))  # a long game's replay must not stop the other clocks
    if tick % _TICKS_BETWEEN_EXPIRIES == 0:
        for id in await storage.expired(rooms.time.now(), _EXPIRIES_A_TICK):
            async with rooms.deleting(id) as room:
                if room is None or room.game.is_expired(rooms.time.now()):  # a friend may just have joined
                    await storage.save(DeleteGame(id))


async def _flag(rooms: Rooms, id: str, flagging: set[str]) -> None:
    try:
        await rooms.flag(id)
    except ServiceError:
        pass  # the storage is failing, or the game is damaged and has been marked so
    except Exception:
        log.exception("the clock of the game %s could not be seen to", id)
        return  # it is not tried again, so that the log is not flooded
    flagging.discard(id)
