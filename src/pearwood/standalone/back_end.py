"""One tab's service, as standalone/web/game-worker.js calls it. All tabs share the database."""

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Protocol

from pearwood.messages import msg
from pearwood.service.clock import SystemTime
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.standalone.routes import Response, refusal, respond
from pearwood.standalone.runner import DeviceRunner, SearchWorker
from pearwood.standalone.storage import Database, DeviceStorage

log = logging.getLogger(__name__)


class Page(Protocol):
    """Each exchange has a number, any count of parts, and one end."""

    def send(self, number: int, part: str, /) -> None: ...

    def end(self, number: int, status: int, text: str, filename: str, /) -> None: ...


class PageEvents:
    """The service's Events."""

    def __init__(self, page: Page, number: int) -> None:
        self._page = page
        self._number = number

    def encode(self, data: object) -> bytes:
        return json.dumps(data).encode()

    async def send(self, message: str) -> None:
        self._page.send(self._number, message)


class BackEnd:
    def __init__(self, page: Page, database: Database, worker: SearchWorker) -> None:
        self._page = page
        # It is never started, since there is no clock to run and no invitation to expire.
        self._service = GameService(DeviceStorage(database), DeviceRunner(worker), SystemTime())
        self._tasks: set[asyncio.Task[None]] = set()
        self._cancellable: dict[int, asyncio.Task[None]] = {}
        self._watchers = Counter[str]()

    def request(self, number: int, line: str, token: str, body: memoryview) -> None:
        send = partial(self._page.send, number)
        task = self._spawn(
            self._answer(number, respond(self._service, line, token or None, bytes(body), send))
        )
        if " /app/study/" in line:  # a change goes through, even if its page has been left
            self._cancellable[number] = task

    def watch(self, number: int, id: str, token: str) -> None:
        """Sends the game's states until it is cancelled, or ends with why the game has gone."""
        self._cancellable[number] = self._spawn(self._answer(number, self._watch(number, id, token)))

    def cancel(self, number: int) -> None:
        if task := self._cancellable.pop(number, None):
            asyncio.get_event_loop().call_soon(task.cancel)  # once it has begun, and so can tidy up

    def refresh(self, id: str) -> None:
        """Another tab may have changed the game."""
        self._spawn(self._refresh(id))

    async def _watch(self, number: int, id: str, token: str) -> Response:
        self._watchers[id] += 1
        try:
            await self._refresh(id)
            self._service.resume(id)
            await self._service.watch(id, token, PageEvents(self._page, number))
        except ServiceError as error:
            return refusal(error)
        finally:
            self._watchers[id] -= 1
            self._pause_if_unwatched(id)
        raise AssertionError("a watch ends only by an error")

    async def _refresh(self, id: str) -> None:
        with suppress(ServiceError):  # a stale game is still never written over a newer one
            await self._service.refresh(id)
        self._pause_if_unwatched(id)

    def _pause_if_unwatched(self, id: str) -> None:
        """The computer answers when the game is next open, and spares the battery until then."""
        if not self._watchers[id]:
            self._service.pause(id)

    async def _answer(self, number: int, work: Coroutine[None, None, Response]) -> None:
        try:
            response = await work
        except Exception:
            log.exception("a request failed")
            response = refusal(ServiceError(500, msg("something went wrong in Pearwood")))
        finally:
            self._cancellable.pop(number, None)
        self._page.end(number, *response)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
