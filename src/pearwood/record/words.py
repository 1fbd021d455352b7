"""The words among a game's moves, and playing a move as it was written."""

import re
from functools import cache

from pearwood.errors import MoveError
from pearwood.game import Game
from pearwood.record.marks import SIGN
from pearwood.record.scanner import SPACE
from pearwood.registry import GAMES
from pearwood.rules import DASH
from pearwood.values import PASS_MOVE

_TO = rf" ?(?:{DASH}{{1,2}}|:) ?"
_HALF = r"(?:1/2|½|0[.,]5)"
SCORE = rf"(?P<light>1{_TO}0)|(?P<dark>0{_TO}1)|(?P<draw>{_HALF}{_TO}{_HALF}|1/2|½)"
RESULT = re.compile(rf"(?:{SCORE}|\*(?!\*))(?=[{SPACE}{{}}()\[;$*]|[.!]+(?!\w)|\Z)")

_LABEL = r"(?:(?:zug|move|nr\.?|#) ?)?"
_DOTS = r" ?(?:[.…]+|[):])(?:[^\S\n]*[.…]+)?"
RULE = rf"(?:{DASH}|[+=:_~]){{3,}}|={{2,}}|\*{{2,}}"  # a line drawn across the page
FILLER = rf"{DASH}+|[.…]+|[/•·◦▪‣+#:]"
_BETWEEN = rf"(?:[{SPACE};.…]|{DASH}){{1,40}}"
_SPACED_DASH = re.compile(rf"\s+{DASH}+\s*|{DASH}+\s+")
# What is left of a move that was mistyped or cut short.
FRAGMENT = r"\b\d ?@|@ ?[a-z]\d|(?<![^\W\d])[a-z]\d(?![^\Wx])"


def any_move() -> str:
    return "|".join(game.move_pattern for game in GAMES.values())


@cache
def word_pattern(move: str) -> re.Pattern[str]:
    """One word of a game whose moves look like `move`. Its last group names its kind."""
    return re.compile(
        rf"(?P<move>{move}|pass)(?:x?(?![\w@]|{DASH}(?!/?\+))|{DASH}(?={move}))"
        rf"|(?P<number>[0-9]{{1,6}}\.0(?=[;,\t])|"
        rf"{_LABEL}[0-9]{{1,6}}{_DOTS}|\([0-9]{{1,6}}\)(?= ?(?:{move})))"
        rf"|(?P<count>{_LABEL}[0-9]{{1,6}})(?={_BETWEEN}(?:{move}|pass))"
        rf"|(?P<digits>[0-9]{{1,6}})(?![^{SPACE};])"
        rf"|(?P<rule>{RULE})|(?P<mark>{SIGN})|(?P<filler>{FILLER})"
        rf"|(?P<other>[^{SPACE};][^{SPACE}{{}}();]*)",
        re.I,
    )


@cache
def plain_pattern(move: str) -> re.Pattern[str]:
    """A move, perhaps with its number, as programs write them."""
    return re.compile(rf"(?P<number>[0-9]{{1,6}}\. )?(?P<move>(?>{move}))(?=\s)", re.I)


@cache
def first_move_pattern(move: str) -> re.Pattern[str]:
    """The number 1, and light's move after it."""
    return re.compile(
        rf"(?:[*•·◦▪‣+]|{DASH})? ?{_LABEL}\(?0*1(?: ?[.):]|(?![\w@]))"
        rf"(?:[{SPACE};]|{DASH}|\{{[^{{}}]*\}}){{0,40}}(?P<move>{move})",
        re.I,
    )


@cache
def bullet_pattern(move: str) -> re.Pattern[str]:
    """At the start of a line, a star before a move is no result."""
    return re.compile(rf"\*(?=[^\S\n]*(?:[0-9]{{1,6}}(?:{_DOTS})?[^\S\n]*)?(?:{move}|pass\b))", re.I)


def number_in(word: str) -> int:
    return int(re.findall("[0-9]+", word)[0])


def play_written(game: Game, text: str) -> tuple[list[str], int]:
    """Plays a move, after the forced pass before it if that was left out.

    Gives the plies, and how much of the text they took: in `d1-d2 - d7-d6` a dash parts two moves.
    """
    try:
        return [str(game.play(text).move)], len(text)
    except MoveError:
        if game.legal_moves() == [PASS_MOVE]:
            game.play(PASS_MOVE)
            plies, length = play_written(game, text)
            return [str(PASS_MOVE), *plies], length
        if not (length := _legal_start(game, text)):
            raise
        return [str(game.play(text[:length]).move)], length


def first_of(text: str, game: Game) -> str:
    """The first move of text that may hold several."""
    first = _SPACED_DASH.split(text, maxsplit=1)[0]
    rest = text[len(first) :]
    pattern = game.rules.move_pattern
    return first if re.fullmatch(pattern, first, re.I) and re.search(pattern, rest, re.I) else text


def _legal_start(game: Game, text: str) -> int:
    """The length of the longest legal move that ends at a dash with a move after it."""
    length = 0
    for tried, dash in enumerate(_SPACED_DASH.finditer(text)):
        if not word_pattern(game.rules.move_pattern).match(text, dash.end())["move"]:  # type: ignore[index]
            break
        try:
            game.preview(text[: dash.start()])
            length = dash.start()
        except MoveError:
            if tried:  # the first may be a lone square
                break
    return length
