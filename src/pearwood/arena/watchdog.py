"""Ends players whose owner has died, even by SIGKILL, which leaves the owner no time to do it.

The watchdog is a small process that reads `+PID` and `-PID` from its owner. When the pipe closes, it kills
those that are left. It runs this file as a script, which therefore needs only the standard library.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

# Out of reach of the terminal's signals, and at the head of a group that can be ended as one.
OWN_GROUP: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


def kill_group(pid: int) -> None:
    """A process, and whatever it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
        else:
            os.killpg(pid, signal.SIGKILL)


class Watchdog:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def watch(self, pid: int) -> None:
        self._send(b"+%d\n" % pid)

    def forget(self, pid: int) -> None:
        self._send(b"-%d\n" % pid)

    def _send(self, line: bytes) -> None:
        with self._lock, suppress(OSError):
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(
                    [sys.executable, "-I", "-S", __file__],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    **OWN_GROUP,
                )
            assert self._process.stdin
            self._process.stdin.write(line)


def main() -> None:
    watched: set[int] = set()
    for number in map(int, sys.stdin):
        if number > 0:
            watched.add(number)
        else:
            watched.discard(-number)
    for pid in watched:
        kill_group(pid)


if __name__ == "__main__":
    main()
