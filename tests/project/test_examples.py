import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.extras import NO_OPENSPIEL, WHY_NO_OPENSPIEL

ROOT = Path(__file__).parents[2]


def output_of(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def first_players_score(*match):
    report = json.loads(output_of("-m", "pearwood", "arena", *match, "--json"))
    assert report["forfeits"] == []
    return report["players"][0]["score"]


def test_the_short_bot_beats_random():
    assert first_players_score("contra", "python:examples.bot:choose", "random", "--games", "8") > 0.75


@pytest.mark.skipif(NO_OPENSPIEL, reason=WHY_NO_OPENSPIEL)
def test_openspiels_mcts_plays_our_levels():
    assert first_players_score("nubiah", "level5", "python:examples.mcts:quick", "--games", "2") == 1


def test_the_agent_learns_to_beat_random():
    before, after = map(float, re.findall(r"([\d.]+)%", output_of("examples/learn.py", "nubiah")))
    assert before < 75
    assert after > 90
