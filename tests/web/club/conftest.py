import itertools

import pytest

from ..server import Server
from .people import Member, Organiser

_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    """A server that is shared by the tests that leave it running, and its settings alone."""
    server = Server(tmp_path_factory.mktemp("club") / "data")
    yield server
    server.close()


@pytest.fixture(scope="session")
def organiser(club):
    return Organiser(club)


@pytest.fixture
def new_name():
    return lambda: f"Member {next(_numbers)}"


@pytest.fixture
def members(club, new_name):
    """Gives so many new ones."""
    return lambda count: [Member(club, new_name()) for _ in range(count)]
