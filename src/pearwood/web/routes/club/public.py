"""The club's public routes, for bots. Programs rely on them, as on those of routes/public.py."""

from typing import Annotated, Literal, TypedDict

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field
from pydantic_core import to_json

from pearwood.messages import msg
from pearwood.service.club.credentials import NoProfileError, SignedIn
from pearwood.service.club.data import ChallengeData, MemberData, MemberName, News, OwnGame, PushedNews
from pearwood.service.errors import ServiceError
from pearwood.service.game_service import GameService
from pearwood.web.caller import caller_of
from pearwood.web.errors import refusals
from pearwood.web.routes.club.access import Code, Me, TheClub, WantedTerms
from pearwood.web.routes.dependencies import Service, json_response
from pearwood.web.routes.public import Created, HeadStart, Name
from pearwood.web.schemas import model_of
from pearwood.web.stream import LineStream, SendLine

_bearer = HTTPBearer(scheme_name="MemberToken", description="A bot's own token", auto_error=False)
router = APIRouter(prefix="/api", tags=["public"], dependencies=[Depends(_bearer)], responses=refusals(401))


class Members(TypedDict):
    members: list[MemberData]


class SeatedGame(OwnGame):
    token: str | None  # the seat's; null if the game is damaged and its seat was given up


class OwnNews(TypedDict):
    me: MemberName | None
    challenges: list[ChallengeData]
    games: list[SeatedGame]


class NewBot(BaseModel, extra="forbid"):
    name: Name
    code: Annotated[Code, Field(description="The invitation, if the club is for members only")] = ""


class BotCreated(BaseModel):
    id: str
    name: str
    token: Annotated[str, Field(description="It is the bot's for good, and is not given again")]


class NewChallenge(WantedTerms):
    to: Annotated[str | None, Field(description="A member's id; without one, anyone may accept")] = None
    side: Literal["light", "dark", "random"] = "random"
    head_start: HeadStart | None = None


@router.post("/bots", status_code=201, responses=refusals(403, 409, 429))
async def create_bot(request: Request, club: TheClub, body: NewBot) -> BotCreated:
    """A member that is marked as a bot."""
    member, token = await club.profiles.create_bot(body.name, body.code, caller_of(request).address)
    return BotCreated(id=member.id, name=member.name, token=token)


@router.get("/members", response_model=model_of(Members))
async def list_members(club: TheClub) -> Response:
    return json_response({"members": club.views.lobby()["members"]})


@router.get("/me", response_model=model_of(OwnNews))
async def read_news(service: Service, club: TheClub, me: Me) -> Response:
    """A member's challenges and unfinished games."""
    club.presence.note(me.member.id)
    return json_response(await _with_tokens(service, me, club.views.news(me.member.id)))


@router.get("/me/stream", response_class=LineStream, responses=refusals(429))
async def stream_news(request: Request, service: Service, club: TheClub, me: Me) -> LineStream:
    """A line of JSON as `GET /api/me` gives it, now and after every change. Empty lines keep it alive."""

    async def write(send_line: SendLine) -> None:
        async def tell(news: PushedNews) -> None:
            if news["me"] is None or news["me"]["id"] != me.member.id:
                raise NoProfileError
            await send_line(to_json(await _with_tokens(service, me, news)))

        await club.news.watch(caller_of(request).secret, False, tell)

    return LineStream(write)


@router.delete("/me", status_code=204, responses=refusals(403))
async def delete_bot(club: TheClub, me: Me) -> None:
    """The bot leaves the club."""
    if not me.member.bot:
        raise ServiceError(403, msg("that is for bots; delete a profile on its own page"))
    await club.membership.remove(me.member.id)


@router.post(
    "/challenges", status_code=201, response_model=model_of(ChallengeData), responses=refusals(404, 409, 429)
)
async def send_challenge(club: TheClub, me: Me, body: NewChallenge) -> Response:
    """The same terms again give the same challenge."""
    head_start = body.head_start.data() if body.head_start else None
    sent = await club.challenges.send(me, body.to, body.terms(), body.side, head_start)
    return json_response(club.views.challenge(sent), 201)


@router.post("/challenges/{challenge}/accept", responses=refusals(403, 404, 409))
async def accept_challenge(service: Service, club: TheClub, me: Me, challenge: str) -> Created:
    """The game has the challenge's id. Sent again, this gives the same seat."""
    seat = await club.challenges.accept(me, challenge)
    if (token := await service.seats.own_token(challenge, me.key)) is None:
        raise ServiceError(409, msg("that challenge is no longer open"))
    return Created(id=challenge, token=token, seat=seat)


@router.delete("/challenges/{challenge}", status_code=204, responses=refusals(403, 404))
async def dismiss_challenge(club: TheClub, me: Me, challenge: str) -> None:
    """Withdraws one's own, or declines one to oneself."""
    await club.challenges.dismiss(me, challenge)


async def _with_tokens(service: GameService, me: SignedIn, news: News) -> OwnNews:
    games = [
        SeatedGame(**game, token=await service.seats.own_token(game["id"], me.key)) for game in news["games"]
    ]
    return {"me": news["me"], "challenges": news["challenges"], "games": games}
