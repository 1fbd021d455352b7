"""What restoring a game does, given the copies of it that its owner already has. Nothing here stores."""

import hmac
from typing import NamedTuple

from pearwood.service.backup_format import BackedUpGame, fingerprint
from pearwood.service.data import RestoreStatus
from pearwood.service.hosted_game import HostedGame, id_from


class Copy(NamedTuple):
    game: HostedGame
    updated: float


class Merge(NamedTuple):
    status: RestoreStatus
    behind: HostedGame | None = None  # the copy to fast-forward


def restored_id(key: str, saved: BackedUpGame) -> str:
    """A file cannot choose it, nor another browser guess it. Two services that race arrive at the same."""
    origin = saved.entry["id"]
    message = f"restored {origin} {saved.game.opponent} {saved.game.side} {saved.entry['record']}"
    return id_from(hmac.digest(key.encode(), message.encode(), "sha256")) + origin


def plan_merge(saved: BackedUpGame, copies: list[Copy]) -> Merge:
    """`saved.game` has its `restored_id`. Lines that have parted on two devices are both kept."""
    copies = [copy for copy in copies if _same_setup(copy.game, saved.game)]
    games = [copy.game for copy in copies]
    if any(_includes(game, saved.game) for game in games):
        return Merge("present")
    behind = [game for game in games if game.opponent != "friend" and _includes(saved.game, game)]
    if behind:
        return Merge("advanced", max(behind, key=lambda game: len(game.history)))
    if any(_once_was(copy, saved) for copy in copies):
        return Merge("present")
    # A second copy would have hints, which the first has not.
    if any(game.opponent == "friend" and not game.over for game in games):
        return Merge("in_play")
    return Merge("added")


def _same_setup(one: HostedGame, another: HostedGame) -> bool:
    """Only an edited file can differ in this."""
    same_seats = one.level == another.level and (one.level is None or one.side == another.side)
    return same_seats and one.history.start == another.history.start


def _includes(game: HostedGame, part: HostedGame) -> bool:
    """Whether `game` has all the moves of `part`, its ending if it has one, and any analysis in it."""
    if part.analysed and not game.kept_annotations().includes(part.kept_annotations()):
        return False
    whole, start = game.history, part.history
    if start.outcome and (len(whole), whole.outcome) != (len(start), start.outcome):
        return False
    return whole.moves(0, len(start)) == start.moves()


def _once_was(copy: Copy, saved: BackedUpGame) -> bool:
    """Whether this very copy stood as the file has it, so that its player has since undone those moves."""
    saved_from_it = fingerprint(copy.game.id) == saved.entry["copy"]
    return copy.game.id == saved.game.id or (saved_from_it and copy.updated >= saved.entry["updated"])
