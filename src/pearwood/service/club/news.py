"""Telling open pages and bots of their challenges and games. A change wakes only those whom it concerns."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from pearwood.service.club import rows
from pearwood.service.club.credentials import identify
from pearwood.service.club.data import PushedNews
from pearwood.service.club.presence import Presence
from pearwood.service.club.store import ClubStore
from pearwood.service.club.views import ClubViews
from pearwood.service.hosted_game import new_id
from pearwood.service.interfaces import Time

PAUSE_SECONDS = 0.5  # between two messages to one page
# Besides members' ids, these name groups of watchers.
_GUESTS, _FOLLOWERS, _EVERYONE = "guests", "followers", "everyone"


class NewsService:
    def __init__(self, store: ClubStore, views: ClubViews, presence: Presence, time: Time) -> None:
        self._store = store
        self._views = views
        self._presence = presence
        self._time = time
        self._run = new_id()  # presence is counted afresh after a restart
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        store.listeners.append(self._on_change)
        presence.listeners.append(self._on_presence)

    async def watch(
        self, secret: str | None, follow: bool, tell: Callable[[PushedNews], Awaitable[None]]
    ) -> None:
        """Tells the news now and whenever it differs, until cancelled. A browser may change its member."""
        told = None
        while True:
            member = self._member_with(secret)
            groups = [_EVERYONE, member or _GUESTS, *([_FOLLOWERS] if follow else [])]
            with (
                self._listening(groups) as stale,
                self._presence.attended_by(member) if member else nullcontext(),
            ):
                while self._member_with(secret) == member:
                    stale.clear()
                    revision = f"{self._run} {self._views.revision}" if follow else None
                    if (news := PushedNews(**self._views.news(member), revision=revision)) != told:
                        await tell(told := news)
                    await self._time.sleep(PAUSE_SECONDS)
                    await stale.wait()

    def _member_with(self, secret: str | None) -> str | None:
        who = identify(self._store.state, secret)
        return who.member.id if who else None

    @contextmanager
    def _listening(self, groups: list[str]) -> Iterator[asyncio.Event]:
        stale = asyncio.Event()
        for group in groups:
            self._watchers[group].add(stale)
        try:
            yield stale
        finally:
            for group in groups:
                self._watchers[group].discard(stale)

    def _on_change(self, changed: Sequence[rows.Row] | None) -> None:
        groups = (
            {_EVERYONE} if changed is None else {group for row in changed for group in self._concerned(row)}
        )
        self._wake({_FOLLOWERS, *groups})

    def _on_presence(self, member: str) -> None:
        seeking = any(sent.recipient is None for sent in self._store.state.challenges_of[member])
        self._wake([_EVERYONE if seeking else _FOLLOWERS])

    def _concerned(self, row: rows.Row) -> list[str]:
        match row:
            case rows.Member():
                state = self._store.state
                is_named = state.challenges_of.count(row.id) or state.unfinished.count(row.id)
                return [_EVERYONE if is_named else row.id]
            case rows.Credential():
                return [row.member, _GUESTS]
            case rows.Challenge():
                return [row.sender, row.recipient or _EVERYONE]
            case rows.ClubGame():
                return [row.light, row.dark or row.light]
        return []

    def _wake(self, groups: Iterable[str]) -> None:
        for group in groups:
            for stale in self._watchers.get(group, ()):
                stale.set()
