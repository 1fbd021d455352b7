"""Records: the released format, the forms that people type and save, errors and limits."""

import io
import itertools
import tracemalloc
from pathlib import Path

import pytest

from pearwood import Game, Outcome, PearwoodError, RecordError, RulesError, read_games
from pearwood.errors import RecordWarning

SAMPLE = Path(__file__).parents[1] / "record" / "sample.pgn"  # frozen: files like it are in users' hands
NUBIAH = '[Variant "nubiah"]\n'
PUR = '[Variant "pur"]\n'
NEARLY_WON = '[Variant "contra"]\n[Position "7/6W/7/7/7/v6/7 l 0"]\n'
DARK_IS_BLOCKED = '[Variant "contra"]\n[Position "7/7/7/7/7/vW4W/W6 d 0"]\n'


def read(text, rules=None):
    return list(read_games(io.BytesIO(text.encode() if isinstance(text, str) else text), rules))


def one(text, rules=None):
    (game,) = read(text, rules)
    return game


def records(games):
    return "\n".join(game.record() for game in games)


def test_the_released_format_is_read():
    first, second, third, fourth = read_games(SAMPLE)
    assert (first.moves, first.outcome) == (["6@a2", "5@b5", "0@d1"], None)
    assert (first.tags, first.comments) == ({"Light": "Ana", "Dark": "level3"}, {2: ["a comment"]})
    assert (str(second.rules), second.outcome) == ("pur,tip-jump=on", Outcome("0-1", "time"))
    assert second.tags == {"Event": 'The "Pear" Cup\nC:\\games', "Light": "Zoë", "Dark": "Weiß"}
    assert second.comments == {0: ["Before the first move"], 3: ["a chain", "{braces}"], 4: ["two\nlines"]}
    assert (str(third.start), third.outcome) == ("7/6W/7/7/7/v6/7 d 3", Outcome("0-1", "goal"))
    assert (fourth.outcome, fourth.tags) == (None, {"Termination": "cut-off"})


def test_the_released_format_is_written():
    assert records(read_games(SAMPLE)) == SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_saved_forms(encoding, line_end):
    clean = SAMPLE.read_text(encoding="utf-8")
    assert records(read(clean.replace("\n", line_end).encode(encoding))) == clean


def test_files_joined_end_to_end():
    record = NUBIAH + "[Light „Weiß“]\n6@a2 *\n"  # in Windows-1252, ß“ alone would pass for UTF-8
    games = read(record.encode("utf-8-sig") + record.encode("cp1252") + record.encode("utf-8-sig") + b"\x1a")
    assert [game.tags for game in games] == [{"Light": "Weiß"}] * 3


def test_open_text_files_and_text_paths():
    with SAMPLE.open(encoding="utf-8") as file:
        assert records(read_games(file)) == records(read_games(str(SAMPLE)))
        assert not file.closed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_is_whole_across_the_edges_of_pieces(encoding):
    game = Game("pur")
    game.tags["Event"] = 'é"\\😀 ' * 30_000
    game.comments[0] = ["€😀}\n" * 30_000 + "."]
    copy = one(game.record().replace("\n", "\r\n").encode(encoding))
    assert (copy.tags, copy.comments) == (game.tags, game.comments)


@pytest.mark.parametrize(
    "typed",
    [
        "6@a2 5@b5 0@d1",
        "1.6@A2 5@B5 2.0@D1",
        "6a2 5b5 0d1",
        "6 a2 5 b5 0 d1",
        "1 6 a2 5 b5 2 0 d1",
        "1) 6 @ a2, 5 @ b5\n\n\n2) 0@d1",
        "1. 6@a2!? 1... 5@b5 ?? 2. 0@d1 $1 *",
        "1. 6@a2 1… 5@b5\u00a02. 0@d1*",
        "1. 6@a2 (1. 5@a2 {a ) here} (1. 4@a2 1-0) ; and )\n) 5@b5 2. 0@d1",
    ],
)
def test_typed_nubiah_moves(typed):
    game = one(NUBIAH + typed)
    assert (game.moves, game.outcome) == (["6@a2", "5@b5", "0@d1"], None)


@pytest.mark.parametrize(
    "typed",
    [
        "d1d2 d7d6 b1d1d3",
        "D1–D2 D7—D6 B1−D1−D3",
        "1 d1 - d2 d7 -- d6 2 b1-d1-\nd3",
        "1. d1-d2! d7-d6 2. b1-d3",
    ],
)
def test_typed_cublino_moves(typed):
    assert one(typed, rules="pur").moves == ["d1-d2", "d7-d6", "b1-d1-d3"]


@pytest.mark.parametrize(
    "tags",
    [
        '[VARIANT "PUR"]\n[light "Ana"]\n[dARK "Bo"]',
        "[Variant “Cublino Pur”]\n\n[White „Ana“]\n\n[Black ‘Bo’]",
        '  [ Variant  "pur" ] [Light"Ana"]\t[Dark: "Bo”]',
        "[Variant pur]\n[Light Ana]\n[Dark Bo]",
        '[Variant "pur"][Light "Ana"][Dark "Bo"][FEN "vvvvvvv/7/7/7/7/7/WWWWWWW l 0"][Result "?"]',
    ],
)
def test_typed_tags(tags):
    expected = f'{PUR}[Light "Ana"]\n[Dark "Bo"]\n[Result "*"]\n\n1. a1-a2 *\n'
    assert one(f"{tags}\na1-a2").record() == expected


def test_quotes_and_backslashes_that_nobody_escaped():
    game = one(PUR + '[Light "Ana "Ace" B"]\n[Site "C:\\new\\users"]\n{C:\\new\\}')
    assert game.tags == {"Light": 'Ana "Ace" B', "Site": "C:\\new\\users"}
    assert game.comments == {0: ["C:\\new\\"]}


@pytest.mark.parametrize(
    "title",
    ["Club night", "*** Game 2 ***", "2024 (final", "# Ana's games\n=====\n", "Ana 1-0 Bo", "[GameBuilder]"],
)
@pytest.mark.parametrize("end", ["", " *"])
def test_titles(title, end):
    games = read(f"{title}\n{PUR}a1-a2{end}\n\n{title}\n\n{NUBIAH}6@a2")
    assert [(game.moves, game.outcome) for game in games] == [(["a1-a2"], None), (["6@a2"], None)]


def test_where_games_end():
    with pytest.warns(RecordWarning, match="line 8: .* another game"):
        games = read(f"{PUR}{NUBIAH}6@a2\n\n5@b5\n1-0\n{PUR}a1-a2 * b1-b2 0-1 c1-c2", rules="contra")
    assert [(str(game.rules), game.moves, game.outcome and game.outcome.result) for game in games] == [
        ("pur", [], None),
        ("nubiah", ["6@a2", "5@b5"], "1-0"),
        ("pur", ["a1-a2"], None),
        ("contra", ["b1-b2"], "0-1"),
        ("contra", ["c1-c2"], None),
    ]


def test_comments_around_games_stay_with_the_nearest():
    first, second = read(f"% top\n{PUR}a1-a2 ; aside\n1-0 {{gave up}}\n{{next}}\nTitle\n{PUR}*\n{{last}}")
    assert first.comments == {0: ["top"], 1: ["aside", "gave up"]}
    assert second.comments == {0: ["next", "last"]}


def test_a_run_of_asides():
    game = one(PUR + "a1-a2 !? $14 {a} (1. b1-b2) { b\\u007d } (1. c1-c2 {c}) {d} 1... a7-a6")
    assert (game.moves, game.comments) == (["a1-a2", "a7-a6"], {1: ["a", "b}", "d"]})


def test_our_tags_win_over_their_chess_twins():
    game = one(f'[FEN "x"]\n[White "W"]\n{NEARLY_WON}[Light "L"]\n')
    assert (game.tags, str(game.start)) == ({"White": "W", "Light": "L"}, "7/6W/7/7/7/v6/7 l 0")


def test_an_anu_state_names_its_game():
    assert str(one('[Position "CWa1va7"]').rules) == "contra-classic"


def test_a_left_out_pass_is_played_only_before_a_move():
    assert one(DARK_IS_BLOCKED + "g2-g3").moves == ["pass", "g2-g3"]
    assert one(DARK_IS_BLOCKED + "PASS g2-g3").moves == ["pass", "g2-g3"]
    assert one(DARK_IS_BLOCKED + "g2-g3 *").turn == "dark"
    assert read(f"{DARK_IS_BLOCKED}pass\n{PUR}")[0].moves == ["pass"]


@pytest.mark.parametrize(
    ("text", "result", "reason"),
    [
        (PUR + "1-0", "1-0", "resignation"),
        (PUR + "a1-a2 0 – 1", "0-1", "resignation"),
        (PUR + "½–½", "1/2-1/2", "agreement"),
        (PUR + '[Result "1/2—1/2"] a1-a2', "1/2-1/2", "agreement"),
        (PUR + '[Result "*"] a1-a2 1:0', "1-0", "resignation"),
        (PUR + '[Termination "Normal"] 1-0', "1-0", "resignation"),
        (PUR + '[Termination "Time forfeit"] 1-0', "1-0", "time"),
        (PUR + '[Termination "forfeit"] 0-1', "0-1", "forfeit"),
        (NEARLY_WON + "g6-g7 *", "1-0", "goal"),
    ],
)
def test_results(text, result, reason):
    assert one(text).outcome == Outcome(result, reason)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NUBIAH + "\n6@a2\n5@e2", "line 4: dark's move 1, '5@e2': rank 2: your 0 + 5 = 5 is not more"),
        (NUBIAH + "6@a2 oops\n" + PUR, "line 2: dark's move 1, 'oops': cannot read"),
        (NUBIAH + "6@a2 5@b5\n2. oops\n" + PUR, "line 3: light's move 2, 'oops': cannot read"),
        (NUBIAH + "6@a2\n5@\n" + PUR, "line 3: dark's move 1, '5@': cannot read"),
        (NUBIAH + "6@a2\nthen 5@b5\n" + PUR, "line 3: dark's move 1, 'then': cannot read"),
        (NUBIAH + "6@a2\noops 1-0\n" + PUR, "line 3: dark's move 1, 'oops': cannot read"),
        (NUBIAH + "6@a2\nThe end", "line 3: dark's move 1, 'The': cannot read"),
        (NUBIAH + "1. 1 5@b5", "line 2: light's move 1, '1': cannot read"),
        (NUBIAH + "6@a2 5 0@d1", "line 2: dark's move 1, '5': cannot read"),
        (NUBIAH + "6@a2 ) 5@b5", "line 2: dark's move 1, ')': cannot read"),
        (NEARLY_WON + "g6-g7 a2-a1", "line 3: dark's move 1, 'a2-a1': the game is over"),
        (NEARLY_WON + "g6-g7\n0-1", "line 4: the result 0-1 contradicts the board, which is 1-0 (goal)"),
        (NEARLY_WON + '[Result "0-1"]\ng6-g7', "line 3: the result 0-1 contradicts the board"),
        (PUR + '[Result "0-1"]\n1-0', "line 3: the result 1-0 contradicts the Result tag"),
        (PUR + '[Result "won"]', "line 2: the Result tag must be"),
        (PUR + '[Termination "goal"]\n1-0', "line 2: the board shows no end"),
        (PUR + '[Termination "resignation"]\n1/2-1/2', "line 2: a resignation cannot be a draw"),
        (PUR + '[Light "A"]\n[light "B"]', "line 3: the tag 'Light' is given two values"),
        (PUR + '[Light "Ana\n[Dark "Bo"]', "line 2: the tag 'Light' does not end"),
        (PUR + "a1-a2 {oops\na7-a6", "line 2: the comment that starts here is not closed"),
        (f"{PUR}{{oops\n{PUR}a1-a2 {{fine}}", "line 2: the comment that starts here is not closed"),
        (f"{PUR}a1-a2 (b1-b2\n{PUR})", "line 2: the variation that starts here is not closed"),
        (PUR + "(" * 101 + ")" * 101, "line 2: variations may be nested at most 100 deep"),
        ("\n1. a1-a2", "line 2: the record does not say which game it is"),
        ("a1-a2\n" + PUR, "line 1: the record does not say which game it is"),
        ('\n[Variant "chess"]', "line 2: 'chess' is not a game"),
        (PUR + '[FEN "7/7 l 0"]', "line 2: a Cublino board has 7 ranks, not 2"),
        (PUR.encode("utf-16")[:-1], "line 1: the file is damaged"),
    ],
)
def test_errors_give_the_line_and_the_cause(text, message):
    with pytest.raises(RecordError) as caught:
        read(text)
    assert str(caught.value).startswith(message)


def test_games_before_an_error_are_given():
    games = read_games(io.StringIO(f"{PUR}a1-a2 *\n{PUR}a1-a7"))
    assert next(games).moves == ["a1-a2"]
    with pytest.raises(RecordError, match="line 4"):
        next(games)


def test_bad_arguments(tmp_path):
    with pytest.raises(PearwoodError, match=r"cannot open .*missing\.pgn"):
        list(read_games(tmp_path / "missing.pgn"))
    with pytest.raises(RecordError, match="a path or an open file"):
        read_games(7)
    with pytest.raises(RulesError):
        read_games(SAMPLE, rules="chess")


@pytest.mark.parametrize(
    ("tags", "comments"),
    [
        ({"two words": ""}, {}),
        ({"Round": 1}, {}),
        ({"Site": "a", "site": "b"}, {}),
        ({}, {1: ["after a move that was never played"]}),
        ({}, {0: "not a list"}),
        ({}, {0: ["é" * 3_000_000]}),
    ],
)
def test_what_could_not_be_read_back_is_not_written(tags, comments):
    game = Game("pur")
    game.tags, game.comments = tags, comments
    with pytest.raises(RecordError):
        game.record()


def test_tags_cannot_contradict_the_game():
    game = Game("pur")
    game.tags = {"variant": "nubiah", "Result": "0-1", "FEN": "x", "Termination": "cut-off"}
    game.resign("dark")
    assert game.record() == f'{PUR}[Result "1-0"]\n[Termination "resignation"]\n\n1-0\n'


class Endless:
    """A file that never ends."""

    def __init__(self, start, repeated):
        self.pieces = itertools.chain([start], itertools.repeat(repeated * (8000 // len(repeated))))

    def read(self, size):
        return next(self.pieces).encode()


@pytest.mark.parametrize(
    ("start", "repeated"),
    [("{", "x"), ('[Site "', "é"), (";", "x"), ("(", "x"), ("", " "), ("", "{a} (b) $1 !? 1. ")],
)
def test_the_size_limit(start, repeated):
    with pytest.raises(RecordError, match="at most 5 MB"):
        next(read_games(Endless(PUR + start, repeated)))


def test_the_limits_are_for_a_game_and_not_for_a_file():
    assert len(read(f"{PUR}{'(' * 100}{')' * 100} {{{'x' * 5_000_000}}} *\n" * 2)) == 2


def test_the_ply_limit():
    start = '[Variant "contra,repeat=0,stall=0"][Position "v6/7/7/7/7/7/W6 l 0"]'
    with pytest.raises(RecordError, match=r"light's move 50001, 'a1-b1': .* limit of 100,000 plies"):
        next(read_games(Endless(start, "a1-b1 a7-b7 b1-a1 b7-a7 ")))


@pytest.mark.parametrize("gap", ["\n", " "])
def test_reading_streams(gap):
    def peak(count):
        tracemalloc.start()
        games = read_games(Endless("", f'[Variant "pur"]{gap}a1-a2 {{{"x" * 2000}}} *{gap}'))
        assert sum(len(game.moves) for game in itertools.islice(games, count)) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(1000) < 1.5 * peak(100)
