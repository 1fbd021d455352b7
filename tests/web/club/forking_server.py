"""A server that starts again quickly, for a test that kills it often.

Most of a start is Python's imports. One process makes them once, and then forks a `pearwood serve` for each
line of arguments that it reads. It never opens the database itself.
"""

import json
import os
import re
import signal
import subprocess
import sys

from ..server import Server


class ForkingServer(Server):
    process = None  # the one that forks
    pid = None

    def start(self):
        if not self.process:
            with self.log.open("a") as log:
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
                self.process = subprocess.Popen([sys.executable, "-c", _FORK], text=True, **pipes)
        arguments = ["serve", "--port", str(self.port), "--data", str(self.folder), *self.options]
        print(json.dumps(arguments), file=self.process.stdin, flush=True)
        self.pid = int(self.process.stdout.readline())
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        pid, self.pid = self.pid, None
        if pid:
            os.kill(pid, signal.SIGKILL)
            ending = next(line for line in self.process.stdout if line.startswith("ended"))
            assert ending == f"ended {-signal.SIGKILL}\n"

    def close(self):
        try:
            super().close()
        finally:
            self.process.communicate()


_FORK = """
import json, os, sys
import networkx, openskill.models, pearwood.cli.serve, pearwood.web.server
from pearwood.cli import main

for line in sys.stdin:
    if (pid := os.fork()) == 0:
        print(os.getpid(), flush=True)
        sys.argv[1:] = json.loads(line)
        sys.exit(main())
    print("ended", os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
"""
