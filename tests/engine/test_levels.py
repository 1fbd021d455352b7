from itertools import pairwise

import pytest

from pearwood import Engine, Game, PearwoodError
from pearwood.arena.entrants import Entrant
from pearwood.engine.levels import LEVELS, level_for, level_name, level_text, parse_level
from pearwood.engine.ugi import UgiSession
from pearwood.locales.choice import language
from pearwood.messages import msg
from pearwood.registry import GAMES, parse_rules


@pytest.mark.parametrize(
    ("given", "level"), [(0, 0), (-0.0, 0), (3.0, 3), (3.5, 3.5), (0.1 + 0.2, 0.3), (8.0, 8)]
)
def test_a_level_is_a_number_in_tenths_and_an_int_if_it_is_whole(given, level):
    assert repr(Engine(level=given).level) == repr(level)


@pytest.mark.parametrize(
    "level",
    [3.55, -0.1, 8.1, float("nan"), float("inf"), 10**400, True, None, "3.5"],
    ids=lambda level: repr(level)[:8],
)
def test_any_other_level_is_refused(level):
    with pytest.raises(PearwoodError, match="from 0 to 8 in tenths"):
        Engine(level=level)


def test_names_of_levels():
    assert [parse_level(level_name(level)) for level in LEVELS] == list(LEVELS)
    names = [Entrant(name).in_standard_spelling().name for name in ("level0", "Level3.0", "level7.9")]
    assert names == ["level0", "level3", "level7.9"]
    for name in ("level8.1", "level9", "level3.55", "level3.", "level.5", "level03", "level3,5", "level٣"):
        assert parse_level(name) is None


def test_german_writes_tenths_with_a_comma():
    names = [msg("Computer {level}", level=level_text(level)) for level in (0, 3.5)]
    assert list(map(str, names)) == ["Computer 0", "Computer 3.5"]
    assert list(map(language("de").render, names)) == ["Computer 0", "Computer 3,5"]


@pytest.mark.parametrize("game", GAMES)
def test_no_tenth_searches_less_than_the_one_below(game):
    nodes = [level_for(level, parse_rules(game)).nodes for level in LEVELS[:-1]]
    assert all(below <= above for below, above in pairwise(nodes))


@pytest.mark.parametrize("game", GAMES)
def test_halfway_to_level_3_searches_beyond_one_look_at_every_move(game):
    assert level_for(2.5, parse_rules(game)).nodes > 20


@pytest.mark.parametrize(("rules", "nodes"), [("nubiah", 70_000), ("pur", 75_000), ("contra", 90_000)])
def test_the_last_half_level_has_its_own_nodes(rules, nodes):
    below, half, above = (level_for(level, parse_rules(rules)).nodes for level in (7.4, 7.5, 7.6))
    assert below < half == nodes < above


@pytest.mark.parametrize("rules", GAMES)
def test_level_0_reaches_its_goal(rules):
    reasons = []
    for seed in range(6):
        game, engine = Game(rules), Engine(0, seed)
        while not game.outcome:
            game.play(engine.search(game).move)
        reasons.append(game.outcome.reason)
    assert reasons.count("goal") >= 4


def test_below_level_1_a_win_in_one_may_be_missed():
    game = Game("contra", "v6/6W/7/7/7/7/WWWWW2 l 0")
    taken = [
        sum(Engine(level, seed).search(game).move == "g6-g7" for seed in range(60)) for level in (0, 0.5, 1)
    ]
    assert taken[0] < 20 < taken[1] < 50 < taken[2] == 60


@pytest.mark.parametrize(
    ("value", "taken"), [("0", True), ("3.5", True), ("3.55", False), ("nan", False), ("x", False)]
)
def test_ugi_takes_level_0_and_tenths(value, taken):
    heard = []
    UgiSession("nubiah", heard.append).run([f"setoption name Level value {value}", "go nodes 100"])
    assert heard[0].startswith("info depth" if taken else "info string")
    assert heard[-1].removeprefix("bestmove ") in Game("nubiah").legal_moves()
