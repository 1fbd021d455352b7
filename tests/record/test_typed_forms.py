"""Text is read as the game that its writer meant, or refused with its line: never as another in silence."""

import json
from pathlib import Path

import pytest

from pearwood import RecordError
from tests.record.reading import read, summary

CASES = (Path(__file__).parents[1] / "cases" / "records.jsonl").read_text(encoding="utf-8").splitlines()
# Either player could make any of these moves, so the rules catch no misreading.
FOUR = "6@a2 5@b5 0@d1 6@e4"
TWO = "6@a2 5@b5"
NUBIAH = '[Variant "nubiah"]\n'
NAMED = '[Light "Ana"]\n[Dark "Ben Bo"]\n'


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: case["form"])
def test_the_shared_cases(case):
    errors = []
    games, warned = read(case["text"], case["rules"], on_error=errors.append)
    if errors:
        assert ([error.line for error in errors], games) == ([case["error_line"]], [])
        return
    assert warned == ([case["warning_line"]] if "warning_line" in case else [])
    assert [
        {
            "rules": str(game.rules),
            "moves": game.moves,
            "result": game.outcome.result if game.outcome else "*",
            "reason": game.outcome and game.outcome.reason,
        }
        for game in games
    ] == case["games"]


@pytest.mark.parametrize(
    "text",
    [
        # separators
        "6@a2;5@b5;0@d1;6@e4",
        "6@a2; 5@b5; 0@d1; 6@e4;",
        "6@a2 ; 5@b5\n0@d1 ; 6@e4",
        "1;6@a2;5@b5;;\n;;;;\n2;0@d1;6@e4;;\n3;;;;\n4;;;;",
        ";6@a2;5@b5\n;0@d1;6@e4\n",
        ";1;6@a2;5@b5\n;2;0@d1;6@e4\n",
        '"1";"6@a2";"5@b5"\r\n"2";"0@d1";"6@e4"\r\n',
        '"1.","6 a2","5 b5"\n"2.","0 d1","6 e4"',
        "sep=;\nZug;Hell;Dunkel\n1;6@a2;5@b5\n2;0@d1;6@e4",
        "Nr.;Hell;Dunkel;Kommentar\n1;6@a2;5@b5;4@b5 war besser\n2;0@d1;6@e4;gut",
        "1;6@a2;gut\n2;5@b5;\n3;0@d1;na ja\n4;6@e4;",
        "1;6@a2!;5@b5 {a;b}\n2;0@d1 (1@d1);6@e4;*",
        '"[Variant ""nubiah""]";;\n;;\n1.;6@a2;5@b5\n2.;0@d1;6@e4\n',
        f"{NUBIAH};6@a2;5@b5\n;0@d1;6@e4",
        "| Move | Light | Dark |\n|---|:---:|---|\n| 1 | 6@a2 | 5@b5 |\n| 2 | 0@d1 | 6@e4 |",
        "+---+---+\n| 1 | 6@a2 | 5@b5 |\n+---+---+\n| 2 | 0@d1 | 6@e4 |\n+---+---+",
        "1\t6 a2\t5 b5\n2\t0 d1\t6 e4\n3\t\t\n4\n",
        "6@a2-5@b5\n0@d1 – 6@e4",
        "1. 6@a2 / 5@b5, 2. 0@d1/6@e4.",
        "1 - 6@a2 - 5@b5\n2 - 0@d1 - 6@e4",
        "1. 6@a2 5@b5; 2. 0@d1 6@e4 ; a quiet start",
        "1. 6@a2 5@b5 ; see 4@b5; or 3@b5 first\n2. 0@d1 6@e4 ; 12",
        "; note\n1. 6@a2 5@b5; 5@b5 again is impossible\n2. 0@d1 6@e4",
        "1.0,6@a2,5@b5\n2.0,0@d1,6@e4",
        # headers
        f"{NUBIAH}\nZug  Hell  Dunkel\n----------------\n1  6@a2  5@b5\n2  0@d1  6@e4",
        f"{NUBIAH}#,Ana,Ben\n1,6@a2,5@b5\n2,0@d1,6@e4",
        "Ana;Ben\n6@a2;5@b5\n0@d1;6@e4",
        ";Weiß;Schwarz\n1;6@a2;5@b5\n2;0@d1;6@e4",
        "No.,White,Black\n1,6@a2,5@b5\nNo.,White,Black\n2,0@d1,6@e4",
        # e-mail
        f"Hallo,\n\nAm 3.10.2026 um 14:01 schrieb Ana <ana.2@example.org>:\n> {NUBIAH}>\n> 1. {FOUR} *\n",
        "On Monday, Ben wrote:\n> Am Sonntag schrieb Ana:\n> > 1. 6@a2 5@b5\n> 2. 0@d1\n2... 6@e4\n",
        f">> 1. {FOUR}\n\nDanke, das war schön!\n",
        f"1. {FOUR}\n\n-- \nAna Alt, Hauptstr. 1, Tel. 0171-1\nhttps://example.org/a1-b2\n",
        f"1. {FOUR}\n\nViele Grüße\nAna\n\nVon meinem iPhone gesendet",
        # text around
        f"Vereinsabend, 3. Oktober 2026\nRaum B2\n\n1. {FOUR}",
        f"1. Runde\n1. {FOUR}",
        f"Hier ist unsere Partie: 1. {FOUR}",
        f"Our moves: {FOUR}",
        f"```pgn\n1. {FOUR}\n```",
        f"**1. {FOUR}**",
        f"{FOUR} *\n\n***\nThe end (for now)\n" + "A long disclaimer. " * 1000,
        "A long preface.\n" * 1000 + FOUR,
        f"Variant: nubiah\n{FOUR}",
        # bullets and numbers
        "- 6@a2\n- 5@b5\n- 0@d1\n- 6@e4",
        "• 1. 6@a2 5@b5\n• 2. 0@d1 6@e4",
        "* 1. 6@a2 5@b5\n* 2. 0@d1 6@e4\n*",
        "17. 6@a2 5@b5 18. 0@d1 6@e4",
        "17 6@a2 5@b5\n18 0@d1 6@e4",
        "0. 6@a2 5@b5\n\n1. 0@d1 6@e4",
        "5. 6@a2 6. 5@b5 7. 0@d1 8. 6@e4",
        "1. 6@a2\n\n1... 5@b5\n\n2. 0@d1\n\n2. ... 6@e4",
        "1. 6@a2 1. 5@b5 2. 0@d1 2. 6@e4 3.",
        "(1) 6@a2 5@b5 (2) 0@d1 6@e4",
        "Zug 1: 6@a2 5@b5\nZug 2: 0@d1 6@e4",
        "1. 6@a2 5@b5 (1-0) 2. 0@d1 (Remis) 6@e4",
    ],
)
def test_forms_of_one_game(text):
    games, warned = read(text, "nubiah")
    assert (summary(games), warned) == (FOUR, [])


@pytest.mark.parametrize(
    "text",
    [
        "d1-d2 - d7-d6 - b1-d1-d3",
        "d1 - d2 - d7 - d6 - b1 - d1 - d3",
        "d1xd2 d7 x d6 b1×d1×d3",
        "d1:d2+ d7->d6 b1-d3x",
        "d1-d2;d7-d6 - b1-d1 - d3",
        "1. d1-d2\n\n1. d7-d6\n\n2. b1-d3",
        '[FEN "startpos"]\n1. d1-d2+- d7-d6-+ 2. b1-d3=',
    ],
)
def test_forms_of_paths(text):
    games, warned = read(text, "pur")
    assert (summary(games), warned) == ("d1-d2 d7-d6 b1-d1-d3", [])


@pytest.mark.parametrize(
    "between",
    [
        "\n\n",
        "\n\nPartie 2\n",
        "\n\n2. Partie\n\n",
        "\n-----\n",
        "\n\n# Game two\n",
        "\nZug Hell Dunkel\n",
        "\n;;\n",
    ],
)
@pytest.mark.parametrize("row", ["1. {} {}", "1;{};{}", "> 1. {} {}", "* 1. {} {}"])
def test_the_numbers_start_again(between, row):
    games, warned = read(row.format("6@a2", "5@b5") + between + row.format("0@d1", "6@e4"), "nubiah")
    assert (summary(games), warned) == ("6@a2 5@b5 / 0@d1 6@e4", [])


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        *(
            (f"{TWO} {end}", "1-0 (resignation)")
            for end in ("[1-0]", "(1:0)", "1-0.", "Hell gewinnt.", "(Weiß siegt)")
        ),
        *(
            (f"{TWO}\n{end}", "1/2-1/2 (agreement)")
            for end in ("Remis", "unentschieden!", "Draw agreed", "(½-½)")
        ),
        (f"{TWO}\nErgebnis: 0:1\n\nTschüs", "0-1 (resignation)"),
        (f"{TWO} 2. Aufgabe", "0-1 (resignation)"),
        (f"{TWO} resigns\n1-0", "1-0 (resignation)"),
        (f"{TWO} Dunkel gibt auf", "1-0 (resignation)"),
        (f"{TWO} [Dunkel gewinnt]", "0-1 (resignation)"),
        (f"{TWO} Black wins on time", "0-1 (time)"),
        (f"{TWO} 1-0 (Zeit)", "1-0 (time)"),
        (f"{TWO} (1-0) 0-1", "0-1 (resignation)"),
        ("1;6@a2;5@b5\n2;Aufgabe;", "0-1 (resignation)"),
        ("1;6@a2;5@b5;1-0", "1-0 (resignation)"),
        (f"{NAMED}{TWO}\nBen Bo hat gewonnen", "0-1 (resignation)"),
        (f"{NAMED}{TWO}\nSieg für Ana", "1-0 (resignation)"),
        (f'{TWO}\n[Result "1-0"]\n[Termination "time"]\n', "1-0 (time)"),
        (f'[Result "1-0"]\n{TWO}\n\nDanke fürs Spiel', "1-0 (resignation)"),
        (f'[Result "Hell gewinnt"]\n{TWO}', "1-0 (resignation)"),
        (f'[Result "Remis"]\n[Termination "Einigung"]\n{TWO}', "1/2-1/2 (agreement)"),
        (f'[Termination "Dunkel gibt auf"]\n{TWO}', "1-0 (resignation)"),
        (f'[Termination "Zeitüberschreitung"]\n{TWO} 0-1', "0-1 (time)"),
        *(
            (f'[Termination "{said}"]\n{TWO} 1-0', f"1-0 ({reason})")
            for said, reason in {
                "abandoned": "forfeit",
                "adjudication": "adjudication",
                "death": "forfeit",
                "emergency": "forfeit",
                "normal": "resignation",
                "rules infraction": "forfeit",
                "time forfeit": "time",
                "unterminated": "adjudication",
                "Aufgabe": "resignation",
                "Timo won by resignation": "resignation",
            }.items()
        ),
        (f'[Adjudicated "Illegal move"]\n{TWO} 1-0', "1-0 (forfeit)"),
        (f'[Adjudicated "Game length"]\n{TWO} 1/2-1/2', "1/2-1/2 (adjudication)"),
    ],
)
def test_results(text, outcome):
    games, warned = read(text, "nubiah")
    assert (summary(games), warned) == (f"{TWO} {outcome}", [])


def test_a_number_before_a_blank_is_no_result():
    assert summary(read("1: 0 d1 5 b5", "nubiah")[0]) == "0@d1 5@b5"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1. 6@a2 5@b5\n3. 0@d1 6@e4", 2),
        ("1. 6@a2 5@b5\n3. 0@d1 6@e4\n4. 1@d5", 2),
        ("1. 6@a2\n2. 0@d1 5@e4", 2),
        ("1. 6@a2\n2. 5@b5\n4. 0@d1\n5. 6@e4", 3),
        ("1;6@a2;5@b5\n2;0@d1;\n3;6@e4;1@d5", 3),
        ("1 6@a2 5@b5\n5 0@d1", 2),
        ("1. 6@a2 5@b5\n2... 0@d1", 2),
        ("1. 6@a2 5@b5\n1. 0@d1 6@e4", 2),
        ("6@a2;5@b5\n0@d1;\n6@e4;1@d5", 3),
        ("6@a2,5@b5\n,0@d1\n6@e4,1@d5", 3),
        ("6@a2;5@b5\n0@d1;weiß nicht", 2),
        ("6 5@b5", 1),
        ("1. 6@a2 ; 5@e2\n0@d1", 1),
        ("1. 6@a2 5@b5; 2. 0@d1 oops", 1),
        ("1. 6@a2 5@b5 ; 1... 4@b1", 1),
        ("6@a2 * 5@b5", 1),
        ("6@a2;Remis", 1),
        ("Zug;Hell;Dunkel\n1;6@a2;\n2;0@d1;", 3),
        ("6@a2 5@b5 (1-0)\n0@d1 6@e4 (0-1)", 2),
        ("1. 6@a2 5@b5 1-0\n2. 0@d1 6@e4", 2),
        ("2. 0@d1 6@e4\n\nAm Montag schrieb Ana:\n> 1. 6@a2 5@b5", 4),
        (f"6@a2 5@b5\nAna gewinnt\n{NUBIAH}0@d1", 2),
        (f'Light "Ana"]\n{NUBIAH}0@d1', 1),
    ],
)
def test_doubts_are_told(text, line):
    assert read(text, "nubiah")[1] == [line]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6@a2;5@e2\n0@d1;6@e4", "line 1: dark's move 1, '5@e2'"),
        ("6@a2;5@b5\n0@d1;6@e", "line 2: dark's move 2, '6@e'"),
        ("1;6@a2;5@e2", "line 1: dark's move 1, '5@e2'"),
        ("1;oops;5@b5", "line 1: light's move 1, 'oops'"),
        ("1;6@a2;5@b5\n2;0@d1;6@e4 gut", "line 2: light's move 3, 'gut'"),
        (";Dunkel;Hell\n;5@b5;6@a2", "line 1: light moves first"),
        ("Dunkel;Hell\n5@b5;6@a2", "line 1: light moves first"),
        (f"{NUBIAH}Zug Dunkel Hell\n1 5@b5 6@a2", "line 2: light moves first"),
        ("Hell Dunkel\n6@a2 5@b5\n\nHell Dunkel\n0@d1 6@e4", "line 4: light's move 2, 'Hell Dunkel'"),
        ("6@a2 5@b5\n-----\n0@d1 6@e4", "line 2: light's move 2, '-----'"),
        ("Title\n1. lost lost\n2. 0@d1 6@e4", "line 2: light's move 1, 'lost'"),
        ("G@a2\n5@b5", "line 1: light's move 1, 'G@a2'"),
        ("a2 b5\n0@d1", "line 1: light's move 1, 'a2'"),
        (f"6@a2\nS@b5\n{NUBIAH}", "line 2: dark's move 1, 'S@b5'"),
        ("6@a2 [guter Zug] 5@b5", "line 1: dark's move 1, '[guter'"),
        ("6@a2 Remis\n5@b5", "line 1: dark's move 1, 'Remis'"),
        ("6@a2 *\nBesser war 5@b5", "line 2: light's move 1, 'Besser'"),
        ("Only words", "line 1: light's move 1, 'Only'"),
        ("6@a2 1-0 Dunkel gewinnt", "line 1: the record gives two results, 1-0 and 0-1"),
        ('[Termination "Hell gibt auf"]\n6@a2 1-0', "line 1: the record gives two results"),
        ('Variant "nubiah,stall=0"]\n[Light "Ana"]\n6@a2', "line 1: cannot read 'Variant"),
        ('{Variant "pur"}\n6@a2', "line 1: cannot read '{Variant"),
        ("Variante: pur\n6@a2", "line 1: cannot read 'Variante: pur' as a tag"),
        ('(Position "#.#.#/...../#.#.#/...../#.#.# d 0")\n6@a2', "line 1: cannot read '(Position"),
        (f'{NUBIAH}[]\n[Light "Ana"]\n6@a2', "line 2: cannot read '[]' as a tag"),
        (f'{NUBIAH}a note\n[Light "Ana"]\n6@a2', "line 2: cannot read 'a note' as a tag"),
        (f"{NUBIAH}[Site]\n\n1. 6@a2", "line 2: cannot read '[Site]' as a tag"),
        ('[Light "Ana" [Variant "pur"]\n6@a2', "line 1: the tag 'Light' does not end"),
    ],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(RecordError) as caught:
        read(text, "nubiah")
    assert str(caught.value).startswith(message)
