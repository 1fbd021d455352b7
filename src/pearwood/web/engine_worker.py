"""A process that runs one search after another, and keeps its engines between them.

Messages in both directions are a length and a pickle. It is sent a job, or None to stop the one in hand,
and answers each job with its result. If a job raises, the process ends, and the server tries the job itself.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
from contextlib import suppress
from typing import Any, BinaryIO, TypeAlias

from pearwood.service.jobs import EngineCache, SearchJob

READY = b"pearwood worker ready\n"  # Python's start-up files may print before this
LENGTH = struct.Struct("<Q")

_Jobs: TypeAlias = queue.SimpleQueue[tuple[SearchJob[Any], threading.Event]]


def framed(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(body)) + body


def lower_priority() -> None:
    """Of the calling thread, and of those that it starts."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        with suppress(OSError):
            os.nice(10)


def _listen(source: BinaryIO, jobs: _Jobs) -> None:
    """Ends the process when the server has gone, however it went, or when a job cannot be read."""
    stop = threading.Event()
    try:
        while header := source.read(LENGTH.size):
            if job := pickle.loads(source.read(*LENGTH.unpack(header))):
                stop = threading.Event()
                jobs.put((job, stop))
            else:
                stop.set()
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this
    lower_priority()
    answers, sys.stdout = sys.stdout, sys.stderr
    answers.flush()
    answers.buffer.write(READY)
    answers.buffer.flush()
    jobs: _Jobs = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, jobs), daemon=True).start()
    engines = EngineCache()
    try:
        while True:
            job, stop = jobs.get()
            answers.buffer.write(framed(job.run(engines, stop)))
            answers.buffer.flush()
    finally:
        os._exit(1)  # an ordinary exit would wait for the listener's hold on the input


if __name__ == "__main__":
    main()
