"""The app's own routes for a browser's profiles."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pearwood.messages import msg
from pearwood.service.club.credentials import SignedIn
from pearwood.service.club.progress import merge_progress
from pearwood.service.errors import ServiceError
from pearwood.web.caller import caller_of
from pearwood.web.errors import refusals
from pearwood.web.links import link_to
from pearwood.web.middleware import PROGRESS_PATH
from pearwood.web.routes.club.access import Browser, Code, Me, TheClub, download
from pearwood.web.routes.dependencies import json_response
from pearwood.web.routes.public import Name

router = APIRouter(tags=["the app's own"])

_Mark = Annotated[str, Field(max_length=200)]


class NewProfile(BaseModel):
    name: Name
    code: Code | None = None
    adopt: bool = True


class SignIn(BaseModel):
    code: Code
    adopt: bool = True


class Switch(BaseModel):
    member: str | None


class OwnProgress(BaseModel):
    member: str
    lessons: dict[str, list[_Mark]] = {}
    puzzles: dict[str, dict[_Mark, Literal["solved", "missed"]]] = {}


@router.get("/app/club/me")
async def read_identity(request: Request, club: TheClub) -> Response:
    return json_response(await club.views.identity(caller_of(request).browser))


@router.post("/app/club/profiles", status_code=201, responses=refusals(403, 409, 428, 429))
async def create_profile(request: Request, club: TheClub, browser: Browser, body: NewProfile) -> Response:
    """`code` is the invitation. With `adopt`, the browser's games as a guest become the profile's."""
    address = caller_of(request).address
    code = await club.profiles.create(browser, body.name, body.code or "", body.adopt, address)
    return json_response({**await club.views.identity(browser), "recovery_code": code}, 201)


@router.post("/app/club/sign-in", responses=refusals(403, 409, 428, 429))
async def sign_in(request: Request, club: TheClub, browser: Browser, body: SignIn) -> Response:
    """By a link's code or a recovery code."""
    await club.profiles.sign_in(browser, body.code, body.adopt, caller_of(request).address)
    return json_response(await club.views.identity(browser))


@router.post("/app/club/switch", responses=refusals(403, 428))
async def switch_profile(club: TheClub, browser: Browser, body: Switch) -> Response:
    await club.profiles.switch(browser, body.member)
    return json_response(await club.views.identity(browser))


@router.delete("/app/club/profiles/{member}", responses=refusals(428))
async def sign_out(club: TheClub, browser: Browser, member: str) -> Response:
    await club.profiles.sign_out(browser, member)
    return json_response(await club.views.identity(browser))


@router.post("/app/club/me/link", responses=refusals(401))
async def make_own_link(request: Request, club: TheClub, me: Me) -> Response:
    """It signs one more device in."""
    return json_response(link_to(request, f"/club#signin={await club.profiles.new_code(me, 'link')}"))


@router.post("/app/club/me/recovery-code", responses=refusals(401))
async def make_recovery_code(club: TheClub, me: Me) -> Response:
    return json_response({"recovery_code": await club.profiles.new_code(me, "recovery")})


@router.post(PROGRESS_PATH, responses=refusals(401, 409, 413))
async def add_progress(club: TheClub, me: Me, body: OwnProgress) -> Response:
    _check_still_active(me, body.member)
    return json_response(
        await merge_progress(club.store, me, {"lessons": body.lessons, "puzzles": body.puzzles})
    )


@router.get("/app/club/me/export", responses=refusals(401, 429))
async def export_own_data(club: TheClub, me: Me) -> Response:
    text = json.dumps(await club.exports.member(me), ensure_ascii=False, indent=1)
    return download(text + "\n", "pearwood-profile.json")


@router.delete("/app/club/me/{member}", status_code=204, responses=refusals(401, 409))
async def delete_own_profile(club: TheClub, me: Me, member: str) -> None:
    _check_still_active(me, member)
    await club.membership.remove(member)


def _check_still_active(me: SignedIn, meant: str) -> None:
    """Another tab may have switched to someone else's profile."""
    if me.member.id != meant:
        raise ServiceError(409, msg("this device is now using another profile"))
