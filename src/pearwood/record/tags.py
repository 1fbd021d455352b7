"""Reads a tag as programs write it and as people type it."""

import re

from pearwood.errors import RecordError, quoted
from pearwood.messages import Message, msg
from pearwood.record import syntax
from pearwood.record.scanner import Scanner
from pearwood.record.syntax import DOUBLE_QUOTES, SINGLE_QUOTES, TAG_NAME
from pearwood.registry import example_preset

EXAMPLE_TAG = f'[Variant "{example_preset()}"]'
_ESCAPED_NAME = r"[A-Za-z0-9][\w+#:=-]{0,2560}=[0-9a-f]{4}[\w+#-]{0,254}(?= )"
_GAP = r"[^\S\n]*+"
_QUOTE = f"[{DOUBLE_QUOTES}{SINGLE_QUOTES}]"
QUOTED_TAG = rf"\[{_GAP}(?P<name>{_ESCAPED_NAME}|{TAG_NAME}){_GAP}[:=]?{_GAP}(?P<quote>{_QUOTE})"
BARE_TAG = rf"\[{_GAP}(?P<bare>{TAG_NAME})(?:{_GAP}[:=]{_GAP}|[^\S\n]++)(?P<value>[^\]\n]{{0,400}})\]"
TAG = re.compile(f"{QUOTED_TAG}|{BARE_TAG}")
# Each stops at an escape too, so that an escaped quote is stepped over.
_VALUE_ENDS = {
    quote: re.compile(rf'\\[\\"]|\n|(?P<closed>[{quotes}][^\S\n]{{0,16}}\])')
    for quotes in (DOUBLE_QUOTES, SINGLE_QUOTES)
    for quote in quotes
}
_SWALLOWED = re.compile(r'\[ ?(?:variant|position|fen|result|termination) ?"', re.I)


def name_of(tag: re.Match[str]) -> str:
    return syntax.unescape_tag_name(tag["name"] or tag["bare"])


def take_value(scanner: Scanner, tag: re.Match[str]) -> str:
    """Passes the tag that `tag` found the start of."""
    in_cell, line = scanner.gap.endswith('"'), scanner.line
    if not re.fullmatch(TAG_NAME, name_of(tag)):  # it only looked like an escaped name
        raise broken_tag(scanner.rest_of_line(), line)
    scanner.advance(len(tag[0]))
    text = tag["value"].strip() if tag["bare"] else _quoted_value(scanner, _VALUE_ENDS[tag["quote"]])
    if text is None or _SWALLOWED.search(text):
        raise scanner.error(msg('the tag {name} does not end with "]', name=quoted(name_of(tag))), line)
    if tag["bare"]:
        return text
    if in_cell and text.startswith('"') and text.endswith('"'):  # a spreadsheet doubles a cell's quotes
        text = text[1:-1].replace('""', '"')
    return syntax.unescape_tag(text)


def broken(text: str) -> Message:
    return msg("cannot read {text} as a tag, such as {tag}", text=quoted(text.strip()), tag=EXAMPLE_TAG)


def broken_tag(text: str, line: int) -> RecordError:
    return syntax.error_in_line(line, broken(text))


def _quoted_value(scanner: Scanner, stop: re.Pattern[str]) -> str | None:
    parts = []
    while True:
        parts.append(scanner.take_until(stop))
        found = scanner.take(stop)
        if not found or found[0] == "\n":
            return None
        if found["closed"]:
            return "".join(parts)
        parts.append(found[0])
