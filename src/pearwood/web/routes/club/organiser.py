"""The app's own routes for a club's organiser. The router refuses everyone else."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from pearwood.messages import msg
from pearwood.service.club.club import Club
from pearwood.service.club.data import System
from pearwood.service.club.exports import games_csv
from pearwood.service.club.rows import Tournament
from pearwood.service.club.tournaments import TITLE_LENGTH
from pearwood.service.errors import ServiceError
from pearwood.service.quota import Limits
from pearwood.web.errors import refusals
from pearwood.web.limits import ALL_CONNECTIONS
from pearwood.web.links import link_to
from pearwood.web.routes.club.access import Organiser, Resendable, TheClub, download, organiser_only
from pearwood.web.routes.dependencies import json_response
from pearwood.web.routes.friends import Named

router = APIRouter(
    prefix="/app/club/organiser",
    tags=["the app's own"],
    dependencies=[Depends(organiser_only)],
    responses=refusals(401, 403, 404, 409),
)

Title = Annotated[str, Field(max_length=TITLE_LENGTH)]
_DAY = 86_400


class NewLimits(BaseModel, extra="forbid"):
    """The least of each still lets an organiser undo it."""

    connections: Annotated[int, Field(ge=10, le=ALL_CONNECTIONS)]
    games: Annotated[int, Field(ge=1, le=100_000)]
    searches: Annotated[int, Field(ge=1, le=1000)]
    thinking: Annotated[int, Field(ge=1, le=100_000)]
    spectators: Annotated[int, Field(ge=0, le=ALL_CONNECTIONS)]
    profiles: Annotated[int, Field(ge=1, le=100_000)]


class NewSettings(BaseModel):
    name: Title
    members_only: bool
    limits: NewLimits


class Pairing(Resendable):
    light: str
    dark: str


class Decision(BaseModel, extra="forbid"):
    result: Literal["1-0", "0-1", "1/2-1/2", "0-0"]
    forfeit: bool = False


class NewTournament(Resendable):
    name: Title
    system: System
    rounds: Annotated[int, Field(ge=1, le=30, description="Of a Swiss")] = 5
    cycles: Annotated[int, Field(ge=1, le=2, description="Of a round robin")] = 1
    wooden: bool = False
    no_show_seconds: Annotated[int, Field(ge=1, le=30 * _DAY)] = 180
    pause_seconds: Annotated[int, Field(ge=0, le=30 * _DAY)] | None = 20


class Round(BaseModel):
    round: Annotated[int, Field(ge=1)]


@router.get("/settings")
async def read_settings(club: TheClub) -> Response:
    return json_response(club.views.settings())


@router.put("/settings")
async def change_settings(club: TheClub, body: NewSettings) -> Response:
    await club.configure(body.name, body.members_only, Limits(**body.limits.model_dump()))
    return json_response(club.views.settings())


@router.post("/invitation")
async def make_invitation(request: Request, club: TheClub) -> Response:
    """It ends the last one."""
    code = await club.new_invitation()
    return json_response({**link_to(request, f"/club#code={code}"), "code": code})


@router.post("/members", status_code=201)
async def add_member(club: TheClub, body: Named) -> Response:
    return json_response(club.views.name((await club.profiles.add(body.name)).id), 201)


@router.put("/members/{member}/name", status_code=204)
async def rename_member(club: TheClub, me: Organiser, member: str, body: Named) -> None:
    if member != me.member.id:
        _check_not_an_organiser(club, member)
    await club.membership.rename(member, body.name)


@router.delete("/members/{member}", status_code=204)
async def remove_member(club: TheClub, member: str) -> None:
    _check_not_an_organiser(club, member)
    await club.membership.remove(member)


@router.post("/members/{member}/link")
async def make_members_link(request: Request, club: TheClub, member: str) -> Response:
    """It signs one device in, and all their others out."""
    _check_not_an_organiser(club, member)
    return json_response(link_to(request, f"/club#signin={await club.membership.reset(member)}"))


@router.post("/games", status_code=201)
async def pair_members(club: TheClub, me: Organiser, body: Pairing) -> Response:
    await club.challenges.pair(id := body.id_for(me), body.light, body.dark, body.terms())
    return json_response(club.views.game(club.state.games[id]), 201)


@router.post("/games/{game}/result")
async def decide_game(club: TheClub, game: str, body: Decision) -> Response:
    """Adjudicates it, takes a wooden board's result, or corrects one of these. 0-0 calls it off."""
    await club.results.decide(game, body.result, body.forfeit)
    return json_response(club.views.game(club.state.games[game]))


@router.post("/games/{game}/wooden")
async def move_game_to_wood(club: TheClub, game: str) -> Response:
    await club.results.move_to_wood(game)
    return json_response(club.views.game(club.state.games[game]))


@router.get("/games.pgn")
async def export_club_records(club: TheClub) -> Response:
    return download(await club.exports.records(list(club.state.games), rationed=False), "club-games.pgn")


@router.get("/games.csv")
async def export_club_results(club: TheClub) -> Response:
    return download(games_csv(map(club.views.game, club.state.games)), "club-games.csv")


@router.post("/tournaments", status_code=201)
async def create_tournament(club: TheClub, me: Organiser, body: NewTournament) -> Response:
    fields = body.model_dump(exclude={"request", "clock"}) | body.terms()._asdict()
    await club.tournaments.create(Tournament(id := body.id_for(me), **fields))
    return json_response(club.tournament(id), 201)


@router.delete("/tournaments/{tournament}", status_code=204)
async def delete_tournament(club: TheClub, tournament: str) -> None:
    await club.tournaments.delete(tournament)


@router.post("/tournaments/{tournament}/rounds")
async def pair_round(club: TheClub, tournament: str, body: Round) -> Response:
    await club.tournaments.pair_round(tournament, body.round)
    return json_response(club.tournament(tournament))


@router.post("/tournaments/{tournament}/finish")
async def finish_tournament(club: TheClub, tournament: str) -> Response:
    await club.tournaments.finish(tournament)
    return json_response(club.tournament(tournament))


@router.put("/tournaments/{tournament}/entrants/{member}", status_code=204)
async def enter_member(club: TheClub, tournament: str, member: str) -> None:
    await club.tournaments.enter(tournament, member)


@router.delete("/tournaments/{tournament}/entrants/{member}", status_code=204)
async def withdraw_member(club: TheClub, tournament: str, member: str) -> None:
    await club.tournaments.withdraw(tournament, member)


def _check_not_an_organiser(club: Club, member: str) -> None:
    if club.state.members[member].organiser:
        raise ServiceError(403, msg("an organiser's profile is changed from the command line"))
