import asyncio
import inspect
import os
import signal

import pytest

import pearwood
from tests.languages import write_pseudo_catalogue

pytest.register_assert_rewrite(f"{__package__}.web.server")


def pytest_configure():
    """Commands follow the locale. A shell starts background jobs with Ctrl-C ignored, and tests press it."""
    os.environ["LANGUAGE"] = "en"
    os.environ.pop("PEARWOOD_CATALOGUES", None)
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def no_interpreted_notice(request, monkeypatch):
    """Interpreted, every command first says so. Tests that read a command's output are about the rest."""
    if "capsys" in request.fixturenames:
        monkeypatch.setattr(pearwood, "COMPILED", True)


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    """A folder for PEARWOOD_CATALOGUES, with the pseudo-language in it."""
    folder = tmp_path_factory.mktemp("catalogues")
    write_pseudo_catalogue(folder)
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an async test on an event loop of its own."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True
