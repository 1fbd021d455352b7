"""What one client may ask. A proxy on loopback names the client, which is how these tests are several."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from pearwood.service import quota
from pearwood.service.errors import ServiceError
from pearwood.web import limits

from .server import Seat, bearer, wait_until


def as_client(label):
    return {"X-Forwarded-For": label}


def test_new_games_are_rationed_by_client(server):
    def create(label):
        return server.http.post("/api/games", json={"rules": "pur"}, headers=as_client(label))

    records = b'[Variant "pur"]\n*\n' * 100
    assert server.http.post("/app/import", content=records, headers=as_client("eager")).status_code == 201
    answers = [create("eager") for _ in range(quota.GAMES - 100 + 3)]
    assert {answer.status_code for answer in answers[: quota.GAMES - 100]} == {201}
    assert (answers[-1].status_code, answers[-1].json()["detail"][:18]) == (429, "too many new games")
    assert 0 < int(answers[-1].headers["retry-after"]) <= 30
    assert create("calm").status_code == 201


def test_connections_are_limited_by_client_and_come_back(server):
    seat, crowd = server.create(), as_client("crowd")
    with ExitStack() as sockets:
        for _ in range(quota.CONNECTIONS):
            sockets.enter_context(seat.watch(additional_headers=crowd, max_queue=None))()
        with (
            pytest.raises(ConnectionClosed, match=r"4429.*100 connections"),
            seat.watch(additional_headers=crowd) as state,
        ):
            state()
        assert server.http.get("/health", headers=crowd).status_code == 429
        seat.play("d1-d2")
    wait_until(lambda: server.http.get("/health", headers=crowd).status_code == 200)


def test_a_full_gallery_does_not_shut_the_players_out(server):
    seat = server.create()
    spectator = Seat(server, seat.id, None)
    with ExitStack() as sockets:
        for _ in range(quota.SPECTATORS):
            sockets.enter_context(spectator.watch(max_queue=None))()
        with pytest.raises(ConnectionClosed, match="100 spectators"):
            spectator.state()
        assert seat.state()["legal"]


def test_too_many_searches_are_refused_before_a_move_is_stored(own_server):
    seats = [own_server.create(opponent="level8") for _ in range(3 * quota.SEARCHES)]
    body = json.dumps({"move": "d1-d2", "ply": 0})

    def move(seat, label):
        headers = as_client(label) | bearer(seat.token)
        return own_server.http.post(f"/api/games/{seat.id}/moves", content=body, headers=headers)

    refused, answer = next(
        (seat, sent) for seat in seats if (sent := move(seat, "greedy")).status_code != 200
    )
    assert seats.index(refused) >= quota.SEARCHES
    assert (answer.status_code, refused.moves) == (429, [])
    assert "already thinking" in answer.json()["detail"]
    assert move(own_server.pair()[0], "greedy").status_code == 200
    assert move(refused, "modest").status_code == 200


def test_thinking_time_runs_out_and_comes_back():
    now = [0.0]
    client = quota.Quota(lambda: now[0])
    client.thinking.spend(quota.THINKING_SECONDS + 5)
    with pytest.raises(ServiceError, match="needs a rest; try again in 10 s"):
        client.check_thinking()
    now[0] += 10
    client.check_thinking()


@pytest.mark.parametrize(
    ("one", "another", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_what_counts_as_one_client(one, another, same):
    assert (limits.client_name(one) == limits.client_name(another)) is same
