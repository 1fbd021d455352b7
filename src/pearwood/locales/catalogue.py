"""A language read from its PO file. There is nothing to compile, so the file is all that a language needs."""

import gettext
from pathlib import Path
from typing import TypedDict

from babel import Locale, UnknownLocaleError, numbers
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po

from pearwood.errors import PearwoodError, message_of
from pearwood.messages import PLACEHOLDER, Language, Message

_PATTERNS = {",": "#,##0", ".1f": "0.0", ".2f": "0.00"}
_PLURAL_TABLE = 200  # from 100 on, a count's form follows from its last two digits


class BrowserCatalogue(TypedDict):
    plurals: list[int]  # which form each count takes, since a page may not run the file's formula
    messages: dict[str, list[str]]


class Catalogue(Language):
    """Where it has no sound translation, it speaks English."""

    def __init__(self, code: str, path: Path) -> None:
        try:
            self._locale = Locale.parse(code, sep="-")
            catalog = read_catalog(path)
            plural = gettext.c2py(catalog.plural_expr)
            self._plurals = [min(plural(count), catalog.num_plurals - 1) for count in range(_PLURAL_TABLE)]
        except (OSError, ValueError, LookupError, ArithmeticError, PoFileError, UnknownLocaleError) as error:
            raise PearwoodError(f"cannot read the catalogue {path}: {message_of(error)}") from error
        name = self._locale.get_display_name() or code
        self.code, self.name = code, name[0].upper() + name[1:]
        self._messages = {
            _key(entry.context, forms(entry.id)[0]): forms(entry.string)
            for entry in catalog
            if entry.id and not flaw(entry, catalog.num_plurals)
        }

    def template(self, message: Message) -> str:
        translations = self._messages.get(_key(message.context, message.id))
        if translations is None:
            return super().template(message)
        count = message.values.get("count")
        if len(translations) == 1 or not isinstance(count, int):
            return translations[0]
        return translations[self._plurals[count if count < 100 else 100 + count % 100]]

    def number(self, value: float, style: str) -> str:
        if style == ".0%":
            return numbers.format_percent(value, locale=self._locale)
        return numbers.format_decimal(value, _PATTERNS[style], self._locale)

    def for_browser(self) -> BrowserCatalogue:
        return {"plurals": self._plurals, "messages": self._messages}


def read_catalog(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def forms(text: object) -> list[str]:
    """An entry's English or its translation: one text, or one for each plural form."""
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def flaw(entry: Entry, plural_forms: int) -> str | None:
    """Why an entry's translation cannot be used."""
    translations = forms(entry.string)
    if not all(translations) or len(translations) != (plural_forms if entry.pluralizable else 1):
        return "is missing"
    if entry.fuzzy:
        return "is stale: check it against the English, and remove its 'fuzzy' mark"
    wanted = _placeholders(" ".join(forms(entry.id)))
    # A plural form may say its count in a word, if another form shows it.
    needed = {(name, style) for name, style in wanted if name != "count" or not entry.pluralizable}
    for text in translations:
        stray = set("{}") & set(PLACEHOLDER.sub("", text))
        if stray or not needed <= _placeholders(text) or _placeholders(" ".join(translations)) != wanted:
            return "has other values than the English"
    return None


def _placeholders(text: str) -> set[tuple[str, str]]:
    return {(name.lower(), style) for name, style in PLACEHOLDER.findall(text)}


def _key(context: str | None, text: str) -> str:
    return f"{context}\x04{text}" if context else text  # as gettext joins them
