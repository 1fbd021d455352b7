"""An outside player's process, which exchanges lines with us and may crash, hang or flood at any time."""

import contextlib
import queue
import subprocess
import threading
from collections.abc import Iterable
from time import monotonic

from pearwood.arena.errors import HungError, LoadError, PlayerError
from pearwood.arena.watchdog import OWN_GROUP, Watchdog, kill_group
from pearwood.errors import quoted

_MAX_LINE_BYTES = 1 << 16
_EXIT_SECONDS = 0.5
_watchdog = Watchdog()
live_processes: set["PlayerProcess"] = set()


class PlayerProcess:
    def __init__(self, command: list[str], last_line: str | None = None) -> None:
        """`last_line` asks the program to end."""
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **OWN_GROUP
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise LoadError(f"cannot run {quoted(command[0], 200)}: {cause}", missing=True) from None
        _watchdog.watch(self._process.pid)
        self._last_line = last_line
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=256)
        self._outgoing: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        live_processes.add(self)
        for job in (self._read_lines, self._write_lines):
            threading.Thread(target=job, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self in live_processes and self._process.poll() is None

    def send(self, line: str) -> None:
        self._outgoing.put(line)

    def receive(self, deadline: float, awaited: str) -> str:
        """The next line. If there is none in time, the process is ended, since a late one would mislead."""
        try:
            if monotonic() >= deadline:
                raise queue.Empty
            line = self._incoming.get(timeout=min(max(deadline - monotonic(), 0), threading.TIMEOUT_MAX))
        except queue.Empty:
            self.kill()
            raise HungError(f"hung: no {awaited} in time") from None
        if not line:
            self._incoming.put(line)
            close_all([self])
            raise PlayerError(f"crashed before its {awaited} (exit status {self._process.returncode})")
        return line.decode(errors="replace").strip()

    def ask_to_end(self) -> None:
        if self._last_line:
            self.send(self._last_line)
        self._outgoing.put(None)

    def kill(self, grace: float = 0) -> None:
        if self not in live_processes:
            return
        self._outgoing.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        kill_group(self._process.pid)
        live_processes.discard(self)
        _watchdog.forget(self._process.pid)
        self._process.wait()
        with contextlib.suppress(queue.Empty):
            while True:  # frees the reading thread, if a flood has blocked it
                self._incoming.get_nowait()
        self._incoming.put(b"")  # for another thread that waits in `receive`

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


def close_all(processes: Iterable[PlayerProcess]) -> None:
    """They get a moment to end by themselves, all at the same time."""
    processes, deadline = list(processes), monotonic() + _EXIT_SECONDS
    for process in processes:
        process.ask_to_end()
    for process in processes:
        process.kill(max(0, deadline - monotonic()))
