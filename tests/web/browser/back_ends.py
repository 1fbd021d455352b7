"""Which back ends a test runs against. The static site costs several times the server's processor time."""

import pytest

SERVER, STATIC = "server", "static_host"
BACK_ENDS = [SERVER, pytest.param(STATIC, marks=pytest.mark.slow)]
ABOUT_THE_PAGE = {"test_boards", "test_wording"}  # to which the back end makes little difference


def repeat(*values):
    """A case that .ci/run leaves to --all."""
    return pytest.param(*values, marks=[pytest.mark.slow, pytest.mark.repeat])


def mark_static_repeats(items):
    """The pages and the service are the server's, so one case of a shared test shows that they meet."""
    seen = set()
    for item in items:
        if hasattr(item, "callspec") and item.callspec.params.get("site") == STATIC:
            if item.function in seen or item.path.stem in ABOUT_THE_PAGE:
                item.add_marker(pytest.mark.repeat)
            seen.add(item.function)


def variants(name, first, *others):
    """For what the page alone handles, such as the input device: the static site gets only the first."""
    on_server = [(SERVER, value) for value in (first, *others)]
    cases = [*on_server, pytest.param(STATIC, first, marks=pytest.mark.slow)]
    return pytest.mark.parametrize(("site", name), cases, indirect=["site"])
