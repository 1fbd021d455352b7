"""`pearwood replay` with records that have slips."""

import io
import json
import sys
from pathlib import Path

import pytest

from pearwood import read_games

PUR = '[Variant "pur"]\n'
SLIPS = PUR + "1. d1-d2 d7-d5\n2. b1-b2 oops c7-c9 1-0\n"
CLASSIC = PUR + "1. d1-d2 d7-d6 2. c1-c2-e2 *\n"


@pytest.fixture
def at_a_terminal(run, monkeypatch):
    def replay(record, *answers):
        Path("game.pgn").write_text(record)
        waiting = iter(answers)

        def typed(_):
            if (answer := next(waiting, None)) is None:
                raise EOFError
            return answer

        monkeypatch.setattr("builtins.input", typed)
        monkeypatch.setattr("pearwood.cli.replay._has_terminal", lambda: True)
        monkeypatch.setitem(sys.modules, "readline", None)
        return run("replay", "game.pgn")

    return replay


def test_a_program_gets_one_line_and_a_person_the_board_too(run):
    ran = run("replay", "-", "--json", typed=SLIPS)
    (line,) = ran.err.splitlines()
    assert (ran.status, ran.out) == (2, "")
    assert line.startswith("pearwood: line 2: dark's move 1, 'd7-d5': ")
    shown = run("replay", "-", typed=SLIPS)
    (before,) = read_games(io.StringIO(PUR + "d1-d2"))
    assert (shown.status, shown.err) == (2, ran.err)
    assert str(before) in shown.out
    assert "Did you mean d7-d6 or " in shown.out
    assert "can be read as pur-classic or pur,tip-jump=on" in run("replay", "-", typed=CLASSIC).err


def test_slips_are_mended_and_the_game_is_saved(at_a_terminal):
    ran = at_a_terminal(SLIPS, "99", "1", "5", "c7-c8", "c7c6", "game.pgn", "mended.pgn")
    (game,) = read_games("mended.pgn")
    assert (ran.status, game.moves, game.outcome.result) == (0, ["d1-d2", "d7-d6", "b1-b2", "c7-c6"], "1-0")
    assert "exists already" in ran.out
    assert Path("game.pgn").read_text() == SLIPS


def test_a_game_is_kept_up_to_its_slip_or_read_by_other_rules(at_a_terminal):
    ran = at_a_terminal(SLIPS + CLASSIC, "6", "kept.pgn", "1")
    assert next(read_games("kept.pgn")).record() == f'{PUR}[Result "*"]\n\n1. d1-d2 *\n'
    assert "pearwood play --resume" in ran.out
    assert (ran.status, "Game 2: pur-classic, 2 moves" in ran.out) == (0, True)
    assert at_a_terminal(SLIPS, "").status == 2


def test_bad_games_are_skipped_on_request(run):
    ran = run("replay", "-", "--json", "--skip-bad", typed=f'{SLIPS}{PUR}[Light "Ana"] a1-a2\n{CLASSIC}')
    assert [json.loads(line)["tags"] for line in ran.out.splitlines()] == [{"Light": "Ana"}]
    assert [line[:25] for line in ran.err.splitlines()] == [
        "pearwood: game 1, line 2:",
        "pearwood: game 3, line 7:",
    ]
    assert ran.status == 2


def test_a_warning_is_a_line_in_the_users_language(run):
    ran = run("--lang", "de", "replay", "-", "--json", typed=PUR + "1. a1-a2 a7-a6\n3. b1-b2")
    assert (ran.status, len(json.loads(ran.out)["moves"])) == (0, 3)
    assert ran.err.startswith("pearwood: Achtung: Zeile 3: Hier steht die Zugnummer 3 statt 2")


def test_marks_and_variations_are_shown(run):
    ran = run("replay", "-", "--moves", typed=PUR + "d1-d2!? ± d7-d6 (a7-a6? {slow} (b7-b6) b1-b2)")
    assert "     !? ±\n" in ran.out
    assert "     (1... a7-a6 ? {slow} (1... b7-b6) 2. b1-b2)\n" in ran.out
