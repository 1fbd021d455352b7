"""`pearwood draw`."""

import errno
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from pearwood import Game, read_games
from pearwood.drawing import svg
from pearwood.messages import ENGLISH
from pearwood.pictures import raster
from pearwood.pictures.animation import frames, palette
from pearwood.pictures.diagram import Style, diagrams
from tests.animations import check_gif

RECORDS = """[Variant "nubiah"]
1. 6@a2 5@b5 *

[Variant "pur"]
[Light "Jürgen <b>&"]
[Dark "?"]
1. d1-d2 d7-d6 2. b1-d1-d3 0-1
"""


@pytest.fixture
def draw(run):
    Path("games.pgn").write_text(RECORDS, "utf-8")

    def draw(*arguments, out="out.svg", **options):
        ran = run(*arguments, "--out", out, **options)
        assert (ran.status, ran.out) == (0, ""), ran.err
        return ElementTree.parse(out).getroot() if out.endswith("svg") else Image.open(out)

    return draw


def words(picture):
    return [text.text for text in picture.findall("{*}text")]


def filled(picture, colour):
    return [shape for shape in picture.findall("{*}polygon") if shape.get("fill") == colour]


def tip(arrow):
    """In squares from the board's top left corner."""
    return tuple(round(float(length) / 56 - 0.5, 1) for length in arrow.get("points").split()[0].split(","))


def test_a_diagram_names_the_players_the_last_move_and_the_turn_or_the_result(draw):
    assert words(draw("draw", "games.pgn"))[-4:] == ["Light", "Dark", "Light to move", "after 1… 5@b5"]
    ending = ["Jürgen <b>&", "Score: 0", "Dark", "Score: 0", "Dark wins: 0-1 (resignation)"]
    assert words(draw("draw", "games.pgn", "--game", 2))[-6:] == [*ending, "after 2. b1-d1-d3"]
    assert words(draw("draw", "games.pgn", "--game", 2, "--ply", 0))[-1] == "Light to move"
    german = draw("--lang", "de", "draw", "-", "--rules", "contra", "--no-last-move", typed="d1d2")
    assert (words(german)[-3:], filled(german, svg.MARK)) == (["Hell", "Dunkel", "Dunkel ist am Zug"], [])


@pytest.mark.parametrize(
    ("rules", "last", "idea", "tips", "side"),
    [
        ("contra", "b1b2", "g7g6", [(1.5, 6.0), (6.5, 1.6)], 7),
        ("nubiah", "6a2", "5d5", [(0, 3.5), (3.5, 0)], 5),
    ],
)
def test_arrows_point_at_their_squares_from_either_side(draw, rules, last, idea, tips, side):
    for flip, expected in ([], tips), (["--flip"], [(side - x, side - y) for x, y in tips]):
        picture = draw("draw", rules, "--moves", last, "--arrow", idea, "--arrow", idea.upper(), *flip)
        found = [tip(arrow) for colour in (svg.MARK, svg.IDEA) for arrow in filled(picture, colour)]
        assert found == [pytest.approx(point) for point in expected]


def test_a_flipped_die_shows_the_faces_that_dark_sees(draw):
    position = "v6/7/7/3W3/7/7/7 l 0"
    die = Game("contra", position).position.dice["d4"]

    def clockwise(*flip):
        picture = draw("draw", "contra", "--position", position, *flip)
        texts = [
            (float(t.get("x")) - 224, float(t.get("y")) - 228, t.text) for t in picture.findall("{*}text")
        ]
        near = {(round(x / 20), round(y / 20)): text for x, y, text in texts}
        return [int(near[side]) for side in ((0, -1), (1, 0), (0, 1), (-1, 0))]

    assert clockwise() == [die.north, die.east, die.south, die.west]
    assert clockwise("--flip") == [die.south, die.west, die.north, die.east]


def test_any_name_fits_and_leaves_the_svg_well_formed():
    names = {"light": "W" * 5000, "dark": "a\x00\x1b\ud800\uffff]]>\nb"}
    picture = diagrams(Game("contra"), 0)[0].svg(Style(names=names), ENGLISH)
    light, dark, _ = words(ElementTree.fromstring(picture.encode()))[-3:]
    assert (light, dark) == ("W" * 28 + "…", "a]]> b")


def test_a_png_has_letters_beyond_ascii_without_the_systems_fonts(draw):
    assert draw("draw", "nubiah", out="OUT.PNG").format == "PNG"

    def painted(letter):
        picture = svg.Picture("a", "1")
        picture.text(1, 1, letter, 1)
        return raster.png(picture.titled(""))

    assert len(set(map(painted, "äöüßŁğ"))) == 6  # a font that lacked them would give one box for all


@pytest.mark.parametrize("number", [1, 2])
def test_a_gif_shows_every_position_as_its_diagram_does(draw, number):
    draw("draw", "games.pgn", "--flip", "--game", number, out="game.gif")
    game = list(read_games("games.pgn"))[number - 1]
    style = Style("dark", {"light": game.tags.get("Light", "")})
    expected = list(frames(diagrams(game, 0), style, ENGLISH))
    assert [frame.milliseconds for frame in expected] == [1000] * game.ply_count + [4000]
    check_gif(Path("game.gif").read_bytes(), expected)
    assert len(palette()) <= 255  # one index stays free for transparency


def test_a_game_too_long_for_a_gif_is_refused_and_a_part_is_drawn(run, draw):
    moves = " ".join(islice(cycle(["a1-b1", "a7-b7", "b1-a1", "b7-a7"]), 1001))
    arguments = "draw", "contra,repeat=0,stall=0", "--position", "v6/7/7/7/7/7/W6 l 0", "--moves", moves
    assert "at most 1,000 plies, and this game has 1,001" in run(*arguments, "--out", "long.gif").err
    assert draw(*arguments, "--from", 998, "--ply", 999, out="part.gif").n_frames == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("games.pgn --out a.jpg", "ends in .svg, .png or .gif"),
        ("games.pgn --out nowhere/a.svg", "there is no folder"),
        ("games.pgn --out a.svg --game 3", "the file holds 2 games"),
        ("games.pgn --out a.svg --game 0", "--game"),
        ("games.pgn --out a.svg --ply 3", "there is no ply 3: the game has 2 plies"),
        ("games.pgn --out a.svg --ply -1", "--ply"),
        ("games.pgn --out a.gif --from 3", "there is no ply 3"),
        ("games.pgn --out a.svg --from 1", "--from is for a .gif"),
        ("games.pgn --out a.gif --arrow 1@a4", "--arrow is for a diagram"),
        ("games.pgn --out a.png --arrow 1@b1", "the arrow '1@b1': file b"),
        ("lost.pgn --out a.svg", "cannot open lost.pgn"),
        ("record.svg --out ./record.svg", "is the record itself"),
        ("record.svg --out folder.svg", "exists already"),
    ],
)
def test_bad_input_is_named_and_changes_no_file(run, draw, arguments, cause):
    Path("record.svg").write_text(RECORDS, "utf-8")
    Path("folder.svg").mkdir()
    ran = run("draw", *arguments.split())
    assert (ran.status, ran.err.count("\n"), cause in ran.err) == (2, 1, True), ran.err
    assert sorted(path.name for path in Path().iterdir()) == ["folder.svg", "games.pgn", "record.svg"]
    assert Path("record.svg").read_text("utf-8") == RECORDS


@pytest.mark.parametrize(
    ("fault", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "No space left on device"), 2)]
)
def test_a_picture_that_is_cut_off_leaves_the_old_one(run, monkeypatch, fault, status):
    def half_a_gif(frames):
        yield b"GIF89a"
        raise fault

    monkeypatch.setattr(raster, "gif", half_a_gif)
    Path("old.gif").write_text("old")
    assert run("draw", "pur", "--out", "old.gif").status == status
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.gif": "old"}


def test_without_the_extra_an_svg_is_drawn_and_the_rest_say_what_to_install(tmp_path):
    script = (
        "import sys; sys.modules.update(PIL=None, resvg_py=None, pymupdf_fonts=None)\n"
        "from pearwood.cli import main\n"
        "print([main(['draw', 'pur', '--out', f'a.{kind}']) for kind in ('svg', 'png', 'gif')])"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert (ran.stdout, ran.stderr.count("Install the extra pearwood[pictures]")) == ("[0, 2, 2]\n", 2)
    assert [path.name for path in tmp_path.iterdir()] == ["a.svg"]
