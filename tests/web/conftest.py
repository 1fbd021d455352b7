import os

import pytest

from .server import Server


def lacking(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"browser tests may not be skipped in CI: {what}")
    pytest.skip(what)


@pytest.fixture(scope="session")
def server(tmp_path_factory, catalogues):
    """Shared by the tests that leave it running."""
    server = Server(tmp_path_factory.mktemp("shared") / "data", catalogues=catalogues)
    yield server
    server.close()


@pytest.fixture
def own_server(tmp_path):
    server = Server(tmp_path / "data")
    yield server
    server.close()
