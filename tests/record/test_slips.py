"""Bad games: reading past them, the moves that may have been meant, and the rules that would read them."""

import io

import pytest

from pearwood import RecordError, read_games
from pearwood.record import slips
from pearwood.record.file_reader import FileReader
from tests.record.reading import read, summary

PUR = '[Variant "pur"]\n'
SHUFFLE = '[Position "v6/7/7/7/7/7/W6 l 0"]\n' + "a1-b1 a7-b7 b1-a1 b7-a7 " * 3


def bad_game(text):
    reader = FileReader(iter([text]), None, print)
    with pytest.raises(RecordError) as caught:
        reader.read()
    return reader.pass_bad_game(caught.value)


@pytest.mark.parametrize(
    ("bad", "line"),
    [
        (PUR + "1. d1-d5 d7-d6 (1... a7-a6 1-0) {0-1} 2. b1-b2 1-0 {over}", 2),
        (PUR + "1. d1-d2 oops\n2. b1-b2", 2),
        (PUR + "1. d1-d2 {not closed\n2. b1-b2 *", 2),
        (PUR + "1. d1-d2 (not closed\n2. b1-b2 *", 2),
        (PUR + '[Site]\n[Light "Ana"]\n\n1. d1-d2 *', 2),
        (PUR + '[Light "Ana\n[Dark "Bo"]\n\n1. d1-d2 *', 2),
        (PUR + '[Result "0-1"]\n1. d1-d2 1-0', 3),
        ('[Event "x"]\n[Variant "chess"]\n\n1. e4 e5 *', 2),
        (PUR + "(" * 200, 2),
        pytest.param(PUR + "{" + "x" * 6_000_000 + "} *", 2, marks=pytest.mark.slow),
    ],
    ids=lambda value: str(value)[16:50],
)
def test_a_file_is_read_past_its_bad_games(bad, line):
    errors = []
    text = f"{PUR}a1-a2 *\n{bad}\n\nTitle\n{PUR}b1-b2 *\n{bad}\n\n{PUR}c1-c2 {{fine}} *"
    games, _ = read(text, on_error=errors.append)
    assert summary(games) == "a1-a2 / b1-b2 / c1-c2"
    lines = [2 + line, 2 + bad.count("\n") + 5 + line]
    assert [(error.game_number, error.line) for error in errors] == [(2, lines[0]), (4, lines[1])]


def test_games_with_no_tags_are_read_past_too():
    errors = []
    text = "1. a1-a2\n\n1. a1-a5 a7-a6\n2. b1-b2\n\nPartie 3\n1. c1-c2\n\n1;d1-d9;d7-d6\n\n1;e1-e2"
    games, _ = read(text, "pur", on_error=errors.append)
    assert (summary(games), [error.line for error in errors]) == ("a1-a2 / c1-c2 / e1-e2", [3, 9])


def test_on_error_is_a_function():
    with pytest.raises(RecordError, match="on_error is a function"):
        read_games(io.StringIO(""), on_error="skip")


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        (PUR + "1. d1-d2 d7-d5 2. b1-b2", "d7-d5", "d7-d6"),
        (PUR + "1. dl-d2", "dl-d2", "d1-d2"),
        (PUR + "1. d1-d2 - d7-d5", "d7-d5", "d7-d6"),
        (PUR + "1. d1-d3 - d7-d6", "d1-d3", "d1-d2"),
        ('[Variant "nubiah"]\n1;6@a2;5@b5\n2;G@d1;6@e4', "G@d1", "0@d1"),
    ],
)
def test_the_move_that_was_meant_is_offered_first_and_mends_the_text(text, typed, meant):
    bad = bad_game(text)
    slip = slips.slip_in(bad, None)
    assert (slip.typed, slip.near[0]) == (typed, meant)
    assert set(slip.near) <= set(slip.game.legal_moves())
    assert slips.mended(bad, meant) == text.replace(typed, meant)


def test_the_moves_that_follow_choose_among_moves_that_look_alike():
    assert slips.slip_in(bad_game(PUR + "c1-e2 a7-a6 e2-e3"), None).near[0] == "e1-e2"
    assert slips.slip_in(bad_game(PUR + "c1-e2 a7-a6 c2-c3"), None).near[0] == "c1-c2"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (PUR + "d1-d2 d7-d6 c1-c2-e2", ["pur-classic", "pur,tip-jump=on"]),
        (f'[Variant "contra"]\n{SHUFFLE}', ["contra,repeat=0"]),
        (f'[Variant "contra,repeat=0,stall=4"]\n{SHUFFLE}', ["contra,repeat=0,stall=0"]),
        (PUR + "6@a2", ["nubiah"]),
        ('[Variant "nubiah,tiles=123"]\n6@a2', ["nubiah", "nubiah,tiles=0123456"]),
        (PUR + "d1-d2 d7-d6 c1-c2-e2 oops", []),
    ],
)
def test_other_rules_are_named_only_if_they_read_the_whole_game(text, rules):
    assert [str(other) for other in slips.other_rules(bad_game(text))] == rules


def test_the_game_up_to_a_slip_keeps_its_notes_and_loses_its_result():
    bad = bad_game(PUR + '[Light "Ana"][Result "1-0"] d1-d2! {good} (a1-a2) d7-d3 1-0')
    assert bad.builder.before_slip().record() == (
        f'{PUR}[Light "Ana"]\n[Result "*"]\n\n1. d1-d2! {{good}} (1. a1-a2) *\n'
    )
