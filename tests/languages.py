"""Reading messages as a page would, and a pseudo-language that shows what was never a message."""

import re
import string
from functools import cache

from pearwood.locales.catalogue import Catalogue, forms, read_catalog
from pearwood.locales.choice import FOLDER
from pearwood.messages import ENGLISH, Message

# A real code, so that dates and numbers change too, and there are three plural forms.
PSEUDO = "uk"
_ACCENTED = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
NAMES = {"Pearwood", "Nubiah", "Cublino", "Pur", "Contra", "English", "Deutsch"}


def message_from(data):
    values = {
        name: message_from(one) if isinstance(one, dict) else one
        for name, one in data.get("values", {}).items()
    }
    return Message(data["id"], values, data.get("plural"), data.get("context"))


def read(data, language=ENGLISH):
    """A message that the service has sent."""
    return language.render(message_from(data))


def pseudo(text):
    """With no ASCII letter left but our name, and each vowel doubled: words grow by about a third."""
    parts = re.split(r"(\{.*?\}|Pearwood)", text)
    parts[::2] = (
        re.sub("[aeiouAEIOU]", lambda vowel: vowel[0] + vowel[0].lower(), part).translate(_ACCENTED)
        for part in parts[::2]
    )
    return "".join(parts)


def english_words(text):
    """What is left of English in the pseudo-language. Squares and moves have no two letters in a row."""
    return set(re.findall("[A-Za-z]{2,}", text)) - NAMES


@cache
def write_pseudo_catalogue(folder):
    """Adds the language as anyone would: one file, in a folder for PEARWOOD_CATALOGUES."""
    from babel.messages import Catalog

    from tools.catalogues import write_catalog

    catalog = Catalog(PSEUDO, fuzzy=False)
    for entry in read_catalog(FOLDER / "de.po"):
        if entry.id:
            one, many = pseudo(forms(entry.id)[0]), pseudo(forms(entry.id)[-1])
            catalog.add(entry.id, (one, many, many) if entry.pluralizable else one, context=entry.context)
    write_catalog(folder / f"{PSEUDO}.po", catalog)
    return Catalogue(PSEUDO, folder / f"{PSEUDO}.po")
