"""Turns a file, however it was saved, into chunks of text whose lines end in a line feed."""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any

_CHUNK = 1 << 16
_BYTE_ORDER_MARKS = {  # UTF-32 comes first, because its mark starts with that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def text_of(file: IO[bytes] | IO[str]) -> Iterator[str]:
    """Raises UnicodeError if the file breaks off from its encoding."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in _decoded(file):
        yield newlines.decode(chunk)
    yield newlines.decode("", final=True)


def _decoded(file: IO[Any]) -> Iterator[str]:
    head = file.read(64)
    chunks = chain([head], iter(lambda: file.read(_CHUNK), head[:0]))
    if isinstance(head, str):
        return chunks
    if encoding := _wide_encoding(head):
        return codecs.iterdecode(chunks, encoding)
    return map(_narrow_text, _whole_lines(chunks))


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte beside each ASCII character.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Cuts at line ends where it can, and never within a character of UTF-8."""
    rest = b""
    for chunk in chunks:
        rest += chunk
        cut = max(rest.rfind(b"\n"), rest.rfind(b"\r")) + 1
        if not cut and len(rest) > _CHUNK:
            last_four = range(len(rest) - 1, len(rest) - 5, -1)
            cut = next((at for at in last_four if not 0x80 <= rest[at] < 0xC0), len(rest))
        yield rest[:cut]
        rest = rest[cut:]
    yield rest


def _narrow_text(data: bytes) -> str:
    """UTF-8, or else Windows-1252. Each line is judged alone, since files get joined end to end."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        lines = data.splitlines(keepends=True)
        return "".join(map(_narrow_text, lines)) if len(lines) > 1 else data.decode("cp1252", "replace")
