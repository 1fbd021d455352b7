"""Which languages there are, and which of them someone wants. Choosing English loads no catalogue."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pearwood.errors import PearwoodError
from pearwood.messages import ENGLISH, Language

FOLDER = Path(__file__).parent
_RANGE = re.compile(r"\s*([a-z0-9*-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)


@cache
def catalogue_files() -> dict[str, Path]:
    """By code, such as `de` or `pt-BR`. A file in PEARWOOD_CATALOGUES goes before one of our own."""
    folders = [FOLDER]
    if extra := os.environ.get("PEARWOOD_CATALOGUES"):
        if not os.path.isdir(extra):
            raise PearwoodError(f"PEARWOOD_CATALOGUES names {extra}, which is not a folder")
        folders.append(Path(extra))
    return {path.stem.replace("_", "-"): path for folder in folders for path in sorted(folder.glob("*.po"))}


def codes() -> list[str]:
    return list(dict.fromkeys([ENGLISH.code, *catalogue_files()]))


@cache
def language(code: str) -> Language:
    """For one of `codes`."""
    if code == ENGLISH.code:
        return ENGLISH
    from pearwood.locales.catalogue import Catalogue

    return Catalogue(code, catalogue_files()[code])


def best_match(wanted: Iterable[str]) -> str | None:
    """For the first that we have, in any region: `de_AT.UTF-8` gets `de`. So does boot/language.js."""
    known = {code.lower(): code for code in codes()}
    for tag in wanted:
        name = re.split("[.@]", tag.strip().lower().replace("_", "-"))[0]
        base = name.partition("-")[0]
        related = (code for lower, code in known.items() if lower.partition("-")[0] == base)
        if found := known.get(name) or known.get(base) or next(related, None):
            return found
    return None


def accepted_language(header: str) -> Language:
    """What an Accept-Language header asks for, or English."""
    ranges = filter(None, map(_RANGE.fullmatch, header[:400].split(",")))
    weighted = sorted(((float(found[2] or 1), found[1]) for found in ranges), key=lambda pair: -pair[0])
    return language(best_match(tag for weight, tag in weighted if weight) or ENGLISH.code)


def system_language() -> Language:
    """The locale's, by GNU gettext's rules: LANGUAGE lists preferences, unless the locale is C."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    preferred = [] if name in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return language(best_match([*preferred, name]) or ENGLISH.code)
