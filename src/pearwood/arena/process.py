"""An outside player's process, which exchanges lines with us and may crash, hang or flood at any time."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from time import monotonic

from pearwood.errors import PearwoodError, quoted

_MAX_LINE_BYTES = 1 << 16
live_processes: set["PlayerProcess"] = set()


class PlayerError(PearwoodError):
    """A player crashed, hung or made no legal move."""


class PlayerProcess:
    def __init__(self, command: list[str]) -> None:
        try:
            # A session of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise PearwoodError(f"cannot run {quoted(command[0], 200)}: {cause}") from None
        live_processes.add(self)
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=256)
        self._outgoing: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        for job in (self._read_lines, self._write_lines):
            threading.Thread(target=job, daemon=True).start()

    def send(self, line: str) -> None:
        self._outgoing.put(line)

    def receive(self, deadline: float, awaited: str) -> str:
        try:
            if monotonic() >= deadline:
                raise queue.Empty
            line = self._incoming.get(timeout=min(max(deadline - monotonic(), 0), threading.TIMEOUT_MAX))
        except queue.Empty:
            raise PlayerError(f"hung: no {awaited} in time") from None
        if not line:
            self._incoming.put(line)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise PlayerError(f"crashed before its {awaited} (exit status {self._process.returncode})")
        return line.decode(errors="replace").strip()

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        if self not in live_processes:
            return
        self._outgoing.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self.kill()
        live_processes.discard(self)
        self._process.wait()
        with contextlib.suppress(queue.Empty):
            while True:  # frees the reading thread, if a flood has blocked it
                self._incoming.get_nowait()

    def _read_lines(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while self in live_processes and (line := pipe.readline(_MAX_LINE_BYTES)):
                self._incoming.put(line)
        self._incoming.put(b"")

    def _write_lines(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (line := self._outgoing.get()) is not None:
                pipe.write(f"{line}\n".encode())
                pipe.flush()
