"""Running the parts of one connection side by side."""

import asyncio
from collections.abc import Coroutine


async def first_to_end(*work: Coroutine[None, None, None]) -> None:
    """Returns or raises as the first to end does. The others are cancelled."""
    tasks = [asyncio.create_task(part) for part in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    # The exception holds this frame. A task left here would make a cycle that keeps the connection's memory.
    first = [done.pop()]
    del tasks, task, done, _
    first.pop().result()
