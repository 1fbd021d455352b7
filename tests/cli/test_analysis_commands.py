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


def test_typed_moves_are_played_and_count_for_repetition(run):
    start = "contra", "--position", "v6/7/7/7/7/7/W6 l 0"
    there_and_back = "A1B1 a7–b7 b1a1 b7-a7 "
    assert "comes up once more" in run("analyse", *start, "--moves", there_and_back, "--nodes", 50).out
    assert "1/2-1/2 (repetition)" in run("solve", *start, "--moves", there_and_back * 2).out


def test_typed_moves_that_may_have_a_gap_get_a_warning(run):
    ran = run("solve", "pur", "--moves", "1. d1d2 d7d6 5. d2d3", "--nodes", 5)
    assert (ran.status, ran.err.splitlines()[-1][:26]) == (0, "pearwood: warning: line 1:")


def test_a_record_is_searched_at_a_ply_or_where_it_was_given_up(run):
    records = f'[Variant "pur"]\n*\n\n[Variant "contra"]\n[Position "{RACE}"]\n1. d5-d6 a7-a6 0-1\n'

    def proof(*options):
        found = json.loads(run("solve", "-", "--game", 2, "--json", *options, typed=records).out)
        return found["value"], found["plies"]

    assert [proof("--ply", 0), proof("--ply", 1), proof()] == [("win", 3), ("loss", 2), ("win", 1)]
    found = run("analyse", "-", "--game", 2, "--depth", 2, "--json", typed=records)
    assert json.loads(found.out)["move"] == "d6-d7"


def test_mirror_images_share_a_line_unless_each_is_asked_for(run):
    def lines(*options):
        return json.loads(run("analyse", "nubiah", "--depth", 1, "--json", *options).out)["lines"]

    merged = lines()
    assert len({line["move"][0] for line in merged}) == 3
    assert [len(line["twins"]) for line in merged] == [7, 7, 7]
    assert [len(lines(*options, "--lines", 9)) for options in ([], ["--mirrors"])] == [7, 9]
    for options in [], ["--mirrors"]:
        every = lines(*options, "--lines", 56)
        assert sorted(line["move"] for line in every) == sorted(Game("nubiah").legal_moves())
    assert run("analyse", "nubiah", "--depth", 1).out.count("mirrored: ") == 3


@pytest.mark.parametrize("command", ["analyse", "solve"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-", "--moves", "d1d2"], "--moves goes with a game's name"),
        (["-", "--position", RACE], "--position goes with a game's name"),
        (["pur", "--game", "1"], "--game goes with a record"),
        (["pur", "--rules", "pur"], "--rules goes with a record"),
        (["pur", "--moves", "d1d2", "--ply", "2"], "there is no ply 2: the game has 1 ply"),
        (["pur", "--moves", "d1d2\nd2d3"], "--moves: line 2"),
        (["pur", "--moves", "hello"], "'hello'"),
        (["pur", "--moves", "d1d2 1-0 d1d2"], "the moves of one game"),
        (["purr"], "'purr' is not a game"),
        (["lost.pgn"], "cannot open lost.pgn"),
    ],
)
def test_arguments_that_clash_are_named(run, command, arguments, cause):
    ran = run(command, *arguments)
    assert (ran.status, cause in ran.err) == (2, True), ran.err
