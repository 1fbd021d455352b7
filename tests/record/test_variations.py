"""Marks and variations as people write them."""

import pytest

from tests.record.reading import read

DARK_IS_BLOCKED = '[Variant "contra"][Position "7/7/7/7/7/vW4W/W6 d 0"]'
NEARLY_WON = '[Variant "contra"][Position "7/6W/7/7/7/v6/7 l 0"]'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "d1-d2!? ± d7-d6?! $140 += b1-b2!!! ∞ +– =",
            "d1-d2 $5 $16 d7-d6 $6 $140 $14 b1-b2 $3 $1 $13 $18 $10",
        ),
        ("d1-d2 ({or} 1. A1A2! (b1b2) a7-a6 ; quiet\n)", "d1-d2 ( {or a1-a2 $1 ( b1-b2 ) a7-a6 {quiet )"),
        ("d1-d2 (a1-a2 - a7-a6)", "d1-d2 ( a1-a2 a7-a6 )"),
        ("d1-d2 (a1-a2 (b1-b5 (c1-c2)) a7-a6)", "d1-d2 ( a1-a2 {(b1-b5 (c1-c2)) a7-a6 )"),
        ("d1-d2 {a} (a1-a2 (b1-b2) oops) {b} (why not)", "d1-d2 {a {(a1-a2 (b1-b2) oops) {b {(why not)"),
        ("(a1-a2) d1-d2 ((b1-b2) ± c1-c2)", "{(a1-a2) d1-d2 ( {(b1-b2) {± c1-c2 )"),
        ("d1-d2 (a1-a2 2) d7-d6", "d1-d2 {(a1-a2 2) d7-d6"),
        ("> d1-d2 {two\n> lines} (a1-a2\n> a7-a6)", "d1-d2 {two\nlines ( a1-a2 a7-a6 )"),
        ("d1-d2 {two\n> lines}", "d1-d2 {two\n> lines"),
        ("d1-d2" + " $1 {} (a1-a2)" * 20, "d1-d2" + " $1" * 20 + " {" * 20 + " ( a1-a2 )" * 20),
        (NEARLY_WON + "g6-g7 (g6-f6 a2-a1) 1-0", "g6-g7 ( g6-f6 a2-a1 )"),
        (DARK_IS_BLOCKED + "g2-g3 (g2-f2)", "pass g2-g3 ( g2-f2 )"),
        (DARK_IS_BLOCKED + "pass (g2f2)", "pass ( pass g2-f2 )"),
    ],
)
def test_marks_and_variations_are_kept(text, words):
    (game,), warned = read(text, "pur")
    assert (" ".join(game.words()), warned) == (words, [])
    (copy,), _ = read(game.record())
    assert list(copy.words()) == list(game.words())


@pytest.mark.parametrize("name", ["Größe", "_a.b", "ä" * 255, "𝔸" * 255])
def test_escaped_tag_names_are_read_back(name):
    (game,), _ = read("d1-d2", "pur")
    game.tags[name] = "x"
    assert read(game.record())[0][0].tags == {name: "x"}
