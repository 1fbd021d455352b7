"""The text board, the SVG and the sentence that says how a game stands."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest

from pearwood import Game

SVG = "{http://www.w3.org/2000/svg}"


def played(rules, moves="", position=None):
    game = Game(rules, position)
    for move in moves.split():
        game.play(move)
    return game


def test_the_nubiah_board():
    assert str(played("nubiah", "6@a2 5@b5 0@d1")).splitlines() == [
        "           v       v",
        " 5     #  [5]  #   .   #        lane    light  dark   dark needs",
        " 4  >  .   .   .   .   .  <     rank 4      0     0   any tile",
        " 3     #   .   #   .   #",
        " 2  > (6)  .   .   .   .  <     rank 2      6     0   7 (closed)",
        " 1     #   .   #  (0)  #        file b      0     5   any tile",
        "           ^      *^*           file d      0     0   1 or more",
        "       a   b   c   d   e",
        "",
        " light holds (0) (0) (1) (2) (3) (4) (5)",
        " dark holds  [0] [0] [0] [1] [2] [3] [4] [6]",
        "",
        "Dark to move.",
    ]


def test_the_cublino_board_shows_faces_and_the_last_move():
    assert str(played("pur", "a1-a2")).splitlines()[10:15] == [
        " 2  5(3)2    .      .      .      .      .      .",
        "     *1*",
        " 1    *    5(6)2  5(6)2  5(6)2  5(6)2  5(6)2  5(6)2  dark's goal: score 0",
        "             3      3      3      3      3      3",
        "      a      b      c      d      e      f      g",
    ]


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            played("contra", "g6-g7", "7/6W/7/7/7/v6/7 l 0"),
            "Light wins (1-0). Light has reached the far side.",
        ),
        (
            played("pur", "a6-a7", "1WWWWWW/W6/7/7/7/vvvvvv1/6v l 0"),
            "Light wins (1-0). One side has all seven dice across. Light scores 39 and dark 6.",
        ),
        (
            played("pur,stall=1", "a2-b2", "vvvvvvv/7/7/7/7/W6/1WWWWWW l 0"),
            "Light wins (1-0). Too many moves have gone by without progress. Each die still at home gives "
            "the other side 6: light 0 + 42 = 42, dark 0 + 36 = 36.",
        ),
        (
            played("contra", "", "v6/7/7/7/7/7/W6 d 37"),
            "Dark to move. Without progress, the game ends within 2 moves. It is then a draw.",
        ),
        (
            played("contra", "a1-b1 a7-b7 b1-a1 b7-a7", "v6/7/7/7/7/7/W6 l 0"),
            "Light to move. If this position comes up once more, the game ends. It is then a draw.",
        ),
        (
            played("contra", "", "v6/7/7/7/7/7/W6 d 40"),
            "A draw (1/2-1/2). Too many moves have gone by without progress.",
        ),
    ],
)
def test_how_the_game_stands(game, sentence):
    assert str(game).splitlines()[-1] == sentence


@pytest.mark.parametrize(
    ("game", "pips"),
    [(played("nubiah", "6@a2"), 2 * 21), (played("pur", "a1-a2"), 13 * 6 + 3), (played("contra"), 14 * 6)],
)
def test_the_svg_is_well_formed_and_has_every_pip(game, pips):
    picture = ElementTree.fromstring(game._repr_svg_())
    assert len(picture.findall(f"{SVG}circle")) == pips
    assert picture.find(f"{SVG}title").text.endswith(str(game.position))


def test_the_library_loads_no_front_end():
    script = "import sys, pearwood; g = pearwood.Game('pur'); str(g), g.record(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"babel", "rich", "typer", "numpy", "fastapi", "PIL", "resvg_py"} & set(loaded.stdout.split())
