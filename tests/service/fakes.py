"""A GameService with nothing real behind it: no database, no socket, no thread and no sleep.

async def scenario():
    service = new_service()
    seat = await service.create("pur", "local")
    await service.play(await service.seats.authorize(seat["id"], seat["token"]), "d1-d2", 0)
    return await state_of(service, **seat)
"""

import asyncio
import json
import pickle
import threading
from contextlib import suppress

from pearwood.messages import msg
from pearwood.service import stored
from pearwood.service.errors import ServiceError, StaleGameError
from pearwood.service.game_list import is_waiting_for
from pearwood.service.game_service import GameService
from pearwood.service.jobs import EngineCache


def new_service(storage=None, runner=None, time=None, bots=None):
    """Call it on a running event loop. After a move, `await settle()` lets the computer answer."""
    storage = storage or MemoryStorage()
    service = GameService(storage, runner or InlineRunner(), time or FakeTime(), storage.uptime, bots)
    service.start()
    return service


async def settle():
    """Lets every task run as far as it can without time passing."""
    for _ in range(30):
        await asyncio.sleep(0)


async def state_of(service, id, token=None):
    """What a page that arrives now is sent."""
    page = Page(service, id, token)
    await settle()
    page.watching.cancel()
    with suppress(asyncio.CancelledError):
        await page.watching
    return page.messages[0]


class FakeTime:
    START = 1_800_000_000

    def __init__(self):
        self._passed = 0.0
        self._sleepers = {}

    def now(self):
        return self.START + self._passed

    def monotonic(self):
        return self._passed

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self._sleepers[woken] = self._passed + seconds
        await woken.wait()

    async def advance(self, seconds, step=0.125):
        for _ in range(round(seconds / step)):
            await settle()
            self._passed += step
            for woken in [woken for woken, due in self._sleepers.items() if due <= self._passed]:
                del self._sleepers[woken]
                woken.set()
        await settle()


class InlineRunner:
    """Jobs and results go through pickle, as they would to a worker and back."""

    def __init__(self):
        self._engines = EngineCache()

    async def search(self, job, stop):
        result = pickle.loads(pickle.dumps(job)).run(self._engines, threading.Event())
        return pickle.loads(pickle.dumps(result)), 0.0

    async def compute(self, work, workload):
        return work()


class Page:
    """The Events of one watching page."""

    def __init__(self, service, id, token=None):
        self.messages = []
        self.watching = asyncio.create_task(service.watch(id, token, self))

    def encode(self, data):
        return json.dumps(data).encode()

    async def send(self, message):
        self.messages.append(json.loads(message))


class MemoryStorage:
    damaged = False

    def __init__(self):
        self.full = False  # set it, and nothing can be saved
        self.uptime = 0.0
        self._games, self._seats, self._handovers = {}, [], []

    async def save(self, *changes):
        if self.full:
            raise ServiceError(503, msg("the storage is full"))
        for change in changes:
            if isinstance(change, stored.SaveGame) and not change.new:
                before = await self.header(change.header["id"])
                if not before or before["version"] != change.header["version"] - 1:
                    raise StaleGameError
        for change in changes:
            self._apply(change)

    async def header(self, game):
        return self._games[game].header if game in self._games else None

    async def load(self, game):
        return self._games.get(game)

    async def seats(self, game):
        return [held for held in self._seats if held.game == game]

    async def handover(self, game, digest):
        return next((one for one in self._handovers if (one.game, one.digest) == (game, digest)), None)

    async def games_of(self, browser, skip, count):
        seats = sorted(self._seats, key=lambda held: held.seat)
        own = {held.game: held for held in seats if held.browser == browser}
        found = [(self._games[game].header, held) for game, held in own.items()]
        return sorted(found, key=lambda pair: _list_order(*pair))[skip:][:count]

    async def tagged_games_of(self, browser, tag):
        found = await self.games_of(browser, 0, len(self._games))
        return [(header, self._games[header["id"]].annotations[0]) for header, _ in found]

    async def contested_games_of(self, browser):
        found = await self.games_of(browser, 0, len(self._games))
        friends = [header for header, _ in found if header["opponent"] == "friend" and header["joined"]]
        return [header["id"] for header in friends if _is_unfinished(header) and header["plies"] > 1]

    async def out_of_time(self, uptime, limit):
        due = self._due("deadline", uptime)
        return [game for game in due if not self._games[game].header["damaged"]][:limit]

    async def expired(self, now, limit):
        return self._due("expires", now)[:limit]

    def _due(self, field, moment):
        times = {id: game.header[field] for id, game in self._games.items()}
        return [id for id, time in times.items() if time is not None and time <= moment]

    def _apply(self, change):
        match change:
            case stored.SaveGame(header, new, changed, annotations):
                old = stored.StoredGame(header, [], None) if new else self._games[header["id"]]
                chunks = [text for text in (dict(enumerate(old.chunks)) | changed).values() if text]
                self._games[header["id"]] = stored.StoredGame(header, chunks, annotations or old.annotations)
                if header["deadline"] is not None:
                    self.uptime = max(self.uptime, json.loads(header["clock"])["since"])
            case stored.MarkDamaged(game, damaged):
                old = self._games[game]
                self._games[game] = old._replace(header=old.header | {"damaged": damaged})
            case stored.DeleteGame(game):
                del self._games[game]
                self._forget(lambda item: item.game == game)
            case stored.SaveSeat(held, replace_only):
                old = [
                    one for one in self._seats if held.browser and one._replace(digest=held.digest) == held
                ]
                if old or not replace_only:
                    self._seats = [*(one for one in self._seats if one not in old), held]
            case stored.DeleteSeat(game, seat):
                self._forget(lambda item: (item.game, item.seat) == (game, seat))
                if not any(held.game == game for held in self._seats):
                    self._apply(stored.DeleteGame(game))
            case stored.Handover(game=game, seat=seat):
                kept = (one for one in self._handovers if one.used_by or (one.game, one.seat) != (game, seat))
                self._handovers = [*kept, change]
            case stored.SaveUptime(seconds):
                self.uptime = seconds

    def _forget(self, unwanted):
        self._seats = [held for held in self._seats if not unwanted(held)]
        self._handovers = [one for one in self._handovers if not unwanted(one)]


def _is_unfinished(header):
    return header["result"] == "*" and not header["called_off"] and not header["damaged"]


def _list_order(header, held):
    return not is_waiting_for(header, held.seat), not _is_unfinished(header), -header["updated"], header["id"]
