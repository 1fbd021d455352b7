"""Which back ends a test runs against. The static site costs several times the server's processor time."""

import pytest

SERVER, STATIC = "server", "static_host"
BACK_ENDS = [SERVER, pytest.param(STATIC, marks=pytest.mark.slow)]


def variants(name, first, *others):
    """For what the page alone handles, such as the input device: the static site gets only the first."""
    on_server = [(SERVER, value) for value in (first, *others)]
    cases = [*on_server, pytest.param(STATIC, first, marks=pytest.mark.slow)]
    return pytest.mark.parametrize(("site", name), cases, indirect=["site"])
