"""What the reader and the writer agree on: tag names, escapes and limits."""

import re

from pearwood.errors import RecordError
from pearwood.messages import Message, msg

MAX_GAME_BYTES = 5 * 2**20
MAX_NESTING = 100
TOO_LARGE = msg("a game's record may be at most {most} MB", most=MAX_GAME_BYTES >> 20)
TOO_DEEP = msg("variations may be nested at most {most} deep", most=MAX_NESTING)
UNFINISHED = "*"

TAG_NAME = r"\w[\w+#.-]{0,254}"
DOUBLE_QUOTES = '"“”„‟«»″'
SINGLE_QUOTES = "'‘’‚"
CHESS_TAGS = {"White": "Light", "Black": "Dark", "FEN": "Position"}
_PGN_TAGS = ("Event", "Site", "Date", "Round", "Variant", "Result", "Termination")
_KNOWN_TAGS = {name.lower(): name for name in (*_PGN_TAGS, *CHESS_TAGS, *CHESS_TAGS.values())}

# PGN cannot write a line break in a tag or a brace in a comment, so we add \uXXXX. The shorter \n
# would misread the "C:\new" of other programs. Half a surrogate pair is not text, and is never read.
_CODE = r"\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})"
_CONTROLS = r"\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff"


def in_line(line: int, cause: Message) -> Message:
    return msg("line {line}: {cause}", line=line, cause=cause)


def error_in_line(line: int, cause: Message, kind: type[RecordError] = RecordError) -> RecordError:
    error = kind(in_line(line, cause))
    error.line = line
    return error


def tag_name(typed: str) -> str:
    """The standard spelling of a tag that we know; any other name as it is."""
    return _KNOWN_TAGS.get(typed.lower(), typed)


def is_known_tag(name: str) -> bool:
    return name.lower() in _KNOWN_TAGS


def escape_tag_name(name: str) -> str:
    """PGN's names are ASCII, and its readers drop any other: `Größe` is written `Gr=00f6=00dfe`."""
    escaped = re.sub(
        r"[^A-Za-z0-9_+#-]|\A_", lambda found: "=" + found[0].encode("utf-16-be").hex("=", 2), name
    )
    return f"X:{escaped}" if escaped.startswith("=") else escaped


def unescape_tag_name(text: str) -> str:
    """Text that is no escaped name stands for itself."""
    name = re.sub(
        r"(?:\AX:)?((?:=[0-9a-f]{4})+)",
        lambda found: bytes.fromhex(found[1].replace("=", "")).decode("utf-16-be", "replace"),
        text,
    )
    return name if re.fullmatch(TAG_NAME, name) else text


def escape_tag(value: str) -> str:
    value = re.sub(r'[\\"]', r"\\\g<0>", value)
    # A curly quote before a bracket would be read as the end of the tag.
    return re.sub(rf"[\n{_CONTROLS}]|[{DOUBLE_QUOTES[1:]}](?= *\])", _code, value)


def unescape_tag(text: str) -> str:
    return re.sub(rf'{_CODE}|\\([\\"])', lambda found: found[2] or chr(int(found[1], 16)), text)


def escape_comment(comment: str) -> str:
    return re.sub(rf"[{{}}{_CONTROLS}]|\\(?=u[0-9a-fA-F]{{4}})|\A\s|\s\Z", _code, comment)


def unescape_comment(text: str) -> str:
    return re.sub(_CODE, lambda found: chr(int(found[1], 16)), text.strip())


def size_of(text: str) -> int:
    """In bytes of UTF-8, so that the limit does not depend on how a file was saved."""
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def _code(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"
