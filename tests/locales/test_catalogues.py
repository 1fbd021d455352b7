"""Every catalogue is whole and fits the source, and the check says so when one does not."""

import ast
import re

import pytest

from pearwood import PearwoodError
from pearwood.locales.catalogue import Catalogue
from pearwood.locales.choice import FOLDER, language
from pearwood.messages import PLACEHOLDER, joined, msg, nmsg, pmsg
from tools import catalogues as tool

PACKAGE = FOLDER.parent
SOURCE = """
msg("{Player} wins.", player=1)
nmsg("{count} die on {square}", "{count} dice on {square}", 2, square=1)
"""
SOUND = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "{Player} wins."
msgstr "Es gewinnt {player}."

msgid "{count} die on {square}"
msgid_plural "{count} dice on {square}"
msgstr[0] "ein Würfel auf {square}"
msgstr[1] "{count} Würfel auf {square}"

msgctxt "offer"
msgid "Draw"
msgstr "Remis"
"""


@pytest.fixture
def project(tmp_path):
    """Gives the problems of a catalogue, in a project of three messages."""
    (tmp_path / "src/pearwood").mkdir(parents=True)
    (tmp_path / "src/pearwood/a.py").write_text(SOURCE)
    (tmp_path / "src/pearwood/a.js").write_text('h("p", {}, `${tp("offer", "Draw")}!`);')

    def problems(text):
        (tmp_path / "de.po").write_text(text, "utf-8")
        return list(tool.problems(tmp_path / "de.po", tool.template(tmp_path)))

    return problems


def test_every_catalogue_is_whole_and_current():
    assert (FOLDER / "de.po").exists()
    assert tool.main(["--check"]) is None


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('msgid "{Player} wins."\nmsgstr "Es gewinnt {player}."', "", "is missing"),
        ("Es gewinnt {player}.", "", "is missing"),
        ('msgstr[1] "{count} Würfel auf {square}"', "", "is missing"),
        ("{count} dice", "{count} dies", "is missing"),
        ('msgid "{Player}', '#, fuzzy\nmsgid "{Player}', "is stale"),
        ("msgctxt", 'msgid "Gone"\nmsgstr "Weg"\n\nmsgctxt', "no longer in the source"),
        ("{player}.", "jemand.", "other values"),
        ("{player}.", "{spieler}.", "other values"),
        ("{player}.", "{player:,}.", "other values"),
        ("{player}.", "{player}}.", "other values"),
        ("ein Würfel auf {square}", "ein Würfel", "other values"),
        ("{count} Würfel", "viele Würfel", "other values"),
    ],
)
def test_the_check_finds_each_kind_of_fault(project, old, new, problem):
    assert project(SOUND) == []
    (found,) = project(SOUND.replace(old, new))
    assert problem in found


def test_changed_english_keeps_its_translation_as_stale(project, tmp_path):
    project(SOUND)
    (tmp_path / "src/pearwood/a.py").write_text(SOURCE.replace("wins.", "wins!"))
    tool.update(tmp_path / "de.po", tool.template(tmp_path))
    text = (tmp_path / "de.po").read_text("utf-8")
    assert "Es gewinnt" in text
    assert ["is stale" in problem for problem in project(text)] == [True]


def test_a_new_language_starts_as_one_file_with_its_own_plural_forms(project, tmp_path):
    path = tmp_path / "pl.po"
    tool.update(path, tool.template(tmp_path))
    assert len(list(tool.problems(path, tool.template(tmp_path)))) == 3
    path.write_text(
        re.sub(r'(msgstr\[(\d)]) ""', r'\1 "\2: {count} {square}"', path.read_text("utf-8")), "utf-8"
    )
    polish, counts = Catalogue("pl", path), (1, 2, 5, 12, 22, 101, 112, 1022)
    dice = [
        nmsg("{count} die on {square}", "{count} dice on {square}", count, square="a1") for count in counts
    ]
    assert (polish.name, "".join(polish.render(one)[0] for one in dice)) == ("Polski", "01221221")
    assert polish.render(msg("{Player} wins.", player="light")) == "Light wins."


@pytest.mark.parametrize("call", ["msg(text)", 'msg(f"{x} wins")', 'msg("{a}", a=msg(b))'])
def test_a_message_that_cannot_be_found_stops_the_check(project, tmp_path, call):
    (tmp_path / "src/pearwood/b.py").write_text(call)
    with pytest.raises(tool.ExtractionError, match=r"b\.py"):
        project(SOUND)


def test_a_faulty_translation_falls_back_to_english_and_a_broken_file_is_refused(tmp_path):
    path = tmp_path / "de.po"
    path.write_text(SOUND.replace("{player}.", "{spieler}."), "utf-8-sig")
    german = Catalogue("de", path)
    assert (
        german.render(joined(" ", [msg("{Player} wins.", player="dark"), pmsg("offer", "Draw")]))
        == "Dark wins. Remis"
    )
    for code, content in ("de", b"msgid nonsense\nwords"), ("de", b"\xff\xfe"), ("nothing", SOUND.encode()):
        path.write_bytes(content)
        with pytest.raises(PearwoodError, match="cannot read the catalogue"):
            Catalogue(code, path)


def test_numbers_follow_the_language_and_values_stay_text():
    german = language("de")
    effort = msg("depth {depth}, {nodes:,} nodes in {seconds:.2f} s", depth=1200, nodes=1234567, seconds=0.5)
    assert german.render(effort) == "Tiefe 1200, 1.234.567 Stellungen in 0,50 s"
    assert str(effort) == "depth 1200, 1,234,567 nodes in 0.50 s"
    assert german.render(msg("{player} {chance:.0%}", player="x", chance=0.57)) == "x 57\xa0%"
    assert german.render(msg("{light} against {dark}", light="{dark}", dark="light")) == "{dark} gegen light"


def calls():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                yield path.relative_to(PACKAGE).as_posix(), ast.unparse(node.func), node


def test_every_message_is_given_the_values_that_it_names():
    """tsc does the same for the browser's."""
    found = [(name, call) for _, name, call in calls() if name in ("msg", "nmsg", "pmsg")]
    assert len(found) > 400
    for name, call in found:
        texts = [part.value for part in call.args[: 1 if name == "msg" else 2]]
        named = {value.lower() for value, _ in PLACEHOLDER.findall(" ".join(texts))}
        assert named - ({"count"} if name == "nmsg" else set()) == {one.arg for one in call.keywords}, texts


def test_no_refusal_that_a_player_can_meet_is_plain_text():
    for_players = re.compile(
        r"(games/.*(rules|notation|editor)|record/(?!writer)\w+|registry|rules|service/.*)\.py"
    )
    plain = [
        ast.unparse(call)
        for path, name, call in calls()
        if for_players.fullmatch(path) and re.search("(Pearwood|Move|Position|Record|Rules|File)Error$", name)
        if call.args and isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert plain == [  # only a program can pass these
        "RecordError(f'records are read from a path or an open file, not {quoted(path)}')",
        "RecordError(f'on_error is a function that takes the error, not {quoted(on_error)}')",
    ]
