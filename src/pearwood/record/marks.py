"""The signs that annotators put after a move, and the numbers that PGN gives them."""

import re

from pearwood.movetext import MARK, SUFFIXES
from pearwood.rules import DASH, DASHES

# The first sign of each is the one to show.
_SIGNS = {
    **{number: (suffix,) for number, suffix in SUFFIXES.items()},
    3: ("!!", "‼"),
    4: ("??", "⁇"),
    5: ("!?", "⁉"),
    6: ("?!", "⁈"),
    7: ("□",),
    10: ("=",),
    13: ("∞",),
    14: ("+=", "⩲", "+/="),
    15: ("=+", "⩱", "=/+"),
    16: ("±", "+/-"),
    17: ("∓", "-/+"),
    18: ("+-",),
    19: ("-+",),
    22: ("⨀",),
    32: ("⟳",),
    36: ("↑",),
    44: ("=/∞", "=∞"),
    132: ("⇆",),
}
_NUMBERS = {sign: number for number, signs in _SIGNS.items() for sign in signs}
_LONGEST_FIRST = sorted(_NUMBERS, key=len, reverse=True)
SIGN = "|".join([r"\$[0-9]{1,3}\b", *(re.escape(sign).replace(r"\-", DASH) for sign in _LONGEST_FIRST)])


def number_of(sign: str) -> int:
    return int(sign[1:]) if sign.startswith(MARK) else _NUMBERS[sign.translate(DASHES)]


def sign_of(number: int) -> str:
    return _SIGNS[number][0] if number in _SIGNS else f"{MARK}{number}"
