"""What the server does by itself as time passes: flags, and invitations that nobody took up."""

import asyncio
import logging
from contextlib import suppress
from itertools import count

from pearwood.web.hall import Hall
from pearwood.web.refusal import DamagedGame, Refusal

TICKS_A_SECOND = 10
_TICKS_BETWEEN_EXPIRIES = 60 * TICKS_A_SECOND

log = logging.getLogger(__name__)


async def keep_time(hall: Hall) -> None:
    for tick in count():
        try:
            await _tick(hall, tick)
        except Refusal:
            pass  # the database is failing, and the clocks wait for it
        except Exception:
            log.exception("a clock or an invitation could not be seen to")  # the others must still be
        await asyncio.sleep(1 / TICKS_A_SECOND)


async def _tick(hall: Hall, tick: int) -> None:
    if tick % TICKS_A_SECOND == 0:
        if hall.store.clocks_running():
            await hall.store.note_uptime(hall.uptime.now())
        hall.uptime.carry_on()
    await asyncio.gather(*(_flag(hall, game) for game in hall.store.out_of_time(hall.uptime.now())))
    if tick % _TICKS_BETWEEN_EXPIRIES == 0:
        for game in hall.store.expired():
            await hall.expire(game)


async def _flag(hall: Hall, game: str) -> None:
    with suppress(DamagedGame):  # it is marked as such now, and does not come up again
        await hall.flag(game)
