"""The games of a backup file, written and read. docs/browser.md describes the format.

Users keep these files, so a later reader must take all that an earlier one did.
"""

import io
import json
import re
from itertools import islice
from typing import NamedTuple, cast

from pearwood.errors import RecordError
from pearwood.messages import msg
from pearwood.record.builder import without_options
from pearwood.record.reader import read_games
from pearwood.service.data import BackupEntry
from pearwood.service.hosted_game import ID_LENGTH, HostedGame, id_from
from pearwood.service.names import is_opponent, level_named
from pearwood.service.tokens import digest
from pearwood.values import PLAYERS, Player

FORMAT, VERSION = "pearwood-backup", 1
GAMES_A_RESTORE = 100
_NOT_A_BACKUP = msg("that is not a Pearwood backup, or it is damaged")
_LAST_SECOND = 253_402_300_799  # of the year 9999
_ID = re.compile(f"[a-z0-9]{{{ID_LENGTH}}}")
_SURROGATE = re.compile("[\ud800-\udfff]")


class BackedUpGame(NamedTuple):
    entry: BackupEntry
    game: HostedGame


def fingerprint(id: str) -> str:
    """Stands for a game's id in a file, since the id itself would let the reader watch or join."""
    return id_from(digest(id))


def origin_of(id: str) -> str:
    """What all copies of a game share. A restored copy carries it as the second half of its id."""
    return id[ID_LENGTH:] if len(id) == 2 * ID_LENGTH else fingerprint(id)


def write_entry(game: HostedGame, side: Player, updated: float) -> BackupEntry:
    """This takes time, so it is not for the event loop."""
    return {
        "id": origin_of(game.id),
        "copy": fingerprint(game.id),
        "opponent": "local" if game.bot else game.opponent,  # a bot belongs to its server
        "side": side,
        "created": game.created,
        "updated": updated,
        "record": game.annotated_game().record(),
    }


def read_entries(file: bytes) -> list[object]:
    """A file's games, each still to be checked, so that a bad one does not block the others."""
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError):
        raise RecordError(_NOT_A_BACKUP) from None
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise RecordError(_NOT_A_BACKUP)
    version, entries = backup.get("version"), backup.get("games")
    if type(version) is int and version > VERSION:
        raise RecordError(
            msg("that backup is from a later version of Pearwood; update this one to restore it")
        )
    if type(version) is not int or version < 1 or not isinstance(entries, list):
        raise RecordError(_NOT_A_BACKUP)
    if len(entries) > GAMES_A_RESTORE:
        raise RecordError(msg("a backup is restored at most {most} games at a time", most=GAMES_A_RESTORE))
    return entries


def read_entry(value: object) -> BackedUpGame:
    """Replays the game, which takes time, or raises RecordError. A friend's seat cannot be restored."""
    entry = _checked(value)
    try:
        games = list(islice(read_games(io.StringIO(entry["record"])), 2))
    except RecordError as error:
        raise without_options(error, msg("the record does not say which game it is")) from error
    if len(games) != 1:
        raise RecordError(msg("its record must hold one game"))
    opponent = level_named(entry["opponent"]) or "local"
    return BackedUpGame(entry, HostedGame.resumed(games[0], opponent, entry["side"], float(entry["created"])))


def _checked(value: object) -> BackupEntry:
    if not isinstance(value, dict):
        raise RecordError(msg("it is not a game"))
    valid = {
        "id": _is_id(value.get("id")),
        "copy": _is_id(value.get("copy")),
        "opponent": isinstance(opponent := value.get("opponent"), str) and is_opponent(opponent),
        "side": value.get("side") in PLAYERS,
        "created": _is_time(value.get("created")),
        "updated": _is_time(value.get("updated")),
        "record": isinstance(record := value.get("record"), str) and not _SURROGATE.search(record),
    }
    for name, is_valid in valid.items():
        if not is_valid:
            raise RecordError(msg("its field '{name}' is missing or wrong", name=name))
    return cast(BackupEntry, value)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(_ID.fullmatch(value))


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= _LAST_SECOND
