"""Looking at a screen in one language, at the sizes of phones.

With PEARWOOD_SCREENSHOTS naming a folder, each screen is saved there to be looked at.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.languages import PSEUDO, english_words

from .back_ends import repeat
from .visitor import SMALLEST

LONG_NAME = "Maximiliane Oberhuber-Wolkenst"
ENGLISH_SIZES = [*SMALLEST, (375, 553), (640, 360)]
SIZES = {"de": [*SMALLEST, (360, 640)], PSEUDO: [(360, 640)]}
LANGUAGES = ["en", *SIZES]
ENGLISH_AS_REPEAT = [repeat("en"), *SIZES]  # for screens where German, which needs more room, is the test
_WORDS = Path(__file__).with_name("words.js").read_text("utf-8").rstrip().rstrip(";")
_NAMES = {"Ana", *LONG_NAME.replace("-", " ").split()}


class Screens:
    """Gathers the faults of all the screens, so that one run shows them all."""

    def __init__(self, visitor):
        self._visitor = visitor
        self._faults = {}

    def look(self, name, may_scroll=False, sizes=ENGLISH_SIZES, quoting="", **in_view):
        """`sizes` are for English. `quoting` is the words on this screen that belong to no language."""
        page, code = self._visitor.page, self._visitor.language.code
        expect(page.locator("main")).to_be_attached()
        if code == PSEUDO and (words := english_words(page.evaluate(_WORDS)) - _NAMES - set(quoting.split())):
            self._faults[name] = f"untranslated: {sorted(words)}"
        sizes = SIZES.get(code) or [SMALLEST[0], *(size for size in sizes if size != SMALLEST[0])]
        for width, height in reversed(sizes):  # the test goes on at the smallest
            page.set_viewport_size({"width": width, "height": height})
            if found := self._visitor.layout_faults(may_scroll):
                self._faults[f"{name} at {width}x{height}"] = found
            if folder := os.environ.get("PEARWOOD_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{code}-{width}x{height}-{name}.png"))
            for control in in_view.values():
                expect(control).to_be_in_viewport(ratio=0.99)

    def check(self):
        assert not self._faults, "\n".join(f"{screen}: {found}" for screen, found in self._faults.items())
