"""A browser's tab with nothing real behind it: IndexedDB is dictionaries, and the second worker a call."""

import asyncio
import json
from collections import defaultdict
from itertools import count

from pearwood.standalone.back_end import BackEnd
from pearwood.standalone.searcher import Searcher


async def settle():
    for _ in range(60):
        await asyncio.sleep(0)


class FakeDatabase:
    """One tab's connection. Another tab's shares its `stores`."""

    def __init__(self, stores=None):
        self.stores = stores or {"headers": {}, "bodies": {}}
        self.full = self.failing = False

    async def headers(self, id):
        await self._begin()
        return json.dumps([header for key, header in self.stores["headers"].items() if id in (None, key)])

    async def read(self, id):
        await self._begin()
        return json.dumps([store.get(id) for store in self.stores.values()])

    async def write(self, text):
        await self._begin()
        writes, headers = json.loads(text), self.stores["headers"]
        changes = [write for write in writes if write["header"]]
        if any(headers.get(write["id"], {}).get("version") != write["expected"] for write in changes):
            return False
        if self.full and changes:
            raise OSError("QuotaExceededError")
        for write in writes:
            for store, value in zip(self.stores.values(), (write["header"], write["body"]), strict=True):
                if not write["header"]:
                    store.pop(write["id"], None)
                elif value:
                    store[write["id"]] = value
        return True

    async def _begin(self):
        await asyncio.sleep(0)
        if self.failing:
            raise OSError("UnknownError")


class FakeSearchWorker:
    """Clear `free`, and a search goes on until it is set again or the search is stopped."""

    def __init__(self):
        self.free = asyncio.Event()
        self.free.set()
        self.broken = False
        self.searches = self.stops = 0

    async def search(self, job):
        self.searches += 1
        stops = self.stops
        while not self.free.is_set() and self.stops == stops:
            await asyncio.sleep(0)
        return "" if self.broken else Searcher().answer(job, lambda: self.stops > stops)

    def stop(self):
        self.stops += 1


class Tab:
    """The page of a BackEnd."""

    def __init__(self, stores=None):
        self.database, self.worker = FakeDatabase(stores), FakeSearchWorker()
        self.back_end = BackEnd(self, self.database, self.worker)
        self.parts, self.ends = defaultdict(list), {}
        self._numbers = count(1)

    def another(self):
        return Tab(self.database.stores)

    def send(self, number, part):
        self.parts[number].append(part)

    def end(self, number, status, text, filename):
        self.ends[number] = status, text

    def begin(self, line, token="", body=None):
        number = next(self._numbers)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.back_end.request(number, line, token, memoryview(content))
        return number

    async def ask(self, line, token="", body=None):
        """The status and the text."""
        number = self.begin(line, token, body)
        while number not in self.ends:
            await asyncio.sleep(0)
        status, text = self.ends[number]
        return status, "".join(self.parts[number]) + text

    async def create(self, rules="pur", opponent="local", **fields):
        status, text = await self.ask(
            "POST /api/games", body={"rules": rules, "opponent": opponent, **fields}
        )
        assert status == 201, text
        return json.loads(text)

    async def games(self):
        status, text = await self.ask("GET /app/games?skip=0&count=100")
        assert status == 200, text
        return json.loads(text)["games"]

    async def open(self, game):
        number = next(self._numbers)
        self.back_end.watch(number, game["id"], game["token"])
        await settle()
        return OpenGame(self, number, game["id"], game["token"])


class OpenGame:
    def __init__(self, tab, number, id, token):
        self.tab, self.number, self.id, self.token = tab, number, id, token

    @property
    def state(self):
        return {
            name: value for part in self.tab.parts[self.number] for name, value in json.loads(part).items()
        }

    async def post(self, route, **body):
        status, _ = await self.tab.ask(f"POST /app/games/{self.id}/{route}", self.token, body)
        await settle()
        return status

    async def play(self, move):
        return await self.post("moves", move=move, line_version=self.state["line_version"])

    async def leave(self):
        self.tab.back_end.cancel(self.number)
        await settle()
