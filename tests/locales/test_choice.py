"""Which language a request or a terminal gets."""

import pytest

from pearwood.locales.choice import accepted_language, system_language


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("de", "de"),
        ("DE-at,de;q=0.9,en;q=0.8", "de"),
        ("en-GB,de;q=0.9", "en"),
        ("en;q=0.3, de ; q=0.7", "de"),
        ("tlh,de-CH;q=0.5", "de"),
        ("de;q=0", "en"),
        ("de;q=many,;;,../de", "en"),
    ],
)
def test_accept_language(header, code):
    assert accepted_language(header).code == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro"}, "de"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "tlh_AQ"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "de_CH"}, "de"),
        ({"LANG": "en_US", "LANGUAGE": "tlh:de"}, "de"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
    ],
)
def test_the_locale(monkeypatch, variables, code):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language().code == code
