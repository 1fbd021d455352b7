"""One move at full strength, in a process of its own.

A thread would share the interpreter's lock with the server, and hold it while waiting for a processor.
"""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from pearwood.engine import Engine
from pearwood.game import Game

_LOOK_SECONDS = 0.1  # at `stop`


def move_apart(game: Game, stop: threading.Event) -> str:
    """The move, or "" if it was stopped or the process failed."""
    command = [sys.executable, "-P", "-m", __name__]
    pipe = subprocess.PIPE
    with (
        suppress(OSError),
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child,
    ):
        assert child.stdin
        assert child.stdout
        with child.stdin:
            pickle.dump(game, child.stdin)
        while child.poll() is None:
            if stop.wait(_LOOK_SECONDS):
                child.kill()
                return ""
        if child.returncode == 0:
            return child.stdout.read().split()[-1].decode()  # Python's start-up files may print first
    return ""


if __name__ == "__main__":
    print(Engine().search(pickle.load(sys.stdin.buffer)).move)
