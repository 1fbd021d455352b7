"""The app's own routes for a tournament's onlookers and players."""

from fastapi import APIRouter, Request, Response

from pearwood.service.club.exports import games_csv, standings_csv
from pearwood.web.errors import refusals
from pearwood.web.links import link_to
from pearwood.web.routes.club.access import Me, TheClub, download
from pearwood.web.routes.dependencies import json_response

router = APIRouter(
    prefix="/app/club/tournaments/{tournament}", tags=["the app's own"], responses=refusals(401, 404)
)


@router.get("")
async def read_tournament(club: TheClub, tournament: str) -> Response:
    return json_response(club.tournament(tournament))


@router.get("/link")
async def read_tournament_link(request: Request, club: TheClub, tournament: str) -> Response:
    return json_response(link_to(request, f"/tournament/{club.state.tournaments[tournament].id}"))


@router.get("/games.pgn", responses=refusals(429))
async def export_tournament_records(club: TheClub, tournament: str) -> Response:
    games = club.state.games_in[club.state.tournaments[tournament].id]
    return download(await club.exports.records(games), f"tournament-{tournament}.pgn")


@router.get("/games.csv")
async def export_tournament_results(club: TheClub, tournament: str) -> Response:
    games = (game for round in club.tournament(tournament)["boards"] for game in round)
    return download(games_csv(games), f"tournament-{tournament}-games.csv")


@router.get("/standings.csv")
async def export_standings(club: TheClub, tournament: str) -> Response:
    return download(standings_csv(club.tournament(tournament)), f"tournament-{tournament}-standings.csv")


@router.put("/entry", status_code=204, responses=refusals(409))
async def enter(club: TheClub, me: Me, tournament: str) -> None:
    await club.tournaments.enter(tournament, me.member.id)


@router.delete("/entry", status_code=204, responses=refusals(409))
async def withdraw(club: TheClub, me: Me, tournament: str) -> None:
    await club.tournaments.withdraw(tournament, me.member.id)
