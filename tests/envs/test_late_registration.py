"""A game that registers itself after everything has been imported still reaches all that lists games."""

import subprocess
import sys

import pytest

from tests.extras import NO_OPENSPIEL, WHY_NO_OPENSPIEL

GAME = """
from pearwood.games.nubiah.definition import DEFINITION
from pearwood.registry import register
class LateRules(DEFINITION.rules):
    game, title, presets = "late", "Late", {"late": {}}
register(LateRules, "late")
"""
SCRIPT = """
import pettingzoo, pyspiel, pearwood.envs.openspiel, pearwood.envs.pettingzoo
from pearwood.cli import main
main(["perft", "pur", "1"])
import late
print(pyspiel.load_game("pearwood_late").rules, pettingzoo.make("aec", "pearwood/late-v0"))
main(["perft", "--help"])
main(["arena", "late", "level1", "python:bot:first", "--games", "1", "--workers", "1"])
"""


@pytest.mark.skipif(NO_OPENSPIEL, reason=WHY_NO_OPENSPIEL)
def test_a_late_game_reaches_the_environments_the_help_and_python_players(tmp_path):
    (tmp_path / "late.py").write_text(GAME)
    (tmp_path / "bot.py").write_text("def first(game): return game.legal_moves()[0]")
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, text=True)
    for words in "late pearwood_late_v0", "late;", "late: 1 games (1 goal)":
        assert words in output
