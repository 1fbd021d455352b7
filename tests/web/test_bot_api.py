"""What a bot needs of the public routes: its seat, the clock, a stream, resignation and the record."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import pearwood
from pearwood.web.standing import Standing

from .samples import FORCES_A_PASS
from .server import Seat, bearer, wait_until

CLIENT = [sys.executable, Path(__file__).parents[2] / "examples" / "http_bot.py"]


def read(seat, token):
    return seat.server.http.get(f"/api/games/{seat.id}", headers=bearer(token)).json()


def resign(seat, token):
    return seat.server.http.post(f"/api/games/{seat.id}/resign", headers=bearer(token))


@contextmanager
def stream(seat, keep_alives=False):
    with seat.server.http.stream("GET", f"/api/games/{seat.id}/stream", headers=bearer(seat.token)) as answer:
        assert (answer.status_code, answer.headers["content-type"]) == (200, "application/x-ndjson")
        yield (line and json.loads(line) for line in answer.iter_lines() if line or keep_alives)


def test_a_bot_learns_its_seat_the_start_the_names_and_the_clock(server):
    position, clock = "v6/7/7/7/7/7/W6 d 0", {"seconds": 300, "increment": 2}
    host = server.create("contra", "friend", side="random", position=position, name="Zoë", clock=clock)
    assert (read(host, host.token)["seat"], read(host, None)["joined"]) == (host.seat, False)
    joined = server.http.post(f"/api/games/{host.id}/join", json={"name": "bot"}).json()
    guest = Seat(server, host.id, **joined)
    assert {host.seat, guest.seat} == {"light", "dark"}
    seats = {host.seat: host, guest.seat: guest}
    seats["dark"].play("a7-a6")
    answer = seats["light"].move("a1-a2", 1).json()
    assert set(answer) == set(Standing.model_validate(answer).model_dump(exclude_unset=True))
    assert (answer["seat"], answer["start"], answer["turn"], answer["joined"]) == (
        "light",
        position,
        "dark",
        True,
    )
    assert answer["names"] == {host.seat: "Zoë", guest.seat: "bot"}
    assert answer["legal_moves"] == host.game().legal_moves()
    left = answer["clock"].pop("left")
    assert (answer["clock"], left["light"]) == (clock | {"running": "dark"}, 300)
    wait_until(lambda: read(host, None)["clock"]["left"]["dark"] < left["dark"])


def test_only_a_token_of_the_game_has_a_seat(server):
    local, another = server.create(), server.create()
    assert local.seat == read(local, local.token)["seat"] == "both"
    assert read(local, another.token) == read(local, None) == local.read()
    assert "seat" not in local.read()


def test_the_stream_tells_every_change_and_ends_with_the_game(server):
    position, move = FORCES_A_PASS
    light = server.create("nubiah", "friend", position=position)
    with stream(light) as lines:
        assert next(lines) == read(light, light.token)
        dark = light.join()
        assert next(lines)["joined"]
        assert dark.state()["present"]["light"]  # and a page that comes and goes is no change
        light.play(move)
        assert next(lines)["moves"] == [move, "pass"]
        answer = resign(dark, dark.token).json()
        assert (answer["result"], answer["reason"], answer["seat"]) == ("1-0", "resignation", "dark")
        assert list(lines) == [answer | {"seat": "light", "legal_moves": []}]
    with stream(Seat(server, light.id, None)) as lines:
        assert list(lines) == [light.read()]


def test_the_stream_tells_the_computers_reply_and_ends_if_the_game_is_deleted(server):
    seat = server.create("pur", "level1")
    with stream(seat) as lines:
        next(lines)
        seat.play("d1-d2")
        assert [len(next(lines)["moves"]) for _ in range(2)] == [1, 2]
        seat.delete()
        assert list(lines) == []
    assert server.http.get(f"/api/games/{seat.id}/stream").status_code == 404


def test_a_stream_that_is_closed_leaves_the_game_and_head_opens_none(server):
    light, dark = server.pair()
    with dark.watch() as state:
        with stream(light) as lines:
            next(lines)
            state(lambda state: state["present"]["light"])
        state(lambda state: not state["present"]["light"])
    assert server.http.head(f"/api/games/{light.id}/stream").status_code == 200
    assert light.moves == []  # on the same connection


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_empty_lines_keep_a_stream_alive_and_it_ends_when_the_server_stops(own_server):
    with stream(own_server.create(), keep_alives=True) as lines:
        assert [bool(next(lines)) for _ in range(2)] == [True, False]
        own_server.process.send_signal(signal.SIGINT)
        assert not any(lines)  # a stream that was cut would raise
    own_server.process.communicate()
    assert own_server.logged() == []


def test_resigning_is_refused_as_a_move_is(server):
    light, dark = server.pair()
    statuses = [resign(light, token).status_code for token in (None, "wrong", dark.token, light.token)]
    assert statuses == [401, 403, 200, 409]
    assert resign(Seat(server, "none", None), light.token).status_code == 404


def test_the_record(server):
    seat = server.create("pur", "friend", name='A "B"')
    seat.play("d1-d2")
    (game,) = pearwood.read_games(io.StringIO(server.http.get(f"/api/games/{seat.id}/record").text))
    assert (game.moves, game.tags["Light"]) == (["d1-d2"], 'A "B"')
    assert server.http.get("/api/games/none/record").status_code == 404


def test_the_example_client_plays_on_through_a_restart(own_server):
    options = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | {"no_proxy": "*"}}
    with subprocess.Popen([*CLIENT, own_server.url, "pur"], **options) as client:
        try:
            link = re.search(r"http\S+", client.stdout.readline())[0]
            seat = Seat(own_server, link.rpartition("/")[2], None).join()
            own = read(seat, seat.token)["seat"]
            for _ in range(2):
                for _ in range(2):
                    game = wait_until(lambda: (game := seat.read())["turn"] == own and game)
                    seat.play(game["legal_moves"][0])
                own_server.restart()
            wait_until(lambda: seat.read()["turn"] == own)
            result = resign(seat, seat.token).json()["result"]
            assert (client.stdout.read(), client.wait()) == (f"{result} resignation\n", 0)
        finally:
            client.kill()


def test_two_example_clients_play_a_whole_game(server):
    options = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | {"no_proxy": "*"}}
    with subprocess.Popen([*CLIENT, server.url], **options) as host:
        try:
            link = re.search(r"http\S+", host.stdout.readline())[0]
            guest = subprocess.run([*CLIENT, link], **options, timeout=200)
            ending = " ".join(Seat(server, link.rpartition("/")[2], None).ending)
            assert guest.stdout.splitlines()[1] == host.stdout.read().strip() == ending
        finally:
            host.kill()
