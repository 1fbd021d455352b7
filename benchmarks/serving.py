"""A server of a benchmark's own, on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def serving(folder: Path, program: Path | None = None) -> Iterator[tuple[int, int]]:
    """Its port and its process id. `program` is the `pearwood` of another installation."""
    start = [str(program)] if program else [sys.executable, "-m", "pearwood"]
    command = [*start, "serve", "--port", "0", "--data", str(folder)]
    # PYTHONPATH would put this checkout's code in place of the other's.
    environment = {name: value for name, value in os.environ.items() if not program or name != "PYTHONPATH"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            found = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())
            if not found:
                raise SystemExit("the server did not start")
            yield int(found[1]), server.pid
        finally:
            server.terminate()


def percentile(values: list[float], part: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * part))]
