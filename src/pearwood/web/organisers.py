"""Appointing an organiser from outside the server, which takes the change up within a second."""

import asyncio
from pathlib import Path

from pearwood.errors import PearwoodError, message_of, quoted
from pearwood.messages import msg
from pearwood.service.clock import SystemTime
from pearwood.service.club.lookalikes import skeleton
from pearwood.service.club.profiles import ProfileService, stored_name
from pearwood.service.club.store import ClubStore
from pearwood.service.errors import ServiceError
from pearwood.web.data_folder import DATABASE_FILE, default_folder
from pearwood.web.storage.club import SqliteClubStorage
from pearwood.web.storage.database import Database

_TRIES = 5


def appoint(folder: Path | None, name: str, organiser: bool, new_code: bool) -> tuple[str, str | None]:
    """The member's name, and a code to sign in with if they are new or have asked for one."""
    file = (folder or default_folder()) / DATABASE_FILE
    if not file.is_file():  # a mistyped folder must not become a second club
        raise PearwoodError(
            msg("there is no {file}; start the server once, or name its folder with --data", file=str(file))
        )
    return asyncio.run(_appoint(file, name, organiser, new_code))


async def _appoint(file: Path, name: str, organiser: bool, new_code: bool) -> tuple[str, str | None]:
    database = Database(file)
    store = ClubStore(SqliteClubStorage(database))
    try:
        for _ in range(_TRIES - 1):
            try:
                return await _change(store, name, organiser, new_code)
            except ServiceError as error:
                if error.status != 503:  # which a busy server causes by writing first
                    raise
        return await _change(store, name, organiser, new_code)
    except ServiceError as error:
        raise PearwoodError(message_of(error)) from error
    finally:
        await database.close()


async def _change(store: ClubStore, name: str, organiser: bool, new_code: bool) -> tuple[str, str | None]:
    profiles = ProfileService(store, SystemTime())
    await store.refresh()
    member = store.state.members_named.latest(skeleton(name))
    if member and member.name != stored_name(name):
        # A child may have taken a name that only looks like the teacher's.
        raise PearwoodError(msg("the member with a name like that is {name}", name=quoted(member.name)))
    if member is None and not organiser:
        raise PearwoodError(msg("there is no such member"))
    member = member or await profiles.add(name)
    await profiles.set_organiser(member.id, organiser)
    has_no_way_in = not store.state.credentials_of.count(member.id)
    return member.name, await profiles.reset(member.id) if new_code or has_no_way_in else None
