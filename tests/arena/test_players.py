"""Naming, loading and keeping players."""

from pathlib import Path

import pytest

from pearwood import Engine, PearwoodError, read_games, run_match
from pearwood.arena.entrants import Entrant
from pearwood.arena.ugi_player import split_command

from .commands import LISTENER, arena, python_command, python_program, run


def loads():
    return Path("loads.txt").read_text().split()


@pytest.mark.parametrize(
    ("text", "name", "player"),
    [
        ("level3", "level3", "level3"),
        ("Zoë 2=level3", "Zoë 2", "level3"),
        ("ugi:./engine --hash=5", "ugi:./engine --hash=5", "ugi:./engine --hash=5"),
        ("a=ugi:./engine --hash=5", "a", "ugi:./engine --hash=5"),
        (r"a=python:C:\my bots\a=b.py:Bot.choose", "a", r"python:C:\my bots\a=b.py:Bot.choose"),
    ],
)
def test_a_name_goes_before_the_player(text, name, player):
    assert (Entrant.parse(text).name, Entrant.parse(text).player) == (name, player)


def test_a_command_is_split_as_its_systems_shell_would():
    text = r'"C:\Program Files\O' + "'" + r'Neil\engine.exe" --book="a b" C:\nets\#1'
    assert split_command(text, windows=True) == [
        r"C:\Program Files\O'Neil\engine.exe",
        "--book=a b",
        r"C:\nets\#1",
    ]
    assert split_command(r"'./my engine' a\ b #1", windows=False) == ["./my engine", "a b", "#1"]


def test_files_find_their_own_siblings():
    for folder, index in ("one two", 0), ("other", -1):
        Path(folder).mkdir()
        Path(folder, "helper.py").write_text(f"INDEX = {index}")
        Path(folder, "random.py" if index else "bot.py").write_text(
            "import helper\ndef choose(game): return game.legal_moves()[helper.INDEX]\n"
            "if __name__ == '__main__': raise SystemExit"
        )
    players, games = {"a": "python:one two/bot.py:choose", "b": "python:other/random.py:choose"}, []
    assert run_match("pur", players, 1, opening_plies=0, max_plies=2, on_game=games.append)["forfeits"] == []
    assert games[0].moves == ["a1-a2", "g7-g6"]


def test_a_player_loads_once_for_all_its_games_and_outlives_its_own_exception():
    report = arena("nubiah", "python:bots:raises", "random", "level1", "--games", "4", "--workers", "1")
    assert (len(report["forfeits"]), len(loads())) == (8, 1)


def test_a_ugi_player_is_started_once_and_told_of_each_game():
    run_match("nubiah", [python_program(LISTENER), "random"], 3)
    heard = [line.split()[0] for line in Path("heard.txt").read_text().splitlines()]
    assert (heard.count("ugi"), heard.count("go"), heard[-1]) == (1, 3, "quit")
    assert " ".join(heard).count("uginewgame isready position go") == 3


def test_one_that_has_exited_is_started_again():
    report = run_match("nubiah", ["python:bots:exits", "random"], 2)
    assert ["exit status 3" in forfeit["reason"] for forfeit in report["forfeits"]] == [True, True]
    assert len(loads()) == 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(game:", "SyntaxError"),
        ("import bots, no_such_library", "No module named 'no_such_library' (bad.py, line 1)"),
        ("import bots, pathlib\npathlib.Path('no weights').read_text()", "(bad.py, line 2)"),
        ("import bots, sys; sys.exit(4)", "SystemExit: 4"),
        ("import bots, os; os._exit(5)", "exit status 5"),
    ],
)
def test_one_that_fails_to_load_forfeits_and_is_not_tried_again(source, cause):
    Path("bad.py").write_text(source)
    Path("loads.txt").touch()
    report = run_match("nubiah", {"bad": "python:bad.py:choose", "good": "random"}, 4)
    assert (report["endings"], report["players"][1]["score"]) == ({"forfeit": 4}, 1)
    (reason,) = {forfeit["reason"] for forfeit in report["forfeits"]}
    assert reason.startswith("bad failed to load: ")
    assert cause in reason
    assert len(loads()) == ("bots" in source)


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("python:nothing.py:choose", "there is no file nothing.py"),
        ("python:no/such.py:choose", "there is no file no/such.py"),
        ("python:bots:choose", "bots has no choose"),
        ("python:bots:os", "os is not callable"),
        ("ugi:./no-such-engine", "cannot run"),
    ],
)
def test_one_that_is_not_there_forfeits_if_others_can_play_and_is_else_bad_input(player, cause):
    report = run_match("nubiah", [player, "random", "level1"], 2)
    assert [cause in forfeit["reason"] for forfeit in report["forfeits"]] == [True] * 4
    assert report["games"] == 6
    for players, gauntlet in ([player, "random"], False), ([player, "random", "level1"], True):
        with pytest.raises(PearwoodError, match=cause):
            run_match("nubiah", players, 2, gauntlet=gauntlet)


def test_scores_are_each_players_own_as_light_sees_them():
    Path("sure.py").write_text("def choose(game): return game.legal_moves()[0], 0.75")
    engine = Engine(4, seed=1)
    players = {
        "sure": "python:sure.py:choose",
        "level": "level4",
        "ugi": python_command("-m", "pearwood", "ugi"),
        "result": engine.search,
    }
    assert (
        run_match("nubiah", players, 2, nodes=300, scores=True, gauntlet=True, out="m.pgn")["forfeits"] == []
    )
    for game in read_games("m.pgn"):
        notes = {ply.player: game.comments[at][0] for at, ply in enumerate(game.plies, start=1) if at > 4}
        sure, theirs = ("light", "dark") if game.tags["Light"] == "sure" else ("dark", "light")
        sign = {"light": "", "dark": "-"}
        assert notes[sure].startswith(f"[%eval {sign[sure]}1.10] [%emt ")
        assert notes[theirs].startswith(f"[%eval #{sign[theirs]}1] [%emt ")
    run_match("nubiah", {"a": "level4", "b": "level4"}, 1, out="plain.pgn")
    assert "%eval" not in Path("plain.pgn").read_text()


def test_names_stay_text():
    name = '\x1b[2J[red]"Zoë" {0} 1-0\n\n\\'
    match = ["nubiah", f"{name}=python:bots:raises", "random", "level1", "--games", "1", "--out", "m.pgn"]
    for done in run(*match), run(*match):
        assert done.returncode == 0
        assert "\x1b" not in done.stdout + done.stderr
        assert r'\x1b[2J[red]"Zoë" {0} 1-0\n\n' in done.stdout
    assert "Games played now: 0." in done.stdout
