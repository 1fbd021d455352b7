"""The club as files: records, spreadsheets, and all that is kept of one member."""

import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from pearwood.game import Game
from pearwood.service import backup_format, saving
from pearwood.service.backups import BackupService
from pearwood.service.club.credentials import SignedIn
from pearwood.service.club.data import ClubGameData, TournamentData
from pearwood.service.club.progress import read_progress
from pearwood.service.club.rows import ClubGame
from pearwood.service.club.spreadsheet import csv_file
from pearwood.service.club.store import ClubStore
from pearwood.service.club.terms import players_of, tags_of
from pearwood.service.club.views import ClubViews
from pearwood.service.data import BackupEntry
from pearwood.service.rooms import Rooms
from pearwood.service.searches import run_import
from pearwood.service.stored import StoredGame

_GAMES_A_BATCH = 50
_POINTS: dict[str, tuple[float | str, float | str]] = {
    "1-0": (1, 0),
    "0-1": (0, 1),
    "1/2-1/2": (0.5, 0.5),
    "0-0": (0, 0),
    "*": ("", ""),
}
_GAME_COLUMNS = "date tournament round board rules light dark light_points dark_points reason rated id"


def standings_csv(tournament: TournamentData) -> bytes:
    head = ["rank", "name", "points", *tournament["tie_breaks"], "withdrawn"]
    rows: list[Sequence[str | float]] = [
        [row["rank"], row["member"]["name"], row["points"], *row["tie_breaks"], _yes_or_no(row["withdrawn"])]
        for row in tournament["standings"]
    ]
    return csv_file([head, *rows])


def games_csv(games: Iterable[ClubGameData]) -> bytes:
    """Results are points, since a spreadsheet takes 1-0 for a date."""
    rows: list[Sequence[str | float]] = [
        [
            time.strftime("%Y-%m-%d", time.localtime(game["created"])),
            game["tournament"]["name"] if game["tournament"] else "",
            game["round"] or "",
            game["board"] or "",
            game["rules"],
            game["light"]["name"],
            game["dark"]["name"] if game["dark"] else "",
            *_POINTS[game["result"]],
            game["reason"] or "",
            _yes_or_no(game["rating_changes"] is not None),
            game["id"],
        ]
        for game in games
    ]
    return csv_file([_GAME_COLUMNS.split(), *rows])


class ExportService:
    def __init__(self, store: ClubStore, rooms: Rooms, backups: BackupService, views: ClubViews) -> None:
        self._store = store
        self._rooms = rooms
        self._backups = backups
        self._views = views

    async def records(self, games: Sequence[ClubGame], rationed: bool = True) -> str:
        """A game on a wooden board has tags and a result alone. A bye and a 0-0 have no record."""
        listed = [game for game in games if game.dark and game.result != "0-0"]
        rooms, texts = self._rooms, []
        for first in range(0, len(listed), _GAMES_A_BATCH):
            batch = [
                (self._without_moves(game), await rooms.storage.load(game.id) if game.hosted else None)
                for game in listed[first : first + _GAMES_A_BATCH]
            ]
            work = partial(_records, batch)
            texts += await (
                run_import(rooms.runner, rooms.time, work)
                if rationed
                else rooms.runner.compute(work, "import")
            )
        return "\n".join(texts)

    async def member(self, who: SignedIn) -> dict[str, object]:
        """A backup, which any Pearwood can restore, with the club's part beside it."""
        games: list[BackupEntry] = []
        cursor: str | None = ""
        while cursor is not None:
            page = await self._backups.page(who.key, cursor)
            games, cursor = games + page["games"], page["next"]
        id = who.member.id
        played = self._views.games(id, 0, sys.maxsize)["games"]
        return {
            "format": backup_format.FORMAT,
            "version": backup_format.VERSION,
            "club": {
                **self._views.member_page(id, sys.maxsize),
                "joined": who.member.created,
                "games": played,
            },
            "games": games,
            "progress": await read_progress(self._store, id),
        }

    def _without_moves(self, row: ClubGame) -> Game:
        game = Game(row.rules)
        game.tags["Date"] = time.strftime("%Y.%m.%d", time.localtime(row.created))
        game.tags |= tags_of(self._store.state, row)
        game.tags |= {side.title(): self._views.name(id)["name"] for side, id in players_of(row).items()}
        if row.result != "*":
            game.end(row.result, "forfeit" if row.reason == "forfeit" else "adjudication")
        return game


def _records(batch: list[tuple[Game, StoredGame | None]]) -> list[str]:
    records = []
    for game, stored in batch:
        if stored:
            with suppress(*saving.UNREADABLE):  # a damaged game still has its result
                game = saving.restore(stored).annotated_game()
        records.append(game.record())
    return records


def _yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"
