"""A club's database opens whole in every later release, and an older one takes on a club."""

import json

import pytest

from ..server import bearer
from ..test_storage import FROZEN, thawed
from .people import ORGANISER, Browser, body_of


def test_a_database_of_the_fifth_version_opens_whole(tmp_path):
    saved = json.loads((FROZEN / "version-5-club.json").read_text("utf-8"))
    with thawed(5, tmp_path / "data") as (server, seats):
        zoe, ana = Browser(server, "zoes-browser"), Browser(server)
        settings = body_of(zoe.get(f"{ORGANISER}/settings"))
        assert (settings["name"], settings["limits"]["games"]) == ("Birnbaum", 77)
        zoe.send("PUT", f"{ORGANISER}/settings", settings | {"members_only": True})
        assert {member["name"]: member["ratings"] for member in zoe.lobby()["members"]} == saved["ratings"]
        assert zoe.tournament(saved["tournament"])["standings"] == saved["standings"]

        id = body_of(ana.sign_in(saved["anas_recovery_code"]))["me"]["id"]
        assert body_of(ana.post("/app/club/me/progress", json={"member": id}))["lessons"] == {"pur": ["tip"]}
        assert len(ana.games()) == 1
        assert (
            body_of(server.http.get("/api/me", headers=bearer(saved["bots_token"])))["me"]["name"] == "Robo"
        )
        assert Browser(server).sign_up("Dea", code=saved["invitation"]).status_code == 201

        assert seats["running"].post("resign").status_code == 204
        body_of(zoe.post(f"{ORGANISER}/tournaments/{saved['tournament']}/rounds", json={"round": 2}))


@pytest.mark.parametrize("version", [1, 4])
def test_an_old_cookies_games_join_a_profile_and_its_tokens_still_play(tmp_path, version):
    with thawed(version, tmp_path / "data") as (server, seats):
        old, laptop = Browser(server, "the-key-of-a-browser"), Browser(server)
        games = {game["id"] for game in old.games()}
        body_of(laptop.sign_in(body_of(old.sign_up("Ana"), 201)["recovery_code"]))
        assert {game["id"] for game in laptop.games()} == games != set()
        server.restart()
        assert all(seat.state()["seat"] for seat in seats.values())
