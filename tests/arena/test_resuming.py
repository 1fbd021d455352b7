"""A match's file: resuming, late entrants, and a player that has been mended."""

from pathlib import Path

import pytest

from pearwood import PearwoodError, read_games, run_match

from .commands import run, standings

FIELD = {"a": "level1", "b": "level2"}


def test_resuming_says_what_was_read_and_a_mended_bot_can_be_replayed():
    Path("bot.py").write_text("def choose(game): return 1 / 0")
    match = ["nubiah", "mine=python:bot.py:choose", "random", "level1", "--games", "2", "--out", "m.pgn"]
    assert "read" not in run(*match).stdout
    before = Path("m.pgn").read_text()
    Path("bot.py").write_text("def choose(game): return game.legal_moves()[0]")
    done = run(*match)
    assert "6 of the 6 games were read from m.pgn" in done.stderr
    assert "Games read from m.pgn: 6. Games played now: 0." in done.stdout
    assert "mine forfeited 4 of the games that were read" in done.stdout
    done = run(*match, "--replay", "mine")
    assert "Games read from m.pgn: 2. Games played now: 4." in done.stdout
    assert "forfeit" not in done.stdout
    assert len(list(read_games("m.pgn"))) == 6
    replaced = [game.record() for game in read_games("m-replaced.pgn")]
    assert [record in before for record in replaced] == [True] * 4


def test_a_late_entrant_plays_only_its_own_games_wherever_it_is_listed():
    first = run_match("nubiah", FIELD, 4, out="m.pgn")
    report = run_match("nubiah", {"b": "level2", "late": "random", "a": "level1"}, 4, out="m.pgn")
    assert (report["read"], report["played"], report["games"]) == (4, 8, 12)
    (old,) = (row for row in report["pairings"] if (row["name"], row["opponent"]) == ("b", "a"))
    assert old["wins"] == first["pairings"][0]["losses"]
    assert len({tuple(game.moves[:4]) for game in read_games("m.pgn")}) == 2


def test_the_times_of_games_that_were_read_count_too():
    first = run_match("nubiah", FIELD, 2, out="m.pgn")
    again = run_match("nubiah", FIELD, 2, out="m.pgn")
    assert (again["times"], standings(again)) == (first["times"], standings(first))
    assert first["times"][0]["moves"] > 2


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ({"a": "level1", "c": "level2"}, {}, "'b' is not among the players"),
        ({"a": "level1", "b": "level3"}, {}, "'b' is another player"),
        (FIELD, {"odds": {"a": 2}}, "other odds"),
        (FIELD, {"seed": 2}, "another match"),
        (FIELD, {"clock": (10, 0)}, "another match"),
        (FIELD, {"margin": 1}, "another match"),
        (FIELD | {"b": "python:nobody:home"}, {"replay": ["b"]}, "cannot load b"),
    ],
)
def test_a_file_is_left_alone_by_what_is_not_its_match(players, options, cause):
    run_match("nubiah", FIELD, 2, out="m.pgn")
    before = Path("m.pgn").read_bytes()
    with pytest.raises(PearwoodError, match=cause):
        run_match("nubiah", players, 4, out="m.pgn", **options)
    assert Path("m.pgn").read_bytes() == before


def test_a_file_resumes_wherever_it_was_torn():
    Path("book.txt").write_text("v6/7/3W3/7/7/7/7 l 0")
    whole = run_match("contra", FIELD, 2, openings="book.txt", out="m.pgn")
    data = Path("m.pgn").read_bytes()
    for size in range(data.rindex(b"[Variant"), len(data), 7):
        Path("m.pgn").write_bytes(data[:size])
        report = run_match("contra", FIELD, 2, openings="book.txt", out="m.pgn")
        assert (report["read"], standings(report)) == (1, standings(whole))
        assert len(list(read_games("m.pgn"))) == 2
