"""The play, replay and perft commands, and what every command does with bad input."""

import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pearwood
from pearwood import Outcome, cli, read_games

SAMPLE = Path(__file__).parents[1] / "record" / "sample.pgn"
TWO_PEOPLE = ("--light", "human", "--dark", "human")
COMMAND = (sys.executable, "-m", "pearwood")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def saved(ran):
    """The game in the file that the command said it had saved."""
    (game,) = read_games(ran.out.split("The game is saved in ")[1].splitlines()[0])
    return game


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nonsense"], "No such command"),
        (["perft", "pur"], "DEPTH"),
        (["perft", "pur", "many"], "Invalid value for 'DEPTH'"),
        (["perft", "chess", "1"], "'chess' is not a game"),
        (["perft", "pur", "1", "--position", "7/7 l 0"], "has 7 ranks"),
        (["replay", "missing\n\x1b.pgn"], "cannot open missing\\n\\x1b.pgn"),
        (["replay", "."], "cannot open ."),
        (["replay", "-"], "standard input holds no game"),
        (["play"], "name the game"),
        (["play", "pur", "--dark", "level9"], "'level9' is not a player"),
        (["play", "pur", "--save", "nowhere/game.pgn"], "there is no folder"),
        (["play", "pur", "--save", SAMPLE], "exists already"),
        (["play", "--resume", SAMPLE], "holds several games"),
        (["play", "--resume", SAMPLE, "--game", 5], "has no game 5"),
        (["play", "pur", "--resume", SAMPLE, "--game", 1], "holds a game of nubiah, not pur"),
        (["play", "pur", "--head-start", "huge"], "'huge' is not a head start"),
        (["play", "pur", "--head-start", "small", "--light", "human", "--dark", "human"], "say who has"),
        (["play", "pur", "--head-start", "small", "--resume", SAMPLE], "for a new game"),
        (["play", "nubiah,tiles=01", "--head-start", "small"], "no head start"),
        (["play", "pur", "--seconds", "nan"], "seconds"),
        (["play", "pur", "--nodes", "0"], "nodes"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, cause):
    ran = run(*arguments)
    (line,) = ran.err.splitlines()
    assert (ran.status, ran.out) == (2, "")
    assert cause in line


@pytest.mark.parametrize(("asked", "player"), [("small", "dark"), ("Light:small", "light")])
def test_a_head_start_goes_to_the_human_unless_a_side_is_named(run, asked, player):
    out = run("play", "contra", "--light", "level0", "--head-start", asked).out
    assert "Computer 0 (light)" in out
    assert f"Head start (small): {player}. The other side has 1 die fewer." in out


def test_an_interpreted_core_is_announced(run, monkeypatch):
    assert run("--version").out.endswith("(compiled)\n")
    monkeypatch.setattr(pearwood, "COMPILED", False)
    ran = run("perft", "pur", 1)
    assert (ran.out, "runs interpreted" in ran.err) == ("7\n", True)


def test_a_command_loads_only_what_it_needs():
    script = "import sys, pearwood.cli; pearwood.cli.main(['perft', 'pur', '1']); print(*sys.modules)"
    leaves, *loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert leaves == "7"
    assert not {"pearwood.engine", "pearwood.coach", "pearwood.web", "rich.console", "babel"} & set(loaded)


def test_perft(run):
    assert run("perft", "pur", 3).out == "651\n"
    facts = json.loads(run("perft", "contra", 2, "--position", "v6/7/7/7/7/7/3W3 l 0", "--json").out)
    assert (facts["depth"], facts["leaves"]) == (2, 3 * 2)


def test_replay_as_json(run):
    typed = "6a2 5b5 * 1a4 0-1".encode("utf-16")
    first, second = map(
        json.loads, run("replay", "-", "--rules", "nubiah", "--json", typed=typed).out.splitlines()
    )
    assert first == {
        "rules": "nubiah",
        "moves": ["6@a2", "5@b5"],
        "position": "#e#.#/...../#.#.#/F..../#.#.# l 0",
        "result": "*",
        "reason": None,
        "tags": {},
    }
    assert (second["result"], second["reason"]) == ("0-1", "resignation")


def test_replay_shows_how_each_game_stands(run):
    assert run("replay", SAMPLE, "--brief").out.splitlines() == [
        "Game 1: nubiah, Ana against level3, 2 moves, unfinished",
        "Game 2: pur,tip-jump=on, Zoë against Weiß, 2 moves, 0-1 (time)",
        "Game 3: contra, 1 move, 0-1 (goal)",
        "Game 4: contra-classic, 1 move, unfinished (cut-off)",
    ]
    assert str(next(read_games(SAMPLE))) in run("replay", SAMPLE).out


def test_users_text_is_neither_markup_nor_control(run):
    ran = run("replay", "-", "--moves", typed='[Variant "pur"][Light "[red]\x1b[2J:smile:"] {[/b]\x07} *')
    assert "[red]\\x1b[2J:smile:" in ran.out
    assert "{[/b]\\x07}" in ran.out


def test_names_that_the_terminal_cannot_show_are_escaped(monkeypatch):
    output = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output, encoding="ascii"))
    assert cli.main(["replay", str(SAMPLE), "--brief"]) == 0
    assert rb"Zo\xeb against Wei\xdf" in output.getvalue()


def test_a_human_is_light_against_an_easy_level_and_end_of_input_saves(run):
    ran = run("play", "nubiah", typed="6a2\n")
    game = saved(ran)
    assert (ran.status, game.tags["Light"], game.tags["Dark"]) == (0, "human", "level2")
    assert (len(game.moves), game.moves[0]) == (2, "6@a2")
    assert ran.out.isascii() and "\x1b" not in ran.out


def test_naming_one_side_seats_the_other(run):
    for option in (["--dark", "human"], ["--light", "level2"]):
        ran = run("play", "pur", *option)
        assert (saved(ran).tags["Light"], saved(ran).tags["Dark"]) == ("level2", "human")
        assert "g      f      e" in ran.out  # the board is turned for dark


def test_mistakes_are_explained_and_cost_nothing(run):
    typed = b"6a2\n5e2\nhnit\n\xff\x1b\nresign now\nsave no/where\n\n5b5\n"
    ran = run("play", "nubiah", *TWO_PEOPLE, typed=typed)
    for words in (
        "your 0 + 5 = 5 is not more than light's 6",
        "Did you mean hint?",
        "by itself",
        "no folder",
    ):
        assert words in ran.out
    assert (saved(ran).moves, saved(ran).outcome) == (["6@a2", "5@b5"], None)


def test_counting_yourself_hides_the_sums_but_for_a_refused_push(run):
    game = ("play", "nubiah", *TWO_PEOPLE)
    assert "7 (closed)" in run(*game, typed="6a2\n").out
    ran = run(*game, "--count-yourself", typed="6a2\nboard\n5e2\n")
    assert not any(aid in ran.out for aid in ("(closed)", "needs", "any tile"))
    assert "your 0 + 5 = 5 is not more than light's 6" in ran.out


def test_counting_yourself_hides_the_score_until_the_end(run):
    game = ("play", "pur", *TWO_PEOPLE, "--count-yourself")
    assert "goal: score" not in run(*game, typed="d1d2\n").out
    assert "goal: score" in run(*game, typed="d1d2\nresign\n").out


def test_moves_hint_rules_and_help(run):
    typed = "moves\nhint\nrules\nhelp\n"
    ran = run("play", "contra,backward=on", "--position", "7/6W/7/7/7/v6/7 l 0", typed=typed)
    for words in (
        "g6-f6  g6-g5  g6-g7",
        "Try g6-g7",
        "wins in 1 move",
        "or backward",
        "give up",
        "nothing to save",
    ):
        assert words in " ".join(ran.out.splitlines())


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra", "contra-classic"])
def test_the_rules_are_printed_in_ascii(run, rules):
    ran = run("play", rules, typed="rules\n")
    assert "The game also ends if" in ran.out and ran.out.isascii()


def test_a_battle_shows_its_totals(run):
    ran = run("play", "contra", *TWO_PEOPLE, "--position", "v6/7/7/2Wa3/7/3W3/7 l 0", typed="d2d3\n")
    assert "battle for d4, light has 6 + 3 = 9 and dark has 1. Dark's die on d4 is removed." in ran.out


def test_a_die_that_loses_three_battles_is_removed_once(run):
    position = "7/7/3v3/2v1v2/3W3/7/7 l 0"
    ran = run("play", "contra-classic", *TWO_PEOPLE, "--position", position, typed="d3d4\n")
    assert (ran.out.count("battle for"), ran.out.count("is removed")) == (3, 1)


def test_undo_takes_back_the_reply_too(run):
    ran = run("play", "pur", typed="undo\na1a2\nundo\ng1g2\n")
    assert "no move to take back" in ran.out
    assert (saved(ran).moves[0], len(saved(ran).moves)) == ("g1-g2", 2)


def test_a_forced_pass_is_played_and_undone_with_the_move_before(run):
    position = "7/7/7/7/7/vW4W/W6 l 0"
    ran = run("play", "contra-classic", *TWO_PEOPLE, "--position", position, typed="g2g3\nundo\ng2f2\n")
    assert saved(ran).moves == ["g2-f2", "pass"]


def test_resign_and_undo_after_the_end(run):
    assert saved(run("play", "pur", typed="resign\n")).outcome == Outcome("0-1", "resignation")
    ran = run(
        "play", "contra", *TWO_PEOPLE, "--position", "7/6W/7/7/7/v6/7 l 0", typed="g6g7\nundo\ng6f6\na2a1\n"
    )
    assert "Light wins (1-0)" in ran.out
    assert saved(ran).outcome == Outcome("0-1", "goal")


@pytest.mark.parametrize("rules", ["nubiah", "pur", "contra"])
def test_computers_play_to_the_end_and_a_seed_repeats(run, rules):
    first, again = (
        saved(run("play", rules, "--light", "level1", "--dark", "random", "--seed", 1)) for _ in "12"
    )
    assert first.outcome is not None
    assert first.moves == again.moves


def test_a_cut_off_is_no_draw_and_can_be_resumed(run):
    ran = run("play", "pur", "--light", "random", "--dark", "random", "--max-plies", 6, "--save", "game.pgn")
    assert "Cut off at move 3" in ran.out
    assert (saved(ran).outcome, saved(ran).tags["Termination"]) == (None, "cut-off")
    resumed = saved(run("play", "--resume", "game.pgn", "--light", "human"))
    assert (len(resumed.moves), "Termination" in resumed.tags) == (6, False)


def test_resuming_goes_on_in_the_same_file(run):
    run("play", "pur", "--dark", "level1", typed="a1a2\nsave my game.pgn\n")
    run("play", "--resume", "my game.pgn", typed="a2a3\n")
    (game,) = read_games("my game.pgn")
    assert (game.moves[::2], len(game.moves), game.tags["Dark"]) == (["a1-a2", "a2-a3"], 4, "level1")


def test_a_file_that_holds_more_than_we_would_write_is_left_alone(run):
    typed = 'Title\n[Variant "pur"]\n[Light "Ana"]\na1a2 (b1b2) a7a6'
    Path("typed.pgn").write_text(typed)
    ran = run("play", "--resume", "typed.pgn", typed="a2a3\nsave typed.pgn\n")
    assert Path("typed.pgn").read_text() == typed
    assert (len(saved(ran).moves), saved(ran).tags["Light"]) == (4, "Ana")


def test_a_record_never_starts_a_program(run):
    Path("bot.py").write_text("open('ran', 'w')\ndef move(game): return game.legal_moves()[0]")
    Path("game.pgn").write_text('[Variant "pur"]\n[Dark "python:bot:move"]\na1a2')
    ran = run("play", "--resume", "game.pgn")
    assert (ran.status, "--dark" in ran.err, Path("ran").exists()) == (2, True, False)
    assert len(saved(run("play", "--resume", "game.pgn", "--dark", "python:bot:move")).moves) == 2
    assert Path("ran").exists()


@pytest.mark.parametrize(
    ("tags", "status"),
    [
        ('[Dark "mine"][DarkPlayer "python:bot:move"]', 2),
        ('[Dark "python:bot:move"][DarkPlayer "random"]', 0),
        ('[Dark "x=python:bot:move"]', 0),
        ('[Dark "x"][DarkPlayer "y=python:bot:move"]', 0),
    ],
)
def test_nor_does_a_name_in_a_record(run, tags, status):
    Path("bot.py").write_text("open('ran', 'w')")
    Path("game.pgn").write_text(f'[Variant "pur"]{tags}\na1a2')
    assert (run("play", "--resume", "game.pgn").status, Path("ran").exists()) == (status, False)


def test_a_named_player_keeps_its_name_and_its_seat(run):
    run("play", "pur", "--dark", "Otter=Level1.0", "--save", "game.pgn", typed="a1a2\n")
    game = saved(run("play", "--resume", "game.pgn", typed="g1g2\n"))
    assert (len(game.moves), game.tags["Dark"], game.tags["DarkPlayer"]) == (4, "Otter", "level1")


def test_a_player_that_fails_loses_no_game(run):
    Path("bot.py").write_text("def move(game): return 'a7-a1'")
    ran = run("play", "pur", "--dark", "python:bot:move", typed="a1a2\n")
    assert (ran.status, saved(ran).moves) == (2, ["a1-a2"])
    assert "dark (python:bot:move) made the illegal move" in ran.err


def test_with_nowhere_to_save_the_record_is_printed(run):
    Path("data").write_text("a file where the folder should be")
    ran = run("play", "pur", *TWO_PEOPLE, typed="a1a2\n")
    assert (ran.status, ran.out.rstrip().splitlines()[-1]) == (2, "1. a1-a2 *")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_no_signal_loses_a_game(tmp_path, name):
    path = tmp_path / "game.pgn"
    with subprocess.Popen(
        [*COMMAND, "play", "pur", *TWO_PEOPLE, "--save", path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A test run in the background inherits these signals as ignored.
        preexec_fn=lambda: [
            signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as process:
        process.stdin.write(b"a1a2\nmoves\n")
        process.stdin.flush()
        assert any(line.startswith(b"g7-g6") for line in process.stdout)
        process.send_signal(getattr(signal, name))
        rest = process.stdout.read().decode()
    assert [game.moves for game in read_games(path)] == [["a1-a2"]]
    if name != "SIGKILL":
        assert (process.returncode, path.name in rest, "Traceback" in rest) == (130, True, False)


@posix_only
@pytest.mark.parametrize("options", [["--json"], []])
def test_a_closed_pipe_ends_quietly(options):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run(
        [*COMMAND, "replay", SAMPLE, *options], stdout=writing, stderr=subprocess.PIPE, text=True
    )
    os.close(writing)
    assert ran.returncode == 141
    assert [line for line in ran.stderr.splitlines() if "runs interpreted" not in line] == []
