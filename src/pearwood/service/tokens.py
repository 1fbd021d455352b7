"""The secrets by which a seat is held.

A token is the only thing that moves for a seat, and only its digest is stored. A browser also has a key,
in a cookie, from which its tokens are derived. So it finds its games again with nothing but the cookie,
even when the server comes back on another port, where the page's own storage would be empty.
"""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

from pearwood.service.data import Seat
from pearwood.service.stored import StoredSeat


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


def issue_token(key: str | None, game: str, seat: Seat) -> tuple[str, StoredSeat]:
    """A seat's token, and what is stored of it. A program has no key, and gets a random one."""
    if key:
        derived = hmac.digest(key.encode(), f"{game} {seat}".encode(), "sha256")
        token = urlsafe_b64encode(derived).decode().rstrip("=")
    else:
        token = new_secret()
    return token, StoredSeat(digest(token), game, seat, digest(key) if key else None)


def reserved_seat(game: str, seat: Seat, browser: bytes | None) -> StoredSeat:
    """For a browser that is away: no token has its digest, until that browser claims it."""
    return StoredSeat(secrets.token_bytes(16), game, seat, browser)
