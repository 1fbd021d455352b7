"""The club in memory: always what is stored, with the indexes that its commands need."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from pearwood.messages import Message, msg
from pearwood.service.club import rows
from pearwood.service.club.lookalikes import skeleton
from pearwood.service.club.rows import Row
from pearwood.service.errors import ServiceError
from pearwood.service.quota import Limits

_R = TypeVar("_R", bound=Row)


def _key(row: Row) -> tuple[Any, ...]:
    return row[: rows.key_length(type(row))]


class Index(Generic[_R]):
    """Rows under each of the labels that they have, oldest first."""

    def __init__(self, labels: Callable[[_R], Iterable[Hashable]]) -> None:
        self._labels = labels
        self._groups: dict[Hashable, dict[Hashable, _R]] = {}

    def __getitem__(self, label: Hashable) -> list[_R]:
        return list(self._groups[label].values()) if label in self._groups else []

    def count(self, label: Hashable) -> int:
        return len(self._groups.get(label, ()))

    def latest(self, label: Hashable) -> _R | None:
        return next(reversed(self._groups.get(label, {}).values()), None)

    def replace(self, key: Hashable, old: _R | None, new: _R | None) -> None:
        labels = set(self._labels(new)) if new else set()
        for label in set(self._labels(old)) - labels if old else ():
            del self._groups[label][key]
            if not self._groups[label]:
                del self._groups[label]
        if new:
            for label in labels:
                self._groups.setdefault(label, {})[key] = new


class Table(Generic[_R]):
    """Rows by their keys, oldest first."""

    def __init__(self, missing: Message | None = None) -> None:
        self._missing = missing
        self._rows: dict[Hashable, _R] = {}
        self._indexes: list[Index[_R]] = []

    def __iter__(self) -> Iterator[_R]:
        return iter(self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, id: str) -> _R:
        """For an id that someone has sent."""
        if (row := self.get(id)) is None:
            raise ServiceError(404, self._missing) if self._missing else KeyError(id)
        return row

    def get(self, *key: Hashable) -> _R | None:
        return self._rows.get(key)

    def index(self, labels: Callable[[_R], Iterable[Hashable]]) -> Index[_R]:
        self._indexes.append(Index(labels))
        return self._indexes[-1]

    def replace(self, key: Hashable, new: _R | None) -> None:
        for index in self._indexes:
            index.replace(key, self._rows.get(key), new)
        if new:
            self._rows[key] = new
        else:
            self._rows.pop(key, None)


class ClubState:
    def __init__(self, revision: int = 0, stored: Iterable[Row] = ()) -> None:
        self.revision = revision
        self.settings = rows.ClubSettings()
        self.limits = Limits()

        self.members = Table[rows.Member](msg("there is no such member"))
        self.members_named = self.members.index(lambda member: [skeleton(member.name)])

        self.credentials = Table[rows.Credential]()
        self.credentials_with = self.credentials.index(lambda held: [held.digest])
        self.credentials_of = self.credentials.index(lambda held: [held.member])

        self.challenges = Table[rows.Challenge](msg("that challenge is no longer open"))
        # Those that are open to all are under None.
        self.challenges_of = self.challenges.index(lambda sent: [sent.sender, sent.recipient])

        self.games = Table[rows.ClubGame](msg("there is no such game"))
        self.games_of = self.games.index(lambda game: [game.light, game.dark])
        self.games_in = self.games.index(lambda game: [game.tournament] if game.tournament else [])
        # Under each player, and all of them under None.
        self.unfinished = self.games.index(lambda game: [None, game.light, game.dark] * (game.result == "*"))

        self.rated = Table[rows.RatedGame]()
        self.rated_of = self.rated.index(lambda step: [(step.light, step.game), (step.dark, step.game)])

        self.tournaments = Table[rows.Tournament](msg("there is no such tournament"))
        self.tournaments_at = self.tournaments.index(lambda tournament: [tournament.stage])

        self.entrants = Table[rows.Entrant]()
        self.entrants_in = self.entrants.index(lambda entrant: [entrant.tournament])
        self.entries_of = self.entrants.index(lambda entrant: [entrant.member])

        self._tables: dict[type[Row], Table[Any]] = {
            rows.Member: self.members,
            rows.Credential: self.credentials,
            rows.Challenge: self.challenges,
            rows.ClubGame: self.games,
            rows.RatedGame: self.rated,
            rows.Tournament: self.tournaments,
            rows.Entrant: self.entrants,
        }
        self.apply(stored, ())

    def apply(self, saved: Iterable[Row], deleted: Iterable[Row]) -> None:
        for row in deleted:
            self._tables[type(row)].replace(_key(row), None)
        for row in saved:
            if isinstance(row, rows.ClubSettings):
                self.settings, self.limits = row, Limits(**json.loads(row.limits))
            else:
                self._tables[type(row)].replace(_key(row), row)
