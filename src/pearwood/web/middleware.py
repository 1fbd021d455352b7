"""What every request passes first: where it comes from, how large it is, and how many there are."""

import asyncio
import ipaddress
from contextlib import nullcontext, suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pearwood.messages import msg
from pearwood.service.club.progress import PROGRESS_BYTES
from pearwood.service.errors import ServiceError
from pearwood.web.errors import closing_message, error_response
from pearwood.web.gate import AccessEndedError, Gate
from pearwood.web.site import Site

BODY_BYTES = 16_000
IMPORT_BYTES = 1_000_000
IMPORT_PATH = "/app/import"
RESTORE_BYTES = 2_000_000  # the largest import or the longest game, with room for JSON's escapes
RESTORE_PATH = "/app/restore"
PROGRESS_PATH = "/app/club/me/progress"
BODY_SECONDS = 30
ARRIVED = "pearwood.arrived"  # in the scope once the whole body is there, which then needs no timer
HEAD = "pearwood.head"  # in the scope of a GET that stands for one

_LARGE_BODIES = {
    IMPORT_PATH: IMPORT_BYTES,
    RESTORE_PATH: RESTORE_BYTES,
    PROGRESS_PATH: PROGRESS_BYTES,
    **{f"/app/analysis/{route}": RESTORE_BYTES for route in ("check", "read", "record", "save")},
}
_UNTIMED = nullcontext()
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
# Nobody outside the home network can point one of these at this machine.
_PRIVATE_SUFFIXES = (".localhost", ".local", ".home.arpa", ".internal")


class AdmissionMiddleware:
    def __init__(self, app: ASGIApp, site: Site, gate: Gate) -> None:
        self._app = app
        self._gate = gate
        self._public_url = site.public_url
        self._names = {site.host.lower(), urlsplit(site.public_url or "").hostname}
        self._known_host = "localhost"  # the last that was answered to, as nearly every request names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message.get("headers", ()), *_HEADERS, (b"cache-control", caching)]
            await send(message)

        try:
            self._check_source(scope)
            await self._gate.admit(scope, receive, send_with_headers, self._route)
        except ServiceError as error:
            if started:  # a stream, whose reader hears why when it asks again
                await send({"type": "http.response.body", "body": b""})
            else:
                await error_response(error, HTTPConnection(scope))(scope, receive, send_with_headers)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        limit = _LARGE_BODIES.get(scope["path"], BODY_BYTES)
        unread = [await _read_body(scope, receive, limit)]
        if unread[0]["type"] == "http.request":
            # HEAD is answered as GET is. The server, which keeps its own scope, drops the body.
            routed = {**scope, "method": "GET", HEAD: True} if scope["method"] == "HEAD" else scope
            await self._app(routed, receive_again, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check_source(scope)
        except ServiceError:
            await send({"type": "websocket.close"})  # before the handshake, this is a 403
            return
        try:
            await self._gate.admit(scope, receive, send, self._app)
        except ServiceError as error:
            with suppress(OSError, RuntimeError):  # the page may have gone
                if not isinstance(error, AccessEndedError):
                    await receive()
                    await send({"type": "websocket.accept"})
                await send(closing_message(error, HTTPConnection(scope)))

    def _check_source(self, scope: Scope) -> None:
        host = _header(scope, b"host")
        host = "localhost" if host is None else host.lower()
        if host != self._known_host and not self._answers_to(host):
            raise ServiceError(403, msg("this server does not answer to that host name"))
        self._known_host = host
        origin = _header(scope, b"origin")
        if origin is not None and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            self._public_url,
        ):
            raise ServiceError(403, msg("pages of other sites may not use this server"))

    def _answers_to(self, host: str) -> bool:
        """A page could otherwise make its own domain resolve to this machine, and be of the same origin."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if "." in name and name not in self._names and not name.endswith(_PRIVATE_SUFFIXES):
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True


def _header(scope: Scope, wanted: bytes) -> str | None:
    headers: list[tuple[bytes, bytes]] = scope["headers"]
    for name, value in headers:
        if name == wanted:
            return value.decode("latin-1")
    return None


def _too_large(limit: int) -> ServiceError:
    return ServiceError(413, msg("the request is larger than the limit of {most:,} bytes", most=limit))


async def _read_body(scope: Scope, receive: Receive, limit: int) -> Message:
    """The whole body as one message, or the news that the client has gone."""
    if int(_header(scope, b"content-length") or 0) > limit:
        raise _too_large(limit)
    body = bytearray()
    try:
        async with _UNTIMED if ARRIVED in scope else asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit:
                    raise _too_large(limit)
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise ServiceError(
            408, msg("the request took more than {seconds} seconds to arrive", seconds=BODY_SECONDS)
        ) from None
    return message
