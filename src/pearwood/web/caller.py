"""Who has sent a request: by its address, its cookie and its token."""

from typing import NamedTuple

from starlette.requests import HTTPConnection, cookie_parser
from starlette.types import Scope

from pearwood.service.club.credentials import SignedIn
from pearwood.service.quota import Quota

KEY_COOKIE = "pearwood"
CALLER = "pearwood.caller"  # in the scope of all that the gate has let in


class Caller(NamedTuple):
    browser: str | None  # the secret in its cookie
    token: str | None  # a seat's or a bot's
    secret: str | None  # the one of these two by which a member is known
    who: SignedIn | None
    address: Quota

    @property
    def key(self) -> str | None:
        """What its seats are held by."""
        return self.who.key if self.who else self.browser


def caller_of(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.scope[CALLER]
    return caller


def secrets_in(scope: Scope) -> tuple[str | None, str | None]:
    """The cookie's and the bearer's."""
    browser = token = None
    for name, value in scope["headers"]:
        if name == b"cookie":
            browser = cookie_parser(value.decode("latin-1")).get(KEY_COOKIE) or browser
        elif name == b"authorization" and value[:7].lower() == b"bearer ":
            token = token or value[7:].decode("latin-1").strip()
    return browser, token or None
