import pytest

import pearwood


@pytest.fixture(autouse=True)
def no_interpreted_notice(request, monkeypatch):
    """Interpreted, every command first says so. Tests that read a command's output are about the rest."""
    if "capsys" in request.fixturenames:
        monkeypatch.setattr(pearwood, "COMPILED", True)
