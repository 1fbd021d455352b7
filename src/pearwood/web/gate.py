"""Who is let in: members only, if the club says so, and each client only so often at once.

Whoever holds a seat is let into that game all the same, on an allowance of the seat's own.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.types import Message, Receive, Scope, Send

from pearwood.messages import msg
from pearwood.service.club import rows
from pearwood.service.club.club import Club
from pearwood.service.club.credentials import SignedIn, identify
from pearwood.service.data import Seat
from pearwood.service.errors import ServiceError
from pearwood.service.interfaces import Storage
from pearwood.service.quota import client_quota
from pearwood.service.tokens import digest
from pearwood.web.caller import CALLER, Caller, secrets_in
from pearwood.web.limits import ALL_CONNECTIONS, Clients, client_name

SEAT_CONNECTIONS = 8  # of each kind: moves, other requests, and sockets
PAGE_LOADS = 10  # times a client's connections, since a browser fetches a page's files six at a time
RECHECK_SECONDS = 0.2
_CLOSED = msg("this club is for its members; join it with its invitation code")

# All else under /api/ and /app/ is closed when the club is, so a new route is closed too.
_WAYS_IN = re.compile(r"/api/bots|/app/catalogue|/app/club/(me|sign-in|switch|profiles(/[^/]+)?)")
_OF_A_GAME = re.compile(r"/(?:api|app)/games/([^/]+)(?:/(?!.*rematch).*)?")  # a rematch is another game


@dataclass(eq=False, slots=True)
class _Visit:
    """One request or socket, for as long as it lasts."""

    path: str
    browser: str | None
    token: str | None
    pools: list[Hashable] = field(default_factory=list)  # that it is counted in
    deadline: asyncio.Timeout | None = None  # of a socket or a stream, which is brought forward to end it


class AccessEndedError(ServiceError):
    """For a socket or a stream that had been let in."""


def _is_open_to_all(path: str) -> bool:
    return not path.startswith(("/api/", "/app/")) or _WAYS_IN.fullmatch(path) is not None


class Gate:
    def __init__(self, club: Club, storage: Storage) -> None:
        self._club = club
        self._storage = storage
        self._clients = Clients()
        self._lasting: set[_Visit] = set()
        self._access_changed = asyncio.Event()
        club.store.listeners.append(self._on_change)

    async def admit(
        self,
        scope: Scope,
        receive: Receive,
        send: Send,
        serve: Callable[[Scope, Receive, Send], Awaitable[None]],
    ) -> None:
        """Calls `serve` with the Caller in the scope and its quota current, or raises ServiceError."""
        state, clients = self._club.state, self._clients
        visit = _Visit(scope["path"], *secrets_in(scope))
        secret, who = self._identify(visit)
        address = clients.named(client_name(scope["client"][0] if scope.get("client") else ""), False)
        client, quota = address, address.quota(state.limits)
        scope[CALLER] = Caller(visit.browser, visit.token, secret, who, quota)
        if who:
            client = clients.named(who.member.id, True)
            quota = client.quota(state.limits)

        pool: Hashable = client
        most, refusal = quota.limits.connections, None
        if _is_open_to_all(visit.path):
            if visit.path != "/health":
                pool, most = (client, "pages"), PAGE_LOADS * most
        elif state.revision < 0:  # it may be a closed one
            raise ServiceError(503, msg("the server cannot read its club"))
        elif state.settings.members_only and who is None:
            refusal = ServiceError(401, _CLOSED)
        if refusal is None and clients.count(pool) >= most:
            refusal = client.refusal(most)
        if refusal is None and clients.connections >= ALL_CONNECTIONS:
            refusal = ServiceError(503, msg("the server is full"), 30)

        is_socket = scope["type"] == "websocket"
        if refusal and is_socket:  # its token is still to come
            pool = client, "greetings"
            if not _OF_A_GAME.fullmatch(visit.path) or clients.count(pool) >= most:
                raise refusal
        elif refusal:
            is_move = scope["method"] == "POST" and visit.path.endswith("/moves")
            pool = await self._seats_pool(visit, "moves" if is_move else "requests", refusal)

        self._enter(visit, pool)
        clients.connections += 1
        previous = client_quota.set(quota)
        try:
            if is_socket:
                await self._serve_lasting(visit, serve, scope, self._greeted(visit, receive, refusal), send)
            elif visit.path.endswith("/stream"):
                await self._serve_lasting(visit, serve, scope, receive, send)
            else:
                await serve(scope, receive, send)
        finally:
            client_quota.reset(previous)
            clients.connections -= 1
            self._leave(visit)

    async def keep_checking(self) -> None:
        """Ends the sockets and streams of those who would no longer be let in."""
        while True:
            await self._access_changed.wait()
            self._access_changed.clear()
            for visit in list(self._lasting) if self._club.state.settings.members_only else ():
                admitted = self._identify(visit)[1] is not None
                with suppress(ServiceError):
                    admitted = admitted or await self._seat_of(visit) is not None
                if not admitted and visit in self._lasting and visit.deadline:
                    self._lasting.discard(visit)
                    visit.deadline.reschedule(0)
            await asyncio.sleep(RECHECK_SECONDS)

    def _on_change(self, changed: Sequence[rows.Row] | None) -> None:
        if changed is None or any(isinstance(row, rows.ClubSettings | rows.Credential) for row in changed):
            self._access_changed.set()

    def _identify(self, visit: _Visit) -> tuple[str | None, SignedIn | None]:
        if who := identify(self._club.state, visit.token):
            return visit.token, who
        return visit.browser, identify(self._club.state, visit.browser)

    def _enter(self, visit: _Visit, pool: Hashable) -> None:
        visit.pools.append(pool)
        self._clients.enter(pool)

    def _leave(self, visit: _Visit) -> None:
        while visit.pools:
            self._clients.leave(visit.pools.pop())

    async def _seat_of(self, visit: _Visit) -> tuple[str, Seat] | None:
        """In the game that its path names. Storage is asked, so that no stranger sets off a replay."""
        if found := _OF_A_GAME.fullmatch(visit.path):
            key = who.key if (who := self._identify(visit)[1]) else visit.browser
            for held in await self._storage.seats(found[1]):
                if (visit.token and held.digest == digest(visit.token)) or (
                    key and held.browser == digest(key)
                ):
                    return held.game, held.seat
        return None

    async def _seats_pool(self, visit: _Visit, kind: str, refusal: ServiceError) -> Hashable:
        """For one who would be refused but for a seat. Moves alone get into a full server."""
        seat = await self._seat_of(visit)
        pool = (visit.path, visit.token) if kind == "sockets" else (seat, kind)
        is_full = kind != "moves" and self._clients.connections >= ALL_CONNECTIONS
        if seat is None or is_full or self._clients.count(pool) >= SEAT_CONNECTIONS:
            raise refusal
        return pool

    def _greeted(self, visit: _Visit, receive: Receive, refusal: ServiceError | None) -> Receive:
        """A game's socket names its token in its first message. Only a seat then lifts the `refusal`."""
        greeted = False

        async def receive_message() -> Message:
            nonlocal greeted
            message = await receive()
            if message["type"] == "websocket.receive" and not greeted:
                greeted = True
                visit.token = _token_in(message) or visit.token
                pool: Hashable = visit.path, visit.token
                if refusal:
                    pool = await self._seats_pool(visit, "sockets", refusal)
                    self._leave(visit)
                elif self._club.state.settings.members_only:
                    self._access_changed.set()  # the club may have closed since the handshake
                self._enter(visit, pool)
                self._lasting.add(visit)
            return message

        return receive_message

    async def _serve_lasting(
        self,
        visit: _Visit,
        serve: Callable[[Scope, Receive, Send], Awaitable[None]],
        scope: Scope,
        receive: Receive,
        send: Send,
    ) -> None:
        """Raises AccessEndedError if `keep_checking` ends it."""
        try:
            async with asyncio.timeout(None) as visit.deadline:
                if scope["type"] == "http":
                    self._lasting.add(visit)
                await serve(scope, receive, send)
        except TimeoutError:
            raise AccessEndedError(401, _CLOSED) from None
        finally:
            self._lasting.discard(visit)


def _token_in(message: Message) -> str | None:
    with suppress(ValueError, AttributeError, RecursionError):
        token = json.loads(message.get("text") or "").get("token")
        return token if isinstance(token, str) and token.isascii() else None
    return None
