"""The secrets by which a member is known.

A member has a key, from which the tokens of their seats are derived as a guest's are from the cookie.
It is stored only sealed, once under each secret that may use it, and a secret only as its digest.
So the database alone opens no profile and no seat.
"""

import hmac
import secrets
from typing import NamedTuple

from pearwood.messages import msg
from pearwood.service.club.rows import Credential, Member
from pearwood.service.club.state import ClubState
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import id_from
from pearwood.service.tokens import digest

CODE_LETTERS = 16  # of 5 bits each
INVITATION_LETTERS = 8
_KEY_BYTES = 32
_MISREAD = str.maketrans("l1", "ii")


class SignedIn(NamedTuple):
    member: Member
    key: str


def new_key() -> str:
    return secrets.token_hex(_KEY_BYTES)


def new_code(letters: int = CODE_LETTERS) -> str:
    """For people to copy out, as ABCD-EFGH."""
    groups = (id_from(secrets.token_bytes(4)) for _ in range(letters // 4))
    return "-".join(groups).upper()


def plain_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.lower())).translate(_MISREAD)


def seal(key: str, secret: str, member: str) -> bytes:
    return _masked(bytes.fromhex(key), secret, member)


def unseal(credential: Credential, secret: str) -> str:
    return _masked(credential.sealed, secret, credential.member).hex()


def devices_with(state: ClubState, secret: str | None) -> list[Credential]:
    """One for each profile that is signed in where this is the cookie or the token."""
    return (
        [held for held in state.credentials_with[digest(secret)] if held.kind == "device"] if secret else []
    )


def identify(state: ClubState, secret: str | None) -> SignedIn | None:
    """Every request asks this. Only a device is ever active."""
    if secret:
        for held in state.credentials_with[digest(secret)]:
            if held.active:
                return SignedIn(state.members[held.member], unseal(held, secret))
    return None


def still_signed_in(state: ClubState, who: SignedIn) -> Member:
    """For a transaction, since the profile may have gone or got a new key while that waited."""
    member = state.members.get(who.member.id)
    if member is None or member.owner != who.member.owner:
        raise NoProfileError
    return member


class NoProfileError(ServiceError):
    def __init__(self) -> None:
        super().__init__(401, msg("this needs a profile in the club"))


def _masked(value: bytes, secret: str, member: str) -> bytes:
    mask = hmac.digest(secret.encode(), f"member {member}".encode(), "sha256")
    return (int.from_bytes(value) ^ int.from_bytes(mask)).to_bytes(_KEY_BYTES)
