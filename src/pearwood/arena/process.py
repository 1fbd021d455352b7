"""Another program, spoken to in lines, that may crash, hang or flood us at any time."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from time import monotonic

from pearwood.errors import PearwoodError, quoted

_LONGEST_LINE = 1 << 16
running: set["Child"] = set()


class PlayerError(PearwoodError):
    """A player crashed, hung or made no legal move."""


class Child:
    def __init__(self, command: list[str]) -> None:
        try:
            # A session of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise PearwoodError(f"cannot run {quoted(command[0], 200)}: {cause}") from None
        running.add(self)
        self._heard: queue.Queue[bytes] = queue.Queue(maxsize=256)
        self._said: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        for job in (self._listen, self._speak):
            threading.Thread(target=job, daemon=True).start()

    def say(self, line: str) -> None:
        self._said.put(line)

    def hear(self, deadline: float, awaited: str) -> str:
        try:
            if monotonic() >= deadline:
                raise queue.Empty
            line = self._heard.get(timeout=min(max(deadline - monotonic(), 0), threading.TIMEOUT_MAX))
        except queue.Empty:
            raise PlayerError(f"hung: no {awaited} in time") from None
        if not line:
            self._heard.put(line)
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
        if self not in running:
            return
        self._said.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self.kill()
        running.discard(self)
        self._process.wait()
        with contextlib.suppress(queue.Empty):
            while True:  # frees the listener, if a flood has blocked it
                self._heard.get_nowait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while self in running and (line := pipe.readline(_LONGEST_LINE)):
                self._heard.put(line)
        self._heard.put(b"")

    def _speak(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while (line := self._said.get()) is not None:
                pipe.write(f"{line}\n".encode())
                pipe.flush()
