"""The app's own routes for looking at the club, and its socket."""

from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket
from pydantic_core import to_json

from pearwood.web.caller import caller_of
from pearwood.web.errors import refusals
from pearwood.web.routes.club.access import TheClub
from pearwood.web.routes.dependencies import json_response
from pearwood.web.routes.play import Index
from pearwood.web.websocket import Hello, SocketEvents, converse

router = APIRouter(prefix="/app/club", tags=["the app's own"])


@router.get("", responses=refusals(401))
async def read_lobby(club: TheClub) -> Response:
    return json_response(club.views.lobby())


@router.get("/members/{member}", responses=refusals(401, 404))
async def read_member(club: TheClub, member: str) -> Response:
    return json_response(club.views.member_page(member))


@router.get("/games", responses=refusals(401, 404))
async def list_club_games(
    club: TheClub, member: str = "", skip: Index = 0, count: Annotated[int, Query(ge=1, le=100)] = 20
) -> Response:
    return json_response(club.views.games(member or None, skip, count))


@router.get("/games/{game}", responses=refusals(401, 404))
async def read_club_game(club: TheClub, game: str) -> Response:
    return json_response(club.views.game(club.state.games[game]))


@router.websocket("/socket")
async def watch_club(socket: WebSocket, club: TheClub) -> None:
    async def push(hello: Hello, events: SocketEvents) -> None:
        secret = caller_of(socket).secret
        await club.news.watch(secret, hello.follow, lambda news: events.send(to_json(news).decode()))

    await converse(socket, push)
