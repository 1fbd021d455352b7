"""CSV files in which text stays text when a spreadsheet opens them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from unicodedata import category, normalize

_FORMULA_SIGNS = "=+-@"
_CONSTANT = re.compile(r"true|false|wahr|falsch|#[\w/]+[!?]?")
# The words of a date, in English and German. A spreadsheet takes their first letters too.
_CALENDAR = """
    january february march april may june july august september october november december
    januar jänner februar märz mrz mai juni juli oktober dezember
    monday tuesday wednesday thursday friday saturday sunday
    montag dienstag mittwoch donnerstag freitag samstag sonntag
"""
_DATE_WORDS = {word[:end] for word in _CALENDAR.split() for end in range(3, len(word) + 1)}
_NUMBER_LETTERS = re.compile(
    r"(?<=[\d.,])[et](?=[-+]?\d)|(?<=\d)(\s*[ap]m|\s+[ap]|z)\b|[年月日]|\b(eur|chf|usd)\b"
)
# Where lists are separated by semicolons, as in Germany, Excel starts a cell there even within our quotes.
_CELL_BREAK = re.compile(r"(?<=[;\t\r\n])")


def csv_file(rows: Iterable[Sequence[str | int | float]]) -> bytes:
    """Text that would be read as a formula, a number, a date or a truth value gets a leading apostrophe."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel assumes a legacy encoding


def _as_text(text: str) -> str:
    first, *rest = _CELL_BREAK.split(text)
    guard = text.startswith(("\t", "\r", "\n")) or _is_formula(text) or _is_value(text)
    return "'" * guard + first + "".join("'" * _is_formula(part) + part for part in rest)


def _plain(text: str) -> str:
    """With full-width forms as ASCII, and without what a spreadsheet might skip."""
    shown = (character for character in normalize("NFKC", text) if category(character) not in ("Cc", "Cf"))
    return "".join(shown).strip().lower()


def _is_formula(text: str) -> bool:
    return _plain(text).lstrip('" ').startswith(tuple(_FORMULA_SIGNS))


def _is_value(text: str) -> bool:
    plain = _plain(text)
    if not re.search(r"\d", plain):
        return bool(_CONSTANT.fullmatch(plain))
    words = re.findall(r"[^\W\d]+", _NUMBER_LETTERS.sub(" ", plain))
    return _DATE_WORDS.issuperset(words) or bool(_CONSTANT.fullmatch(plain))
