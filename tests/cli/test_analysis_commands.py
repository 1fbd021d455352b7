import json

import pytest

from pearwood import Game
from pearwood.cli import main

RACE = "v6/7/3W3/7/7/7/7 l 0"


def test_analyse(capsys):
    assert main(["analyse", "pur", "--nodes", "800", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["move"] == found["line"][0] == found["lines"][0]["move"]
    assert found["move"] in Game("pur").legal_moves()
    assert (found["nodes"], found["score"]["player"], len(found["lines"])) == (800, "light", 3)


def test_analyse_names_a_forced_win(capsys):
    assert main(["analyse", "contra", "--position", RACE, "--depth", "4"]) == 0
    assert "light wins in 2 moves  d5-d6" in capsys.readouterr().out


def test_solve(capsys):
    assert main(["solve", "contra", "--position", RACE, "--json"]) == 0
    proof = json.loads(capsys.readouterr().out)
    assert (proof["value"], proof["plies"], proof["line"][::2]) == ("win", 3, ["d5-d6", "d6-d7"])
    assert main(["solve", "contra", "--position", RACE]) == 0
    assert capsys.readouterr().out.startswith("Light wins in 2 moves: d5-d6")


@pytest.mark.parametrize(
    "arguments",
    [
        ["analyse", "pur", "--seconds", "0"],
        ["analyse", "contra", "--position", "W6/7/7/v6/7/7/7 d 0"],
        ["solve", "pur", "--position", RACE],
        ["ugi", "chess"],
        ["bench", "--baseline", "false"],
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, arguments):
    assert main(arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1
