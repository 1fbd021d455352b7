"""The coach's routes."""

import io
import json

import httpx
import pytest

import pearwood
from tests.languages import read

from .server import PATIENCE

RUNNER = "v6/7/6W/7/7/7/7 l 0"  # Contra: light wins in 3


def ask(client, route, **body):
    return client.post(f"/app/study/{route}", json=body)


def test_three_lines_with_a_proven_win_first(server):
    lines = ask(server.http, "lines", rules="contra", position=RUNNER).json()["lines"]
    assert (lines[0]["line"][0], read(lines[0]["score"]["text"])) == ("g5-g6", "light wins in 2 moves")
    assert read(lines[0]["explanation"]).startswith("It forces a win in 2 moves.")
    lines = ask(server.http, "lines", rules="nubiah", moves=["6@a2"]).json()["lines"]
    chances = [line["score"]["chance"] for line in lines]
    assert len({line["line"][0] for line in lines}) == 3
    assert chances == sorted(chances)  # they are light's, and dark is to move


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"rules": "pur", "position": RUNNER}, "light needs 7 dice"),
        ({"rules": "nubiah", "position": "F.#.#/...../#.#.#/...../#.#.# l 0"}, "a5"),
        ({"rules": "pur", "moves": ["d1-d2", "d2-d3"]}, "move 2, 'd2-d3'"),
        ({"rules": "pur", "moves": ["d1-d2"] * 1001}, "at most 1000"),
        ({"rules": "chess"}, "not a game"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(server, body, cause):
    for route in ("scene", "lines"):
        answer = ask(server.http, route, **body)
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]


def test_the_lines_at_the_start_of_nubiah_are_three_ideas(server):
    lines = ask(server.http, "lines", rules="nubiah").json()["lines"]
    assert len({line["line"][0][0] for line in lines}) == 3
    assert [len(line["twins"]) for line in lines] == [7, 7, 7]


def test_a_try_is_judged_against_best_play_and_refuted(server):
    line = {"rules": "contra", "position": "7/7/7/6W/7/v6/7 d 0"}
    best = {"line": ["a2-a1"], "chance": 0, "proven": True}
    assert ask(server.http, "try", **line, move="a2a1", best=best).json()["holds"]
    tried = ask(server.http, "try", **line, move="a2-b2", best=best).json()
    assert not tried["holds"] and tried["refutation"]["line"][-1] == "b2-b1"
    assert read(tried["refutation"]["explanation"]).startswith("It passes up a forced win in 1 move.")
    for bad in (
        {"move": "a2-a3"},
        {"best": best | {"line": []}},
        {"best": best | {"line": ["g4-g5"]}},
        {"best": best | {"chance": 2}},
    ):
        assert ask(server.http, "try", **line | {"move": "a2-b2", "best": best} | bad).status_code == 422


def test_dice_placed_by_hand_are_drawn_while_they_are_no_position_yet(server):
    pieces = {"d4": {"player": "dark", "top": 1, "north": 2}}
    drawn = ask(server.http, "arrangement", rules="pur", pieces=pieces, turn="dark").json()
    assert drawn["position"]["dice"] == {"d4": {"player": "dark", "top": 1, "north": 2, "east": 4}}
    assert "needs 7 dice" in read(drawn["problem"])
    pieces = {f + r: {"player": "light", "top": 6, "north": 2} for f in "abcdefg" for r in "1234567"}
    assert "49" in read(
        ask(server.http, "arrangement", rules="pur", pieces=pieces, turn="dark").json()["problem"]
    )
    answer = ask(
        server.http, "arrangement", rules="pur", pieces={"a1": pieces["a1"] | {"north": 1}}, turn="dark"
    )
    assert (answer.status_code, "neighbouring faces" in answer.text) == (422, True)


def test_a_review_reports_progress_and_ends_in_a_record(server):
    seat = server.create("contra", position="7/7/6W/v6/7/7/7 l 0")
    seat.play("g5-f5", "a4-a3", "f5-e5", "a3-a2", "e5-e6", "a2-a1")
    *steps, last = map(json.loads, ask(server.http, "review", game=seat.id).text.splitlines())
    assert steps
    assert all(0 <= step["progress"] <= 1 for step in steps)
    review = last["review"]
    blunder = review["moves"][review["turning_point"] - 1]
    assert (blunder["move"], blunder["verdict"], blunder["better"]["move"]) == ("f5-e5", "blunder", "f5-f6")
    (game,) = pearwood.read_games(io.StringIO(read(review["record"])))
    assert "is a blunder" in game.comments[3][0]


def test_the_coach_is_off_for_a_running_game_against_a_friend(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as browser:
        browser.get("/app/catalogue")
        dark = server.create(opponent="friend", side="dark")
        light = type(dark)(server, dark.id, browser.post(f"/api/games/{dark.id}/join").json()["token"])
        light.play("d1-d2")
        dark.play("d7-d6")
        position = dark.read()["position"]
        asked = [{"moves": dark.moves}, {"position": position}, {"position": position, "moves": ["a1-a2"]}]
        assert [ask(browser, "lines", rules="pur", **line).status_code for line in asked] == [403] * 3
        attempt = {"move": "a1-a2", "best": {"line": ["b1-b2"], "chance": 0.5, "proven": False}}
        assert ask(browser, "try", rules="pur", position=position, **attempt).status_code == 403
        assert ask(browser, "review", game=dark.id).status_code == 403
        assert ask(browser, "lines", rules="pur", moves=["a1-a2"]).status_code == 200
        assert ask(server.http, "lines", rules="pur", position=position).status_code == 200
        dark.post("resign")
        assert ask(browser, "lines", rules="pur", position=position).status_code == 200
