"""Running the app: its folder, its port and uvicorn."""

import asyncio
import errno
import gc
import os
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import uvicorn

from pearwood.errors import PearwoodError, message_of, system_cause
from pearwood.messages import msg
from pearwood.service.errors import ServiceError
from pearwood.web.app import create_app
from pearwood.web.batching import Batcher, batching_protocol
from pearwood.web.bots import ServedBot
from pearwood.web.data_folder import ADDRESS_FILE, DATABASE_FILE, claim, default_folder
from pearwood.web.limits import ALL_CONNECTIONS
from pearwood.web.site import Site, checked_public_url
from pearwood.web.storage.database import Database

DEFAULT_PORT = 7327  # "pear" on a telephone's keys
PORTS_TO_TRY = 100


class _Server(uvicorn.Server):
    """Uvicorn waits for open responses before it tells the app, and a stream would never end by itself."""

    def __init__(self, config: uvicorn.Config, stopping: asyncio.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()
        await super().shutdown(sockets)


def serve(
    host: str,
    port: int | None,
    folder: Path | None,
    public_url: str | None,
    announce: Callable[[Site], None],
    bots: Mapping[str, ServedBot] | None = None,
) -> None:
    """Serves until interrupted. `announce` is called once connections are accepted."""
    public_url = None if public_url is None else checked_public_url(public_url)
    allow_many_connections()
    folder = folder or default_folder()
    with claim(folder), listen(host, port) as listener, ExitStack() as stack:
        for bot in (bots or {}).values():
            stack.enter_context(closing(bot)).load()
        site = Site(host, listener.getsockname()[1], public_url)
        try:
            app = create_app(Database(folder / DATABASE_FILE), site, bots)
        except ServiceError as error:
            raise PearwoodError(
                msg("cannot open {file}: {cause}", file=str(folder / DATABASE_FILE), cause=message_of(error))
            ) from error
        with suppress(OSError):
            (folder / ADDRESS_FILE).write_text(site.own_address, "utf-8")
        config = uvicorn.Config(
            app,
            http=batching_protocol(Batcher(_pace_collections)),
            ws="websockets-sansio",
            ws_max_size=1024,
            ws_per_message_deflate=False,  # it would cost each connection more memory than all else
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        config.load()
        _favour_quick_answers()
        with suppress(KeyboardInterrupt):
            announce(site)
            _Server(config, app.state.stopping).run(_copies_of(listener))


def listen(host: str, port: int | None) -> socket.socket:
    """On `port`, or else on the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:  # a TypeError is a host name that cannot be encoded
            code = getattr(error, "errno", None) or 0
            if code != errno.EADDRINUSE or candidate == ports[-1]:
                cause = system_cause(os.strerror(code)) if code > 0 else msg("there is no such address")
                raise PearwoodError(
                    msg(
                        "cannot listen on {host}, port {port}: {cause}",
                        host=repr(host),
                        port=candidate,
                        cause=cause,
                    )
                ) from error
        else:
            break
    # Connections inherit this. Without it the second part of an answer waits 40 ms for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _copies_of(listener: socket.socket) -> list[socket.socket]:
    """Uvloop accepts one connection a turn from each, and a busy server's turns are too few for a crowd."""
    return [listener, *(listener.dup() for _ in range(0 if sys.platform == "win32" else 7))]


def _favour_quick_answers() -> None:
    gc.freeze()  # a collection stops every game while it lasts, so let it skip the program itself
    _pace_collections(busy=False)
    sys.setswitchinterval(0.001)  # the database's thread waits this long after each statement


def _pace_collections(busy: bool) -> None:
    """With -1 a young object is looked at once, in a short pause, and is then old.

    Looking at the old ones takes half a second with 1,500 games, so a busy server puts that off.
    """
    gc.set_threshold(3000, -1, 3000 if busy else 300)


def allow_many_connections() -> None:
    """Each is an open file, of which a process often gets only 256 or 1,024 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * ALL_CONNECTIONS if most == resource.RLIM_INFINITY else min(3 * ALL_CONNECTIONS, most)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
