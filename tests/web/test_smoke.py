"""A little of everything. CI also runs this on the newest Python and on the oldest dependencies."""

import json
import subprocess
import sys
import threading

import pytest
from websockets.frames import Frame, Opcode
from websockets.sync.client import ClientConnection

import pearwood

from .server import PATIENCE, wait_until

GAMES = ["nubiah", "pur", "contra"]
PING_SECONDS = 20  # uvicorn's default


@pytest.mark.parametrize("rules", GAMES)
def test_computers_play_a_match_in_processes_of_their_own(rules):
    command = [sys.executable, "-m", "pearwood", "arena", rules, "level2", "random", "--games", "2", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["games"] == 2
    assert not report["forfeits"]


@pytest.mark.parametrize("rules", GAMES)
def test_a_move_sent_over_http_arrives_over_the_websocket(server, rules):
    light, dark = server.pair(rules)
    move = pearwood.Game(rules).legal_moves()[0]
    with dark.watch() as state:
        assert not state()["legal"]
        light.play(move)
        assert state(lambda state: state["legal"])
    assert dark.moves == [move]


def test_the_computer_answers_and_the_game_outlives_a_restart(own_server):
    seat = own_server.create("contra", "level8")
    seat.play("d1-d2")
    moves = wait_until(lambda: len(seat.moves) == 2 and seat.moves)
    own_server.restart()
    assert seat.moves == moves


@pytest.mark.parametrize(
    "path",
    ["/", "/health", "/openapi.json", "/static/js/main.js", "/app/catalogue", "/app/study/lessons/pur"],
)
def test_a_page_is_served(server, path):
    assert server.http.get(path).status_code == 200


def test_the_editor_scores_a_pur_board(server):
    body = {"rules": "pur", "pieces": {"g7": {"player": "light", "top": 6, "north": 3}}, "turn": "light"}
    answer = server.http.post("/app/study/arrangement", json=body)
    assert answer.json()["position"]["score"] == {"light": 6, "dark": 0}


@pytest.mark.slow
def test_the_server_pings_an_idle_websocket(server):
    """It has no other way to notice a device that has gone without a word."""
    pinged = threading.Event()

    class Listener(ClientConnection):
        def process_event(self, event):
            if isinstance(event, Frame) and event.opcode is Opcode.PING:
                pinged.set()
            super().process_event(event)

    with server.create().watch(create_connection=Listener, ping_interval=None) as state:
        state()
        assert pinged.wait(PING_SECONDS + PATIENCE)
