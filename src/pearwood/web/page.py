"""The app's one document, and the catalogues that it fetches. The static site's builder writes the same."""

import json
from html import escape
from pathlib import Path
from string import Template

from pearwood.locales.catalogue import Catalogue
from pearwood.locales.choice import codes, language
from pearwood.messages import Language, msg

STATIC = Path(__file__).with_name("static")
DESCRIPTION = msg("Three wooden games of pips for two.")

_NO_SCRIPTS = msg("Pearwood’s boards need JavaScript.")
# For the scripts that must speak when no catalogue has arrived, or could be read.
_EARLY = {
    "lost": msg("Part of this page did not arrive. Trying again…"),
    "unsupported": msg("This browser cannot run Pearwood"),
    "requirements": msg(
        "It needs a browser from 2024 or later, with WebAssembly switched on. On an iPhone, Lockdown Mode "
        "switches that off."
    ),
}


def document(own: Language) -> str:
    """index.html, filled in. It is in `own` until js/boot/language.js has chosen."""
    languages = [own, *(language(code) for code in codes() if code != own.code)]
    table = {
        one.code: {"name": one.name, **{key: one.render(text) for key, text in _EARLY.items()}}
        for one in languages
    }
    return Template((STATIC / "index.html").read_text("utf-8")).substitute(
        lang=escape(own.code),
        description=escape(own.render(DESCRIPTION)),
        languages=json.dumps(table, ensure_ascii=False, sort_keys=True).replace("<", "\\u003c"),
        noscript="".join(
            f'<p lang="{escape(one.code)}">{escape(one.render(_NO_SCRIPTS))}</p>' for one in languages
        ),
    )


def browser_catalogues() -> dict[str, bytes]:
    """By their paths within the static folder."""
    return {
        f"locales/{one.code}.json": json.dumps(one.for_browser(), ensure_ascii=False).encode()
        for one in map(language, codes())
        if isinstance(one, Catalogue)
    }
