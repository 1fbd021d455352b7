"""Tells the text around games, such as a title, a table's header or a greeting, from their moves."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pearwood.errors import RulesError
from pearwood.record.results import DARK, LIGHT
from pearwood.record.scanner import LOOKAHEAD, SPACE
from pearwood.record.syntax import DOUBLE_QUOTES, tag_name
from pearwood.record.tags import BARE_TAG, QUOTED_TAG
from pearwood.record.words import FRAGMENT, SCORE, any_move, first_move_pattern
from pearwood.registry import parse_rules
from pearwood.rules import DASH
from pearwood.values import Player

_LINE = r"^[> \t]*+"
_ADDRESS = r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}+@(?![a-z]\d\b)[\w-]{1,64}+\.[a-z]{2}\S*"
_SQUARE = r"[a-z]\d"
# A move that was mistyped: half of one, or a line with a square and no real word.
_SLIP = re.compile(
    rf"(?P<address>{_ADDRESS})|@ ?{_SQUARE}\b|{DASH}{_SQUARE}\b|\b{_SQUARE}\W{{1,3}}{_SQUARE}\b"
    rf"|^(?!.*[^\W\d]{{3}}).*?(?:{FRAGMENT})",
    re.I | re.M,
)
_ENDS_IN_RESULT = re.compile(rf"(?:^|\s)(?:{SCORE}|\*)[^\S\n]*(?:$|\{{)", re.M)
_MAY_STOP = re.compile(r"[\d\[]")  # a quick test for a move or a tag
_MAY_BE_A_TAG = re.compile(rf"[\[\]{DOUBLE_QUOTES}]|variant|position|fen", re.I)
_NUMBERED = re.compile(r"\W*(\d{1,6})(?![\d@])")
_COLUMN = (
    rf"{LIGHT}|{DARK}|z[uü]g(?:e|nummer|nr)?|moves?|ply|halbzug|turn|n[ro]|num(?:mer|ber)|runde|round"
    r"|spieler(?:in)?|player|kommentar|bemerkung|notiz|comments?|notes?"
)
HEADER = re.compile(rf"(?:[{SPACE};#.:/*()-]*+(?:{_COLUMN})\b(?: [12]\b)?){{2,}}[{SPACE};#.:/*()-]*+", re.I)
NAMED_HEADER = re.compile(rf"(?:#|(?:{_COLUMN})\b)[^\[\]{{}}@\d]*+", re.I)  # "Zug  Ana  Ben"
_PLAYER = re.compile(rf"\W*(?:{LIGHT}|{DARK})\b", re.I)
ATTRIBUTION = re.compile(r"(?:am|on) .*\b(?:schrieb|wrote)\b.*:\s*", re.I)
FAREWELL = re.compile(
    r"-- ?$|(?:(?:viele|liebe|beste|herzliche|schöne|mit freundlichen) )?gr(?:ü|ue|u)(?:ß|ss)|(?:lg|vg|mfg)\b"
    r"|(?:(?:best|kind) )?(?:regards|wishes)\b|cheers\b|bis bald\b|sent from\b|gesendet von\b|von meinem\b",
    re.I,
)
# A title that starts as a move number does.
HEADING = re.compile(r"\d+\. ?(?:partie|spiel|runde|game|round)\b|\d\d?\.\d\d?\.\d\d", re.I)
_BROKEN_TAG = re.compile(
    rf"{_LINE}(?P<open>[\[(<{DOUBLE_QUOTES}]*+) ?(?P<name>\w++)(?P<value>.*)|.*\b(?P<late>variant) ?\".*",
    re.I | re.M,
)


class Title(NamedTuple):
    """Text that holds no move."""

    length: int
    before: str  # "tag", "first move", "move", "end" of the file, or "more" text than can be seen


@cache
def _stops(move: str) -> re.Pattern[str]:
    """A tag; or a move of any game, or the start of one, which no title holds."""
    return re.compile(
        rf"(?P<tag>{QUOTED_TAG}|{_LINE}{BARE_TAG})|(?P<aside>{_LINE}(?:\{{[^{{}}]*+\}}|%.*)|{_ADDRESS})"
        rf"|(?P<remark>{_LINE};.*)|\b(?:{move})\b|\b\d@|\b{_SQUARE}{DASH}",
        re.I | re.M,
    )


def title_at(text: str, in_game: bool = False) -> Title:
    """The title that `text` starts with. After a game's moves, it must not be more of that game."""
    stop, row = None, None
    for found in _stops(any_move()).finditer(text) if _MAY_STOP.search(text) else ():
        if found["remark"]:  # a comment, or a row whose first cell is empty
            row = row or (found if is_row(found[0]) else None)
        elif not found["aside"]:
            stop = found
            break
    if stop and stop["tag"]:
        title = text[: stop.start()]
        own_lines = title.partition("\n\n")[0]
        if not (in_game and (_ENDS_IN_RESULT.search(title) or _slip_in(own_lines) is not None)):
            return Title(stop.start(), "tag")
        return Title(0, "move")
    stop = row or stop
    end = stop.start() if stop else len(text)
    if (slip := _slip_in(text[:end])) is not None:
        end = slip
    elif not stop and len(text) < LOOKAHEAD:
        return Title(end, "end")
    elif not stop:
        return Title(text.rfind("\n") + 1 or text.rfind(" ") + 1 or end, "more")
    return _before_moves(text, end)


def is_row(line: str) -> bool:
    """Whether a line that starts with a semicolon may be a row of moves."""
    return bool(re.match(rf'[>;\s"]*+(?:\d{{1,6}}[.;\s"]++)?(?:{any_move()})', line, re.I))


def first_column(line: str) -> Player | None:
    """Whose it is, if the line is a header with a column for each player."""
    light, dark = (re.search(rf"\b(?:{side})\b", line, re.I) for side in (LIGHT, DARK))
    if not (light and dark and HEADER.fullmatch(line)):
        return None
    return "light" if light.start() < dark.start() else "dark"


def broken_tags(title: str) -> Iterator[tuple[int, str, str]]:
    """The lines of a title that were meant as tags: each one's index, the tag's name, and its text."""
    for index, line in enumerate(title.split("\n")):
        if not (_MAY_BE_A_TAG.search(line) and (found := _BROKEN_TAG.match(line))):
            continue
        name, value = tag_name(found["name"] or found["late"]), (found["value"] or "").strip()
        plain = value.strip(f"{DOUBLE_QUOTES}:=[]()<>;, ")
        marked = "[" in line[:2] or value.endswith("]") or value.startswith(tuple(DOUBLE_QUOTES))
        if re.search(r'\bvariant ?"', line, re.I) or (
            name.lower().startswith("variant") and _is_rules(plain)
        ):
            yield index, "Variant", line
        elif name.lower() in ("position", "fen") and (marked or plain.count("/") > 3):
            yield index, "Position", line
        elif (name in ("Variant", "Result", "Termination") and marked) or re.search(r'" ?\]$', value):
            yield index, name, line


def _is_rules(text: str) -> bool:
    try:
        parse_rules(text)
    except RulesError:
        return False
    return True


def _slip_in(text: str) -> int | None:
    if not _MAY_STOP.search(text):
        return None
    text = re.sub(rf"{_LINE}(?:\{{[^{{}}]*+\}}|[%;].*)", lambda found: " " * len(found[0]), text, flags=re.M)
    return next((found.start() for found in _SLIP.finditer(text) if not found["address"]), None)


def _before_moves(text: str, move: int) -> Title:
    """The title before the line of the move at `move`, or before a first move in that line."""
    start = text.rfind("\n", 0, move) + 1
    first = first_move_pattern(any_move())
    opening = re.compile(f"[{SPACE};]*").match(text, start).end()  # type: ignore[union-attr]
    if first.match(text, opening):
        return Title(start, "first move")
    lead = re.search(r"(?<=[\s:])1\. ?$", text[start:move])  # "Our game: 1. d1-d2"
    if lead and re.search(r"[^\W\d]{2}", text[start:move]):
        return Title(start + lead.start(), "first move")
    if re.fullmatch(r"[^\d(){}]*[^\W\d]{2}: +", text[start:move]) and not _PLAYER.match(text, start):
        return Title(move, "move")
    # Lines that count up to the first move's number are moves that cannot be read.
    number = _NUMBERED.match(text, start)
    while number and (before := text[:start].rstrip()):
        previous = before.rfind("\n") + 1
        earlier = _NUMBERED.match(before, previous)
        if not earlier or int(earlier[1]) != int(number[1]) - 1:
            break
        number, start = earlier, previous
    return Title(start, "move")
