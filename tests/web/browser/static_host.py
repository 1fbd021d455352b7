"""The standalone build, and a plain host for it: on loopback, under a sub-path, with no rewrite rules."""

import os
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from standalone.builder.toolchain import find_installer

from ..conftest import lacking

CHECKOUT = Path(__file__).parents[3]
SUB_PATH = "/family/pearwood/"


def build_site(out, *options, checkout=CHECKOUT, catalogues=""):
    if not find_installer():
        lacking("there is no micromamba, mamba or conda on PATH, so the standalone site was not built")
    environment = os.environ | {"PEARWOOD_CATALOGUES": str(catalogues)}
    subprocess.run(
        [sys.executable, checkout / "standalone/build", out, *options], check=True, env=environment
    )
    return out


class StaticHost:
    def __init__(self, folder):
        self.folder = folder
        self.served = []  # paths within the site
        self.refuses = lambda path: False  # the connection is then dropped
        self._port = 0
        self.start()

    def start(self):
        """On the port it had before, if it has run before."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.removeprefix(SUB_PATH)
                if path == self.path:
                    self.send_error(404)
                elif not host.refuses(path):
                    host.served.append(path)
                    self.directory, self.path = str(host.folder), f"/{path}"
                    super().do_GET()

            def log_message(self, *_):
                pass

        self._server = _QuietServer(("127.0.0.1", self._port), Handler)
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def href(self, address):
        """The URL of one of the app's pages."""
        return f"{self.url}{SUB_PATH}#{address}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _QuietServer(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a browser may hang up
            super().handle_error(request, client_address)
