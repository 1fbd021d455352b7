"""The Backup dialog."""

import json
import re

import pytest
from playwright.sync_api import expect

from pearwood import Game
from pearwood.web.middleware import RESTORE_BYTES
from tests.service.test_backup import FROZEN

from ..samples import MARKUP

SAMPLE = json.loads(FROZEN.read_bytes())
STORED = "(name) => JSON.parse(localStorage.getItem(`pearwood.${name}`))"
STORE = "([name, value]) => localStorage.setItem(`pearwood.${name}`, JSON.stringify(value))"


def open_backup(visitor):
    visitor.open("/")
    visitor.press(visitor.button("Backup"))
    return visitor.dialog.get_by_role("status")


def restore(visitor, content):
    file = content if isinstance(content, bytes) else json.dumps(content).encode()
    visitor.page.get_by_label("A backup file").set_input_files(
        {"name": "b.json", "mimeType": "", "buffer": file}
    )
    visitor.answer("Restore")


@pytest.mark.parametrize(
    "back_ends",
    [
        ("server", "server"),
        pytest.param(("static_host", "server"), marks=pytest.mark.slow),
        pytest.param(("server", "static_host"), marks=pytest.mark.slow),
    ],
    ids=" to ".join,
)
def test_games_and_progress_go_from_one_browser_to_another(request, back_ends, visit):
    source, target = map(request.getfixturevalue, back_ends)
    first, second = visit(source), visit(target, device="touch")
    report = open_backup(first)
    restore(first, FROZEN.read_bytes())
    expect(report).to_have_text(
        "Restored 5 games. Added 2 lessons to your progress. Added 2 puzzles to your progress."
    )
    first.answer("Close")
    first.press(first.page.locator(".game-link").first)
    game = Game("contra")
    for move in ("d1-d2", "d7-d6"):
        game.play(move)
    first.play(game, "a1-a2")
    expect(first.status).to_contain_text("Dark to move")

    report = open_backup(first)
    expect(first.page.locator(".game-link").first).to_contain_text("Dark to move")
    with first.page.expect_download() as download:
        first.answer("Save a backup")
    name = download.value.suggested_filename
    assert re.fullmatch(r"pearwood-backup-\d{4}-\d\d-\d\d\.json", name)
    expect(report).to_have_text(f"Saved 5 games and your progress as {name}.")
    file = download.value.path().read_bytes()
    assert json.loads(file)["progress"] == SAMPLE["progress"]

    report = open_backup(second)
    restore(second, FROZEN.read_bytes())
    expect(report).to_contain_text("Restored 5 games.")
    restore(second, file)
    expect(report).to_have_text("Brought 1 game up to date. You already had 4 games.")
    second.answer("Close")
    expect(second.page.locator(".game-link")).to_have_text(
        first.page.locator(".game-link").all_text_contents()
    )
    second.press(second.page.locator(".game-link").first)
    second.sees(game.position)


def test_progress_is_merged_and_bad_files_are_explained(server, visit, axe):
    visitor = visit(server, viewport={"width": 320, "height": 568})
    page, report = visitor.page, open_backup(visitor)
    for content, message in [
        (b"", "That file is empty."),
        (b'[Variant "pur"] *', "For a game’s record, use Import."),
        (FROZEN.read_bytes()[:-40], "damaged or incomplete"),
        (SAMPLE | {"version": 2}, "later version"),
    ]:
        restore(visitor, content)
        expect(report).to_contain_text(message)

    page.evaluate(STORE, ["puzzles.pur", {"a": "solved", "b": "missed", "c": "missed"}])
    page.evaluate(STORE, ["lessons.pur", ["Jump"]])
    progress = {
        "lessons": {"pur": ["Tip a die"], "contra": [7], "chess": ["Castle"]},
        "puzzles": {"pur": {"a": "missed", "b": "solved", "d": "missed"}},
        "name": {"pur": "Eve"},
    }
    good = SAMPLE["games"][0]
    games = [good | {"record": f'[Variant "{MARKUP}"] *'}, good | {"record": "DEEP"}, good]
    text = json.dumps(SAMPLE | {"games": games, "progress": progress})
    restore(visitor, text.replace('"DEEP"', "[" * 20_000 + "]" * 20_000).encode("utf-8-sig"))
    expect(report.locator("p")).to_contain_text(
        [
            "Restored 1 game. Added 1 lesson to your progress. Added 2 puzzles",
            "<img src=x",
            "Game 2 of the file",
            "cannot be read",
        ]
    )
    assert page.evaluate(STORED, "puzzles.pur") == {
        "a": "solved",
        "b": "solved",
        "c": "missed",
        "d": "missed",
    }
    assert page.evaluate(STORED, "lessons.pur") == ["Jump", "Tip a die"]
    assert page.evaluate("Object.keys(localStorage).sort()") == [
        "pearwood.lessons.pur",
        "pearwood.puzzles.pur",
    ]
    assert visitor.layout_faults(may_scroll=True) == []
    visitor.check_accessibility(axe)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full'); }; }")
    restore(visitor, SAMPLE | {"games": []})
    expect(report).to_have_text("This browser would not store your progress in lessons and puzzles.")


@pytest.mark.slow
def test_a_restore_goes_on_after_a_lost_answer_and_past_a_game_that_is_too_large(server, visit):
    visitor = visit(server, device="touch")
    report = open_backup(visitor)
    games = [SAMPLE["games"][0] | {"id": f"{number:012}"} for number in range(30)]
    games[26] = games[26] | {"record": " " * RESTORE_BYTES}
    visitor.lose("**/app/restore", how="answer")
    restore(visitor, SAMPLE | {"games": games})
    expect(report).to_contain_text("Stopped after 0 of 30 games.")
    visitor.double_tap(visitor.button("Restore"))
    expect(report.locator("p")).to_have_text(
        [
            "Restored 4 games. You already had 25 games.",
            "Game 27 of the file was left out: it is too large for this server.",
        ]
    )
