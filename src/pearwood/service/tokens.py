"""Who holds a seat.

A token is the only thing that moves for a seat, and only its digest is stored. A browser also has a key,
in a cookie, from which its tokens are derived. So it finds its games again with nothing but the cookie,
even when the server comes back on another port, where the page's own storage would be empty.
"""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pearwood.values import Player

Seat: TypeAlias = Player | Literal["both"]
KEY_COOKIE = "pearwood"


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


@dataclass(frozen=True)
class Grant:
    """A seat given to a browser, or to a program, which has no key."""

    game: str
    seat: Seat
    token: str = field(repr=False)
    browser: bytes | None

    @classmethod
    def to(cls, key: str | None, game: str, seat: Seat) -> "Grant":
        if not key:
            return cls(game, seat, new_secret(), None)
        derived = hmac.digest(key.encode(), f"{game} {seat}".encode(), "sha256")
        return cls(game, seat, urlsafe_b64encode(derived).decode().rstrip("="), digest(key))
