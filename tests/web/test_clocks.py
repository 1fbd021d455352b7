"""A real server's flags and outages."""

import time

import pytest

from .server import wait_until


def opened(server, seconds):
    light, dark = server.pair(clock={"seconds": seconds})
    light.play("d1-d2")
    dark.play("d7-d6")
    return light, dark


def test_the_server_flags_with_nobody_connected_even_after_a_restart(own_server):
    light, dark = opened(own_server, 2)
    own_server.restart()
    wait_until(lambda: own_server.stored(light.id)["reason"] == "time")
    assert dark.ending == ("0-1", "time")
    assert light.move("a1-a2", 2).status_code == 409
    assert dark.state()["clock"]["left"] == {"light": 0, "dark": 2}


def test_time_that_the_server_was_down_is_charged_to_no_one(own_server):
    began = time.monotonic()
    light, _ = opened(own_server, 600)
    wait_until(lambda: light.state()["clock"]["left"]["light"] < 597)
    own_server.kill()
    killed = time.monotonic()
    time.sleep(2)
    down = time.monotonic() - killed
    own_server.start()
    spent = 600 - light.state()["clock"]["left"]["light"]
    assert 1 < spent < time.monotonic() - began - down


@pytest.mark.parametrize(
    "fields",
    [
        {"clock": {"seconds": 0}},
        {"clock": {"seconds": 60, "increment": -1}},
        {"clock": {"seconds": "60"}},
        {"clock": {"seconds": 60}, "opponent": "level1"},
    ],
)
def test_a_bad_clock_is_refused(server, fields):
    answer = server.http.post("/api/games", json={"rules": "pur"} | fields)
    assert answer.status_code == 422
    assert "clock" in answer.json()["detail"]
