"""Makes a GIF in the search workers, a slice at a time, so that other people's searches get their turn."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import islice
from threading import Event

from pearwood.extras import MissingExtraError
from pearwood.messages import Language, msg
from pearwood.pictures.animation import GIF_END, Frame, frames
from pearwood.pictures.diagram import Diagram, Style
from pearwood.service.errors import ServiceError
from pearwood.service.interfaces import SearchRunner
from pearwood.service.jobs import EngineCache, SearchJob
from pearwood.service.quota import current_quota
from pearwood.service.searches import run_search

SLICE_FRAMES = 8


async def make_gif(
    runner: SearchRunner,
    diagrams: Sequence[Diagram],
    style: Style,
    language: Language,
    given_up: Callable[[], Awaitable[bool]],
) -> bytes:
    """The time counts as the client's thinking. There are no bytes once the client has `given_up`."""
    current_quota().check_thinking()
    await runner.compute(_check_extra, "short")
    parts: list[bytes] = []
    before = None
    for first in range(0, len(diagrams), SLICE_FRAMES):
        if await given_up():
            return b""
        drawn = islice(frames(diagrams[first:], style, language), SLICE_FRAMES)
        some = await runner.compute(partial(list[Frame], drawn), "short")
        job = SearchJob(partial(_encode, some, before))
        parts.append(await run_search(runner, job, asyncio.Event()) or b"")
        before = some[-1]
    return b"".join([*parts, GIF_END])


def _check_extra() -> None:
    try:
        import_module("pearwood.pictures.raster")
    except MissingExtraError:
        cause = msg("this server cannot make animations until its owner installs pearwood[pictures]")
        raise ServiceError(424, cause) from None  # unlike a 5xx, no page takes it for an outage


def _encode(some: list[Frame], before: Frame | None, engines: EngineCache, stop: Event) -> bytes:
    from pearwood.pictures.raster import gif_parts

    return b"".join(gif_parts(some, before))
