"""Share's routes. tests/standalone/test_routes.py holds the static site to the same diagrams."""

import sys
from itertools import cycle, islice

import pytest

from pearwood import Game
from pearwood.locales.choice import language
from pearwood.messages import ENGLISH
from pearwood.pictures.animation import frames
from pearwood.pictures.diagram import Style, diagrams
from pearwood.service import pictures
from pearwood.service.errors import ServiceError
from pearwood.service.history import History
from pearwood.service.quota import Quota, client_quota
from pearwood.web.animations import SLICE_FRAMES, make_gif

RULES, START = "contra,repeat=0,stall=0", "v6/7/7/7/7/7/W6 l 0"


def shuffled(plies):
    game = Game(RULES, START)
    for move in islice(cycle(["a1-b1", "a7-b7", "b1-a1", "b7-a7"]), plies):
        game.play(move)
    return game


class CountingRunner:
    """Runs no job, and charges a second for each."""

    jobs = 0

    async def compute(self, work, workload):
        return work()

    async def search(self, job, stop):
        self.jobs += 1
        return b"slice", 1.0


async def never():
    return False


def test_an_animation_made_in_slices_is_the_commands_in_the_language_asked_for(server):
    animations = pytest.importorskip("tests.animations", exc_type=ImportError)  # not in .ci/installs
    game = shuffled(SLICE_FRAMES)
    body = {"of": {"rules": RULES, "position": START, "moves": game.moves}, "names": {"dark": "Zoë"}}
    answer = server.http.post("/app/study/animation", json=body, headers={"Accept-Language": "de"})
    assert answer.headers["content-type"] == "image/gif"
    drawn = frames(diagrams(game, 0), Style(names={"dark": "Zoë"}), language("de"))
    animations.check_gif(answer.content, drawn)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"ply": -1}, "there is no ply -1"),
        ({"arrows": ["d1-d2"] * 9}, "at most 8 items"),
        ({"arrows": ["d1-d5"]}, "the arrow 'd1-d5'"),
        ({"side": "left"}, "'side'"),
    ],
)
def test_a_bad_diagram_is_refused(server, body, cause):
    answer = server.http.post("/app/study/diagram", json={"of": {"rules": "pur"}, **body})
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_a_long_game_is_animated_from_near_its_end():
    history = History.of(shuffled(303))
    assert [diagram.ply for diagram in pictures.animated(history)] == list(range(3, 304))
    assert pictures.diagram_data(history, 1, Style(), ())["animated_plies"] == 300


async def test_an_animation_ends_when_its_client_hangs_up_or_has_had_its_share():
    pytest.importorskip("pearwood.pictures.raster", exc_type=ImportError)
    runner, many = CountingRunner(), diagrams(shuffled(4 * SLICE_FRAMES), 0)

    async def given_up():
        return runner.jobs == 1

    assert (await make_gif(runner, many, Style(), ENGLISH, given_up), runner.jobs) == (b"", 1)
    quota = Quota(lambda: 0.0)
    quota.thinking.spend(118)
    client_quota.set(quota)
    with pytest.raises(ServiceError, match="needs a rest"):
        await make_gif(runner, many, Style(), ENGLISH, never)
    assert runner.jobs == 3


async def test_a_server_without_the_extra_says_so(monkeypatch):
    monkeypatch.delitem(sys.modules, "pearwood.pictures.raster", raising=False)
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(ServiceError, match=r"installs pearwood\[pictures]"):
        await make_gif(CountingRunner(), diagrams(Game("pur"), 0), Style(), ENGLISH, never)
