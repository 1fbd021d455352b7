"""A member's lessons and puzzles, which each of their devices adds to."""

import json

from pearwood.messages import msg
from pearwood.registry import GAMES
from pearwood.service.club.credentials import SignedIn, still_signed_in
from pearwood.service.club.data import Progress
from pearwood.service.club.rows import SaveProgress
from pearwood.service.club.store import ClubStore
from pearwood.service.errors import ServiceError

PROGRESS_BYTES = 250_000


async def read_progress(store: ClubStore, member: str) -> Progress:
    progress: Progress = json.loads(await store.storage.progress(member) or '{"lessons": {}, "puzzles": {}}')
    return progress


async def merge_progress(store: ClubStore, who: SignedIn, sent: Progress) -> Progress:
    """A union, in which solved beats missed, so the order of devices and a repeat make no difference."""
    async with store.transaction() as edit:
        member = still_signed_in(store.state, who).id
        progress = await read_progress(store, member)
        before = json.dumps(progress)
        for game in GAMES:
            if passed := [*progress["lessons"].get(game, []), *sent["lessons"].get(game, [])]:
                progress["lessons"][game] = list(dict.fromkeys(passed))
            for position, mark in sent["puzzles"].get(game, {}).items():
                marks = progress["puzzles"].setdefault(game, {})
                if marks.get(position) != "solved":
                    marks[position] = mark
        if len(text := json.dumps(progress)) > PROGRESS_BYTES:
            raise ServiceError(413, msg("that is more progress than a profile can keep"))
        if text != before:
            edit.also.append(SaveProgress(member, text))
        return progress
