"""What the server does by itself as time passes: flags, and invitations that nobody took up."""

import asyncio
import logging
from itertools import count

from pearwood.web.hall import Hall
from pearwood.web.refusal import Refusal

TICKS_A_SECOND = 10
_TICKS_BETWEEN_EXPIRIES = 60 * TICKS_A_SECOND

log = logging.getLogger(__name__)


async def keep_time(hall: Hall) -> None:
    flagging: set[str] = set()
    for tick in count():
        try:
            await _tick(hall, tick, flagging)
        except Refusal:
            pass  # the database is failing, and the clocks wait for it
        except Exception:
            log.exception("the clocks or an invitation could not be seen to")
        await asyncio.sleep(1 / TICKS_A_SECOND)


async def _tick(hall: Hall, tick: int, flagging: set[str]) -> None:
    if tick % TICKS_A_SECOND == 0 and not hall.store.damaged:  # some moves would be refused
        if hall.store.clocks_running():
            await hall.store.note_uptime(hall.uptime.now())
        hall.uptime.carry_on()
    for game in set(hall.store.out_of_time(hall.uptime.now())) - flagging:
        flagging.add(game)
        hall.spawn(_flag(hall, game, flagging))  # a long game's replay must not stop the other clocks
    if tick % _TICKS_BETWEEN_EXPIRIES == 0:
        for game in hall.store.expired():
            await hall.expire(game)


async def _flag(hall: Hall, game: str, flagging: set[str]) -> None:
    try:
        await hall.flag(game)
    except Refusal:
        pass  # the database is failing, or the game is damaged and has been marked so
    except Exception:
        log.exception("the clock of the game %s could not be seen to", game)
        return  # it is not tried again, so that the log is not flooded
    flagging.discard(game)
