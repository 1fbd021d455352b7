"""Players' names: those that may be chosen, and how one from a record is shown."""

import re
import unicodedata

from pearwood.engine.levels import level_name, parse_level
from pearwood.messages import msg
from pearwood.service.errors import ServiceError

NAME_LENGTH = 30
BOT_PREFIX = "player:"
# A list of what is refused, because Python's own tables do not know the newest letters and emoji.
# Joiners, direction marks and a flag's tag characters are parts of names; embeddings and overrides are not.
_CONTROLS = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff]"
)


def plain_text(typed: str) -> str:
    """The name of anything, on one line."""
    name = " ".join(typed.split())
    if _CONTROLS.search(name):
        raise ServiceError(422, msg("a name cannot hold control characters"))
    return name


def checked_name(typed: str) -> str:
    name = plain_text(typed)
    if level_named("".join(mark for mark in name if unicodedata.category(mark) != "Cf")):
        raise ServiceError(422, msg("that is the computer's name; choose another"))
    return name


def shown_name(tag: str) -> str:
    """The third migration of the server's database calls this, so a change here needs a copy there."""
    name = " ".join(_CONTROLS.sub("", " ".join(tag.split())).split())
    return name if len(name) <= NAME_LENGTH else name[: NAME_LENGTH - 1] + "…"


def level_named(name: str) -> str | None:
    """The computer's level, spelled as an opponent, if that is what `name` is."""
    level = parse_level(name.strip().lower())
    return None if level is None else level_name(level)


def bot_named(opponent: str) -> str | None:
    """The NAME of player:NAME. It is only ever looked up among the bots that the front end was given."""
    name = opponent.removeprefix(BOT_PREFIX)
    return name if name != opponent and name and name == shown_name(name) else None


def is_opponent(text: str) -> bool:
    return text in ("friend", "local", level_named(text)) or bot_named(text) is not None
