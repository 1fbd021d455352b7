import os
import shutil
from pathlib import Path

import pytest

from pearwood.locales.choice import language
from tests.languages import PSEUDO, write_pseudo_catalogue

from ..conftest import lacking
from ..server import PATIENCE
from .back_ends import BACK_ENDS, mark_static_repeats
from .returning import ReturningBrowser
from .static_host import StaticHost, build_site

pytest.register_assert_rewrite(
    f"{__package__}.visitor", f"{__package__}.standalone_visitor", f"{__package__}.screens"
)

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
# The headless shell comes first, since it takes half the processor time.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# A test's page is gone before optimising Python's binary would pay. The search still runs long enough for it.
FLAGS = ["--disable-quic", "--js-flags=--wasm-tiering-budget=2000000000"]


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(items):
    mark_static_repeats(items)


# Playwright keeps an event loop running on this thread, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, [os.environ.get("PEARWOOD_CHROMIUM", ""), *BROWSERS])), None)
    if not path:
        lacking("no Chromium on PATH or in PEARWOOD_CHROMIUM, so the browser tests did not run")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def returning_browser(browser):
    return ReturningBrowser(browser)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, catalogues):
    return build_site(tmp_path_factory.mktemp("site"), catalogues=catalogues)


@pytest.fixture(scope="session")
def static_host(built_site):
    """Shared by the tests that leave it running."""
    with StaticHost(built_site) as host:
        yield host


@pytest.fixture
def own_host(built_site):
    with StaticHost(built_site) as host:
        yield host


@pytest.fixture
def axe():
    if not AXE.exists():
        lacking("axe-core is not installed, so accessibility was not checked: run 'npm install'")
    return AXE.read_text()


@pytest.fixture(params=BACK_ENDS)
def site(request):
    """Each back end in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser, returning_browser, catalogues, request):
    """Opens a browser of its own on a server. At the end none may have logged an error or left its origin."""
    from .standalone_visitor import StandaloneVisitor
    from .visitor import Visitor

    visitors = []
    # The site's own tests make first visits; those that it shares with the server need not.
    returning = "site" in request.fixturenames and isinstance(request.getfixturevalue("site"), StaticHost)

    def open_browser(server, speaks="en", **options):
        options.setdefault("locale", {"en": "en-US", "de": "de-AT"}.get(speaks, speaks))
        kind = StandaloneVisitor if isinstance(server, StaticHost) else Visitor
        visitors.append(kind.arrive(returning_browser if returning else browser, server, **options))
        visitors[-1].language = write_pseudo_catalogue(catalogues) if speaks == PSEUDO else language(speaks)
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        if returning:
            returning_browser.take_back(visitor.page.context)
        else:
            visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
