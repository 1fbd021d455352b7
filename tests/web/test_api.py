"""The public routes, as a program sees them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import pearwood

from .samples import FORCES_A_PASS, whole_game
from .server import Seat, bearer, wait_until

UNNAMED = {"names": {"light": "", "dark": ""}, "clock": None}


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra", "pur-classic", "contra-classic"])
def test_two_friends_play_a_conformance_game(server, rules):
    moves, case = whole_game(rules)
    seats = dict(zip(("light", "dark"), server.pair(rules), strict=True))
    for move in moves:
        seats[seats["light"].game().turn].play(move)
    start, turn = str(pearwood.Game(rules).start), pearwood.Game(rules, case["position"]).turn
    assert seats["dark"].read() == case | UNNAMED | {
        "start": start,
        "turn": turn,
        "joined": True,
        "legal_moves": [],
    }


def test_a_new_game(server):
    answer = server.http.post("/api/games", json={"rules": "pur", "side": "dark", "opponent": "friend"})
    assert (answer.status_code, set(answer.json())) == (201, {"id", "token", "seat"})
    dark = Seat(server, **answer.json())
    start = "vvvvvvv/7/7/7/7/7/WWWWWWW l 0"
    assert dark.read() == UNNAMED | {
        "rules": "pur",
        "moves": [],
        "position": start,
        "result": "*",
        "reason": None,
        "start": start,
        "turn": "light",
        "joined": False,
        "legal_moves": pearwood.Game("pur").legal_moves(),
    }
    assert dark.move("d1-d2", 0).status_code == 409
    assert dark.join().move("D1D2", 0).json()["moves"] == ["d1-d2"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"rules": "chess"}, "'chess' is not a game"),
        ({"rules": "pur,stall=x"}, "stall is 0 (off) to 1000"),
        ({"rules": "pur", "position": "7/7 l 0"}, "7 ranks"),
        ({"rules": "pur", "side": "white"}, "'side'"),
        ({"rules": "pur", "opponent": "level9"}, "'opponent'"),
        ({"rules": "pur", "opponent": "level3.55"}, "'opponent'"),
        ({"rules": "pur", "opponent": "match-me"}, "'opponent'"),
        ({"rules": "pur", "head_start": {"size": "huge"}}, "'head_start.size'"),
        ({"rules": "pur", "opponent": "ugi:cat"}, "'opponent'"),
        ({"rules": "pur", "opponent": "python:os:getpid"}, "'opponent'"),
        ({"rules": "pur", "oponent": "local"}, "'oponent'"),
        ({"opponent": "local"}, "'rules'"),
        ([], "JSON object"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(server, body, cause):
    answer = server.http.post("/api/games", json=body)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[" * 9000, b'{"rules": "\\ud800", "\\ud800": 1}'])
def test_unreadable_json_is_refused(server, body):
    seat = server.create()
    headers = {"Content-Type": "application/json"} | bearer(seat.token)
    for path in ("/api/games", f"/api/games/{seat.id}/moves", f"/app/games/{seat.id}/undo"):
        assert server.http.post(path, content=body, headers=headers).status_code in (400, 422)


def test_there_is_one_free_seat_and_only_against_a_friend(server):
    light, _ = server.pair()
    for seat in (light, server.create(opponent="local"), server.create(opponent="level1")):
        assert server.http.post(f"/api/games/{seat.id}/join").status_code == 409
    assert server.http.post("/api/games/nothing/join").status_code == 404


@pytest.mark.parametrize("body", [b'{"move": "nonsense", "ply": 7}', b"{"])
def test_a_move_is_refused_for_the_first_cause_in_order(server, body):
    light, dark = server.pair()

    def status(game, token):
        return server.http.post(f"/api/games/{game}/moves", content=body, headers=bearer(token)).status_code

    assert status("nothing", None) == 404
    assert status(light.id, None) == 401
    assert status(light.id, server.create().token) == 403
    assert status(light.id, dark.token) == 409
    assert status(light.id, light.token) == (422 if body == b"{" else 409)
    light.post("resign")
    assert status(light.id, light.token) == 409


def test_a_bad_move_is_explained_in_the_games_words(server):
    seat = server.create("nubiah")
    seat.play("6@a2")
    answer = seat.move("5@e2", 1)
    assert (answer.status_code, answer.json()) == (
        422,
        {"detail": "rank 2: your 0 + 5 = 5 is not more than light's 6"},
    )
    assert seat.move("5@a4", True).status_code == 422
    assert seat.moves == ["6@a2"]


def test_the_server_plays_a_forced_pass(server):
    position, move = FORCES_A_PASS
    seat = server.create("nubiah", position=position)
    assert seat.move(move, 0).json()["moves"] == [move, "pass"]
    assert server.create(
        "nubiah", position=str(pearwood.Game("nubiah", position).play(move).after)
    ).moves == ["pass"]


def test_the_computer_answers_after_the_200_and_opens_as_light(server):
    seat = server.create(opponent="level3")
    assert seat.move("d1-d2", 0).json()["moves"] == ["d1-d2"]
    wait_until(lambda: len(seat.moves) == 2)
    second = server.create(opponent="level1", side="dark")
    wait_until(lambda: len(second.moves) == 1)


def test_racing_joins_seat_one_player_and_racing_moves_play_one(server):
    with ThreadPoolExecutor(6) as pool:
        for _ in range(10):
            seat = server.create(opponent="friend")
            joins = pool.map(server.http.post, [f"/api/games/{seat.id}/join"] * 6)
            assert sorted(answer.status_code for answer in joins) == [200] + [409] * 5
            moves = [f"{file}1-{file}2" for file in "abcdef"]
            statuses = [answer.status_code for answer in pool.map(seat.move, moves, [0] * 6)]
            assert sorted(statuses) == [200] + [409] * 5
            assert seat.moves == [moves[statuses.index(200)]]


def test_a_move_sent_twice_is_played_once(server):
    seat = server.create("nubiah")  # where the same text is legal for the other side too
    assert [seat.move("0@a2", 0).status_code, seat.move("0@b1", 0).status_code] == [200, 409]
    assert seat.moves == ["0@a2"]


def test_openapi_describes_the_public_routes_and_their_bodies(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    public = {path for path in paths if path.startswith("/api/")}
    of_a_game = ("", "/join", "/moves", "/stream", "/resign", "/record")
    of_the_club = ["bots", "members", "me", "me/stream", "challenges"]
    of_the_club += ["challenges/{challenge}", "challenges/{challenge}/accept"]
    assert public == {
        "/api/games",
        *(f"/api/{route}" for route in of_the_club),
        *(f"/api/games/{{id}}{route}" for route in of_a_game),
    }
    move = paths["/api/games/{id}/moves"]["post"]
    assert move["requestBody"]["content"]["application/json"]["schema"]["required"] == ["move", "ply"]
    assert set(move["responses"]) >= {"200", "401", "403", "404", "409", "422"}
