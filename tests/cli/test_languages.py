"""The terminal in other languages, and what programs read there staying as it is."""

import os
import re
import subprocess
import sys

import pytest

from pearwood import read_games
from tests.languages import PSEUDO, english_words

from .test_terminal import COMMAND, SAMPLE, TWO_PEOPLE

pytestmark = pytest.mark.usefixtures("run")
RACE = "7/7/7/W5v/7/7/7 l 0"
THROWN = f'[Variant "contra"] [Position "{RACE}"] a4-a5 g4-g3 a5-b5 g3-g2 b5-b6 g2-g1'
LIBRARY = """import pickle, pearwood
game = pearwood.Game("nubiah")
game.play("6@a2")
try:
    game.play("5@e2")
except pearwood.PearwoodError as error:
    print(game, error, repr(error), error.args, repr(pickle.loads(pickle.dumps(error))), sep="\\n")"""


def output(*command, typed="", **variables):
    environment = os.environ | {"LANGUAGE": "", "LC_ALL": "", "PYTHONIOENCODING": "utf-8", **variables}
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=environment)
    return done.stdout + done.stderr


def test_german_words_work_beside_the_english_ones(run):
    typed = "hilfe,6a2,5e2,ZURÜCK,5a2,zuru\u0308ck,4a2,zurueck,3a2,undo,2a2,tip,regeln,speichern p.pgn,ende"
    typed = typed.replace(",", "\n")
    screen = " ".join(run("--lang", "de", "play", "nubiah", *TWO_PEOPLE, typed=typed).out.split())
    for words in (
        "Nubiah: Mensch (Hell) gegen Mensch (Dunkel)",
        "zurück nimmt deinen letzten Zug zurück",
        "Bahn 2: Du hättest 0 + 5 = 5, Hell hat 6",
        "Dunkel braucht",
        "Meinst du tipp?",
        "Du hast drei leere Steine",
    ):
        assert words in screen
    (game,) = read_games("p.pgn")
    assert (screen.count("Zurückgenommen"), game.moves, game.tags["Light"]) == (4, ["2@a2"], "human")
    assert "Light to move" in run("play", "nubiah").out  # the choice ended with its command


def test_numbers_keep_their_no_break_spaces_and_control_characters_are_still_escaped(run):
    printed = run("--lang", "de", "analyse", "pur", "--nodes", "5000").out
    assert re.search(r"Hell \d\d\u00a0%  [a-g]1-", printed) and re.search(r", \d\.\d{3} Stellungen", printed)
    printed = run("--lang", "de", "replay", "-", "--moves", typed='[Variant "pur"] d1-d2 {a\x9bb\u202ec}').out
    assert "{a\\x9bb\\u202ec}" in printed


def test_errors_are_in_the_language_and_an_unknown_one_is_refused(run):
    ran = run("--lang", "de_AT", "replay", "-", typed='[Variant "pur"]\n1. d1-d3')
    assert (
        ran.err == "pearwood: Zeile 2: Zug 1 von Hell, 'd1-d3': Auf d2 steht kein Würfel zum Überspringen\n"
    )
    assert "diesen Ordner gibt es nicht" in run("--lang", "de", "replay", "none.pgn").err
    ran = run("--lang", "tlh", "play", "pur")
    assert (ran.status, "there is no language 'tlh'; choose from en, de" in ran.err) == (2, True)


def test_the_locale_chooses_and_the_option_overrules_it():
    command = "replay", SAMPLE, "--brief"
    assert "Partie 3: contra, 1 Zug, 0-1 (Ziel erreicht)" in output(*COMMAND, *command, LANG="de_AT.UTF-8")
    assert "Game 3: contra, 1 move, 0-1 (goal)" in output(
        *COMMAND, "--lang", "en", *command, LANG="de_AT.UTF-8"
    )


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("replay - --json", THROWN),
        ("review - --json", THROWN),
        ("puzzles pur --json", ""),
        ("perft pur,stall=x 1", ""),
        ("arena pur random level9 --games 2", ""),
        ("play --help", ""),
    ],
)
def test_programs_and_programmers_read_the_same_in_german(run, command, typed):
    english, german = (run("--lang", code, *command.split(), typed=typed) for code in ("en", "de"))
    assert english == german and english.out + english.err


def test_a_reviews_json_keeps_its_english_and_its_plies(run):
    printed = run("--lang", "de", "review", "-", "--json", typed=THROWN).out
    assert '"reason": "forces a win in 3; it threatens to win with a6-a7"' in printed
    assert '"text": "dark wins in 3"' in printed


def test_the_library_and_ugi_ignore_the_locale():
    cause = "rank 2: your 0 + 5 = 5 is not more than light's 6"
    printed = output(sys.executable, "-c", LIBRARY, LANG="de_DE.UTF-8").splitlines()
    shown = f"IllegalMoveError({cause!r})"
    assert printed[-5:] == ["Dark to move.", cause, shown, repr((cause,)), shown]
    typed = "position startpos moves 6@a2 5@e2\nquit\n"
    assert cause in output(*COMMAND, "ugi", "nubiah", typed=typed, LANG="de_DE.UTF-8")


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("play nubiah --save g", "?\n6a2\n9a2\n6a2\nu\nq"),
        ("play pur --dark random --save g", "a1-b2\nxyzzy\nd1-d2\nresign\nq"),
        (f"play|contra|--position|{RACE}|--save|g", "rules\nhint\nboard\nmoves\na4-a5\nsave\nq"),
        ("replay - --moves", '[Variant "contra"] [Position "v6/7/7/2Wa3/7/3W3/7 l 0"] d2-d3 1-0'),
        ("review -", THROWN),
        (f"analyse|contra|--position|{RACE}|--depth|6", ""),
        (f"solve|contra|--position|{RACE}", ""),
    ],
)
def test_no_english_is_left_in_a_pseudo_language(catalogues, tmp_path, command, typed):
    arguments = command.split("|" if "|" in command else None)
    printed = output(*COMMAND, "--lang", PSEUDO, *arguments, typed=typed, PEARWOOD_CATALOGUES=str(catalogues))
    ours = printed.replace(os.path.realpath(tmp_path), "").replace("pearwood play --resume", "")
    assert not ours.isascii()
    assert english_words(ours) - english_words(f"{command} {typed} pearwood") == set()
