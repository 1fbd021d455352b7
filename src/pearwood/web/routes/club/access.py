"""Who may call the club's routes, and the parts that their bodies and answers share."""

from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from pearwood.messages import msg
from pearwood.service.club.club import Club
from pearwood.service.club.credentials import NoProfileError, SignedIn
from pearwood.service.club.terms import GameTerms
from pearwood.service.errors import ServiceError
from pearwood.service.hosted_game import id_from
from pearwood.service.tokens import digest
from pearwood.web.caller import caller_of
from pearwood.web.routes.public import TimeControl

Code = Annotated[str, Field(max_length=100)]


class WantedTerms(BaseModel, extra="forbid"):
    rules: str
    clock: TimeControl | None = None
    rated: bool = False

    def terms(self) -> GameTerms:
        seconds, increment = (self.clock.seconds, self.clock.increment) if self.clock else (None, 0)
        return GameTerms(self.rules, seconds, increment, self.rated)


class Resendable(WantedTerms):
    request: Annotated[
        str, Field(min_length=1, max_length=100, description="Random, and the same in a resend")
    ]

    def id_for(self, who: SignedIn) -> str:
        return id_from(digest(f"{who.key} {self.request}"))


def download(content: str | bytes, name: str) -> Response:
    kinds = {"csv": "text/csv", "pgn": "text/plain", "json": "application/json"}
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=kinds[name.rpartition(".")[2]])


async def _club(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


async def _browser(request: Request) -> str:
    if (browser := caller_of(request).browser) is None:
        raise ServiceError(
            428,
            msg("Pearwood needs a cookie to keep your profile; allow cookies for this site and try again"),
        )
    return browser


async def _member(request: Request) -> SignedIn:
    if (who := caller_of(request).who) is None:
        raise NoProfileError
    return who


async def organiser_only(request: Request) -> SignedIn:
    who = await _member(request)
    if not who.member.organiser:
        raise ServiceError(403, msg("only an organiser may do that"))
    return who


TheClub = Annotated[Club, Depends(_club)]
Browser = Annotated[str, Depends(_browser)]
Me = Annotated[SignedIn, Depends(_member)]
Organiser = Annotated[SignedIn, Depends(organiser_only)]
