"""Which names look alike: Unicode's skeletons (UTS #39), blind to case, spacing and punctuation too."""

import re
from functools import cache, lru_cache
from unicodedata import category, normalize

# What draws nothing, though it is no control, format or space character.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
_LATIN = re.compile("[A-Za-z]")
_HIDDEN_MARK = re.compile("(?<=[lj])\u0307+|([\u0300-\u036f])(?=\\1)")  # it falls on a dot, or on its like
# Small letters that the data likens to small capitals, or to nothing, and most fonts draw as Latin ones.
_TWINS = {"η": "n", "п": "n", "χ": "x", "ω": "w"}


def skeleton(name: str) -> str:
    """Equal for names that look alike, and empty if nothing is visible. Unicode's data may change it."""
    visible = [character for character in normalize("NFD", name) if _is_visible(character)]
    among_latin = any(map(_LATIN.match, visible))
    shapes = "".join(_shape(character, among_latin) for character in visible)
    words = "".join(shape for shape in shapes if not category(shape).startswith("P"))
    return _HIDDEN_MARK.sub("", normalize("NFD", words or shapes))


def _is_visible(character: str) -> bool:
    return category(character) not in ("Cc", "Cf", "Cs", "Zl", "Zp", "Zs") and not _BLANK.match(character)


@lru_cache(maxsize=4096)
def _shape(character: str, among_latin: bool) -> str:
    """A letter's two cases can look like different ones: small Greek nu is a v, and the capital an N.

    Among Latin letters it counts as it is written. Elsewhere both cases count as the capital.
    """
    own = _prototype(character)
    plain = normalize("NFKD", character)
    if category(character).startswith("P") and not (own.isascii() and own.isalnum()):
        return own if own.isascii() else plain
    if among_latin and character in _TWINS:
        return _TWINS[character]
    if own.isascii() and (among_latin or plain != character):
        return _latin_shape(own)
    if plain != character:
        return "".join(_shape(part, among_latin) for part in plain if _is_visible(part))
    small = character.casefold()
    capital_look, small_look = ("".join(map(_prototype, case)) for case in (small.upper(), small))
    return _latin_shape(small_look if small_look.isascii() and not capital_look.isascii() else capital_look)


def _latin_shape(text: str) -> str:
    """Since I is both an i and an l, those two are one."""
    return text.casefold().replace("i", "l").replace("m", "rn")


def _prototype(character: str) -> str:
    """The text that stands for all that look like this character."""
    twins = _twins(character)
    if len(twins) != 1:
        return character
    # The data links each character with its prototype both ways, so only a prototype has several twins.
    twin = twins[0]
    if len(_twins(twin)) == 1 and len(twin) == 1:
        twin = min(character, twin)
    return normalize("NFD", twin)


def _twins(text: str) -> list[str]:
    return _confusables().get(text, [])


@cache
def _confusables() -> dict[str, list[str]]:
    from confusable_homoglyphs.utils import load

    # Right-to-left characters come between direction marks.
    return {
        text.strip("\u200e"): [twin["c"].strip("\u200e") for twin in twins]
        for text, twins in load("confusables.json").items()
    }
