"""Making a profile, and taking it to a device. A `browser` is the secret in its cookie.

`address` is the quota of the caller's address, since a limit by member would stop nobody from making more.
"""

import hmac
import unicodedata
from functools import cache
from typing import Literal

from pearwood.engine.levels import LEVELS, level_name
from pearwood.messages import msg
from pearwood.service.club import credentials
from pearwood.service.club.credentials import SignedIn, devices_with, plain_code, seal
from pearwood.service.club.lookalikes import skeleton
from pearwood.service.club.rows import AdoptSeats, Credential, Member, RekeySeats
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import ClubStore, Edit
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import new_id
from pearwood.service.interfaces import Time
from pearwood.service.names import NAME_LENGTH, checked_name
from pearwood.service.quota import Quota
from pearwood.service.tokens import digest, new_secret

MOST_MEMBERS = 5000
PROFILES_A_BROWSER = 40
DEVICES_A_MEMBER = 30  # then the one that signed in first is signed out
RESEND_SECONDS = 600
OWN_LINK_SECONDS = 600
GIVEN_LINK_SECONDS = 86_400  # an organiser's may have to be taken home


def stored_name(typed: str) -> str:
    return unicodedata.normalize("NFC", checked_name(typed))


def free_name(state: ClubState, typed: str, owner: str | None = None) -> str:
    """The name as it is stored, unless it looks like that of another member than `owner`."""
    name = stored_name(typed)
    if len(name) > NAME_LENGTH:
        raise ServiceError(422, msg("a name has at most {most} characters", most=NAME_LENGTH))
    if not (look := skeleton(name)):
        raise ServiceError(422, msg("a name needs at least one letter"))
    if look in _computers_names():
        raise ServiceError(422, msg("that is the computer's name; choose another"))
    if any(member.id != owner for member in state.members_named[look]):
        raise ServiceError(409, msg("somebody has that name already, or one that looks like it"))
    return name


@cache
def _computers_names() -> set[str]:
    return {skeleton(level_name(level)) for level in LEVELS}


class ProfileService:
    def __init__(self, store: ClubStore, time: Time) -> None:
        self._store = store
        self._time = time

    async def create(self, browser: str, name: str, code: str, adopt: bool, address: Quota) -> str:
        """Gives the recovery code. If that answer is lost, the same request gives a new one."""
        async with self._store.transaction() as edit:
            who = self._just_made(browser, name)
            if who is None:
                self._check_may_join(code, address)
                who = self._add(edit, name)
                address.take_profile()
            self._sign_in(edit, browser, who, adopt)
            return self._issue(edit, who, "recovery")

    async def create_bot(self, name: str, code: str, address: Quota) -> tuple[Member, str]:
        """With its token."""
        async with self._store.transaction() as edit:
            self._check_may_join(code, address)
            who, token = self._add(edit, name, bot=True), new_secret()
            address.take_profile()
            self._sign_in(edit, token, who, adopt=False)
            return who.member, token

    async def add(self, name: str) -> Member:
        """One who has no device yet."""
        async with self._store.transaction() as edit:
            return self._add(edit, name).member

    async def sign_in(self, browser: str, typed: str, adopt: bool, address: Quota) -> None:
        """By a recovery code, or by a link's. That works once, but the browser that used it may repeat it."""
        code = plain_code(typed)
        async with self._store.transaction() as edit:
            address.check_tries()
            state = self._store.state
            found = [*state.credentials_with[digest(code)], *state.credentials_with[digest(code + browser)]]
            held = next((held for held in found if held.kind != "device" and not self._expired(held)), None)
            if held is None:
                address.note_wrong_try()
                raise ServiceError(403, msg("that code is wrong, or its link has been used or is too old"))
            who = SignedIn(state.members[held.member], credentials.unseal(held, code))
            if held.kind == "link":
                edit.deleted.append(held)
                edit.saved.append(held._replace(digest=digest(code + browser)))
            self._sign_in(edit, browser, who, adopt)

    async def switch(self, browser: str, member: str | None) -> None:
        """To another of the browser's profiles, or with None to its guest."""
        async with self._store.transaction() as edit:
            devices = devices_with(self._store.state, browser)
            if member is not None and all(held.member != member for held in devices):
                raise ServiceError(403, msg("that profile is not signed in on this device"))
            edit.saved += [held._replace(active=held.member == member) for held in devices]

    async def sign_out(self, browser: str, member: str) -> None:
        async with self._store.transaction() as edit:
            edit.deleted += [
                held for held in devices_with(self._store.state, browser) if held.member == member
            ]

    async def new_code(self, who: SignedIn, kind: Literal["link", "recovery"]) -> str:
        """It ends the last of its kind."""
        async with self._store.transaction() as edit:
            credentials.still_signed_in(self._store.state, who)
            return self._issue(edit, who, kind)

    async def reset(self, id: str) -> str:
        """A link's code for one who has lost every secret. That takes a new key, so the old secrets end."""
        async with self._store.transaction() as edit:
            old, key = self._store.state.members[id], credentials.new_key()
            member = old._replace(owner=digest(key))
            edit.saved.append(member)
            edit.deleted += self._store.state.credentials_of[id]
            edit.also.append(RekeySeats(old.owner, member.owner))
            return self._issue(edit, SignedIn(member, key), "link", GIVEN_LINK_SECONDS)

    async def set_organiser(self, id: str, organiser: bool) -> None:
        async with self._store.transaction() as edit:
            edit.saved.append(self._store.state.members[id]._replace(organiser=organiser))

    def _just_made(self, browser: str, name: str) -> SignedIn | None:
        """Later on, the same name would be someone else's slip on a shared tablet."""
        who = credentials.identify(self._store.state, browser)
        is_new = who and self._time.now() < who.member.created + RESEND_SECONDS
        return who if who and is_new and who.member.name == stored_name(name) else None

    def _check_may_join(self, code: str, address: Quota) -> None:
        settings = self._store.state.settings
        if not settings.members_only:
            return
        address.check_tries()
        if not hmac.compare_digest(digest(plain_code(code)), settings.invitation or b""):
            address.note_wrong_try()
            raise ServiceError(403, msg("that is not the club's invitation code; ask the organiser for it"))

    def _add(self, edit: Edit, name: str, bot: bool = False) -> SignedIn:
        state, key = self._store.state, credentials.new_key()
        if len(state.members) >= MOST_MEMBERS:
            raise ServiceError(409, msg("the club has {most:,} members already", most=MOST_MEMBERS))
        member = Member(new_id(), free_name(state, name), bot, False, digest(key), self._time.now())
        edit.saved.append(member)
        return SignedIn(member, key)

    def _sign_in(self, edit: Edit, browser: str, who: SignedIn, adopt: bool) -> None:
        id = who.member.id
        others = [held for held in devices_with(self._store.state, browser) if held.member != id]
        if len(others) >= PROFILES_A_BROWSER:
            raise ServiceError(
                409, msg("this device has {most} profiles already; sign one out", most=PROFILES_A_BROWSER)
            )
        own = [held for held in self._store.state.credentials_of[id] if held.kind == "device"]
        edit.deleted += [held for held in own if held.digest != digest(browser)][: 1 - DEVICES_A_MEMBER]
        edit.saved += [held._replace(active=False) for held in others if held.active]
        edit.saved.append(Credential(digest(browser), id, "device", seal(who.key, browser, id), active=True))
        if adopt:
            edit.also.append(AdoptSeats(digest(browser), who.member.owner))

    def _issue(
        self, edit: Edit, who: SignedIn, kind: Literal["link", "recovery"], seconds: float = OWN_LINK_SECONDS
    ) -> str:
        id, code = who.member.id, credentials.new_code()
        secret, expires = plain_code(code), self._time.now() + seconds if kind == "link" else None
        edit.deleted += [held for held in self._store.state.credentials_of[id] if held.kind == kind]
        edit.saved.append(Credential(digest(secret), id, kind, seal(who.key, secret, id), expires=expires))
        return code

    def _expired(self, held: Credential) -> bool:
        return held.expires is not None and held.expires <= self._time.now()
