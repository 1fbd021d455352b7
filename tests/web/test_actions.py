"""Undo, resign, hint, delete, import and export."""

import io

import httpx
import pytest

import pearwood

from .samples import FINISHES_BEHIND, FORCES_A_PASS, whole_game
from .server import Seat, wait_until


@pytest.fixture
def browser_jar(server):
    """A client that keeps its cookie, as a browser does."""
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        client.get("/app/catalogue")
        yield client


def test_undo_takes_back_the_computers_answer_too_even_if_unseen(server):
    seat = server.create(opponent="level1")
    for seen in (1, 2):
        seat.play("d1-d2")
        wait_until(lambda: len(seat.moves) == 2)
        assert seat.post("undo", ply=seen).status_code == 204
        assert seat.moves == []


def test_undo_of_the_computers_opening_makes_it_move_again(server):
    seat = server.create(opponent="level1", side="dark")
    with seat.watch() as state:
        opened = state(lambda state: state["moves"])
        assert seat.post("undo", ply=1).status_code == 204
        again = state(lambda state: state["version"] == opened["version"] + 2)
    assert len(again["moves"]) == 1
    assert again["legal"]


def test_undo_after_the_end_reopens_the_game(server):
    position, move = FINISHES_BEHIND
    seat = server.create(position=position)
    seat.play(move)
    assert seat.ending == ("0-1", "goal")
    seat.post("undo", ply=1)
    assert (seat.moves, seat.ending) == ([], ("*", None))


def test_undo_of_a_resignation_keeps_the_moves(server):
    seat = server.create()
    seat.play("d1-d2")
    seat.post("resign")
    assert seat.ending == ("1-0", "resignation")
    seat.post("undo", ply=1)
    assert (seat.moves, seat.ending) == (["d1-d2"], ("*", None))


def test_undo_takes_a_forced_pass_back_with_its_cause(server):
    position, move = FORCES_A_PASS
    seat = server.create("nubiah", position=position)
    seat.play(move)
    seat.post("undo", ply=2)
    assert seat.moves == []


def test_a_stale_or_empty_undo_is_refused(server):
    seat = server.create()
    assert seat.post("undo", ply=0).status_code == 409
    seat.play("d1-d2", "d7-d6")
    assert [seat.post("undo", ply=ply).status_code for ply in (1, 2, 2)] == [409, 204, 409]
    assert seat.moves == ["d1-d2"]


def test_a_hint_is_the_winning_move(server):
    seat = server.create("contra", position="v6/6W/7/7/7/7/W6 l 0")
    assert seat.post("hint").json() == {"move": "g6-g7", "explanation": {"id": "It wins the game."}, "ply": 0}


def test_against_a_friend_there_is_no_undo_hint_or_deleting_in_play(server):
    light, dark = server.pair()
    assert light.post("hint").status_code == 403
    light.play("d1-d2")
    assert light.post("undo", ply=1).status_code == 403
    assert light.delete().status_code == 409
    dark.post("resign")
    assert light.delete().status_code == 204
    assert dark.moves == ["d1-d2"]
    assert dark.delete().status_code == 204
    assert server.http.get(f"/api/games/{light.id}").status_code == 404


def test_previews_warn_of_a_defeat_that_a_forced_pass_brings(server):
    # Dark's dice are shut in, so light's sideways tip and dark's pass reach the stall limit.
    position = "AAA4/7/7/7/6A/4AAv/vvvvvvA l 0"
    state = server.create("pur,stall=2", position=position).state()
    previews = {preview["move"]: preview["outcome"] for preview in state["legal"]}
    game = pearwood.Game("pur,stall=2", position)
    assert game.play("c7-d7").outcome is None
    assert previews["c7-d7"] == {"result": game.play("pass").outcome.result, "reason": "stall"}
    assert previews["g3-g4"] is None


def test_a_browser_lists_its_own_games_and_nobody_elses(server, browser_jar):
    made = [browser_jar.post("/api/games", json={"rules": "pur"}).json() for _ in range(23)]
    server.create()
    first, second = (browser_jar.get(f"/app/games?skip={skip}").json() for skip in (0, 20))
    assert (first["more"], second["more"]) == (True, False)
    assert [
        {name: row[name] for name in ("id", "token", "seat")} for row in first["games"] + second["games"]
    ] == made[::-1]
    for stranger in ({}, {"Cookie": "pearwood=another"}):
        assert httpx.get(f"{server.url}/app/games", headers=stranger, trust_env=False).json()["games"] == []
        seat = httpx.get(f"{server.url}/app/games/{made[0]['id']}/seat", headers=stranger, trust_env=False)
        assert seat.json() == {"token": None}


def test_a_record_survives_import_and_export(server, browser_jar):
    game = pearwood.Game("contra-classic")
    for move in whole_game("contra-classic")[0][:6]:
        game.play(move)
    game.resign()
    game.tags |= {"Light": "Zoë", "Event": "Kitchen"}
    game.comments[2] = ["risky"]
    answer = browser_jar.post("/app/import", content=game.record().encode("utf-16"))
    (imported,) = answer.json()["ids"]
    (read,) = pearwood.read_games(io.StringIO(server.http.get(f"/app/games/{imported}/record").text))
    assert read.record() == game.record()
    assert Seat(server, imported, None).ending == ("0-1", "resignation")


@pytest.mark.parametrize(
    ("record", "status", "cause"),
    [
        (b'[Variant "pur"]\n1. d1-d2 *\n[Variant "pur"]\n1. d1-d5 *', 422, "line 4"),
        (b"", 422, "no game"),
        (bytes(range(256)), 422, "line"),
        (b'[Variant "pur"]\n*\n' * 101, 422, "at most 100 games"),
        (b" " * 1_000_001, 413, "1,000,000 bytes"),
    ],
    ids=["illegal", "empty", "binary", "many", "large"],
)
def test_a_bad_import_adds_nothing_and_loses_nothing(browser_jar, record, status, cause):
    kept = browser_jar.post("/api/games", json={"rules": "pur"}).json()["id"]
    answer = browser_jar.post("/app/import", content=record)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]
    assert [row["id"] for row in browser_jar.get("/app/games").json()["games"]] == [kept]
