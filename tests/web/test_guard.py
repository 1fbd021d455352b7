"""Who may ask what."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from .server import Seat, bearer

NEW_GAME = {"rules": "pur", "opponent": "local"}
# Anyone may make a game, take a free seat or import a record: that is how tokens are got.
# Saving an analysis replaces only one of the same browser.
OPEN_TO_ALL = {"/api/games", "/api/games/{id}/join", "/app/import", "/app/restore", "/app/analysis/save"}
OPEN_TO_ALL |= {"/app/match-me"}
CHANGING_NOTHING = ("/app/study/", "/app/analysis/check", "/app/analysis/read", "/app/analysis/record")
OF_THE_CLUB = ("/app/club/", "/api/bots", "/api/me", "/api/challenges")  # club/test_access.py has these


def test_every_route_that_changes_a_game_needs_that_games_token(server):
    routes = [
        (method, path)
        for path, methods in server.http.get("/openapi.json").json()["paths"].items()
        for method in methods
        if method != "get" and path not in OPEN_TO_ALL and not path.startswith(CHANGING_NOTHING + OF_THE_CLUB)
    ]
    assert {("post", "/api/games/{id}/moves"), ("delete", "/app/games/{id}")} < set(routes)
    stranger = server.create()
    for seat in (server.create(), server.pair()[0]):
        before = seat.state()
        for method, path in routes:
            path = re.sub("{.*}", "draw", path.replace("{id}", seat.id))
            for token, status in ((None, 401), (stranger.token, 403)):
                body = {"move": "d1-d2", "ply": 0}
                answer = server.http.request(method, path, json=body, headers=bearer(token))
                assert answer.status_code == status, (method, path)
        assert seat.state() == before


def test_a_socket_without_this_games_token_only_watches(server):
    seat = server.create()
    assert seat.state()["legal"]
    for token in (None, server.create().token):
        state = Seat(server, seat.id, token).state()
        assert (state["seat"], state["legal"]) == (None, [])


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null"])
def test_a_page_of_another_origin_is_refused(server, origin):
    answer = server.http.post("/api/games", json=NEW_GAME, headers={"Origin": origin})
    assert answer.status_code == 403
    assert "access-control-allow-origin" not in answer.headers
    with pytest.raises(InvalidStatus, match="403"), server.create().watch(origin=origin):
        pass


@pytest.mark.parametrize(
    ("host", "status"),
    [("example.test", 403), ("localhost.example.test", 403), ("[", 403)]
    + [
        (host, 201)
        for host in ("localhost:7327", "[::1]:7327", "192.168.1.5:7327", "kitchen.local", "kitchen")
    ],
)
def test_only_names_that_outsiders_cannot_repoint_are_answered(server, host, status):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert server.http.post("/api/games", json=NEW_GAME, headers=headers).status_code == status


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_request_is_refused_and_the_game_goes_on(server, chunked):
    seat = server.create()
    body = b'{"move": "d1-d2", "ply": 0}' + b" " * 2_000_000
    content = iter([body]) if chunked else body
    answer = server.http.post(f"/api/games/{seat.id}/moves", content=content, headers=bearer(seat.token))
    assert (answer.status_code, answer.json()["detail"]) == (
        413,
        "the request is larger than the limit of 16,000 bytes",
    )
    assert seat.move("a1-a2", 0).json()["moves"] == ["a1-a2"]


@pytest.mark.parametrize("path", ["/", "/game/any", "/static/icon.svg", "/api/games/none"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = server.http.get(path).headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


def test_tokens_are_neither_stored_nor_logged(own_server):
    key = own_server.http.get("/app/catalogue").cookies["pearwood"]
    light, dark = own_server.pair()
    light.play("d1-d2")
    assert dark.token not in str(dark.state())
    written = b"".join(path.read_bytes() for path in [*own_server.folder.iterdir(), own_server.log])
    assert light.id.encode() in written
    for secret in (light.token, dark.token, key):
        assert len(secret) >= 43
        assert secret.encode() not in written
