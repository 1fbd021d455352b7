"""Variations on the analysis board: made, changed, kept through a reload, saved, shared and imported."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood import GameNode
from pearwood.messages import pmsg

from ..samples import MARKUP
from .back_ends import variants
from .screens import LANGUAGES, LONG_NAME, Screens

EDIT = "Comment, promote or delete"
COMMENT = f"{MARKUP} }} ( \\ 100% #1 & é"


def moves_of(visitor):
    return visitor.page.locator(".moves li button")


def exported(visitor):
    visitor.press(visitor.tool("Share"))
    with visitor.page.expect_download() as download:
        visitor.answer("Export the record")
    visitor.page.keyboard.press("Escape")
    return Path(download.value.path())


def after(*moves):
    return GameNode(pearwood.Game("pur")).add_line(moves).game()


@variants("device", "touch", "mouse")
def test_two_lines_outlast_a_reload_a_link_an_export_and_an_import(site, visit, axe, device):
    visitor = visit(site, device=device)
    page, lines = visitor.page, ["d1-d2", "d7-d6", "a7-a6!?", "b1-b2"]
    visitor.open("/analysis/pur?moves=d1-d2+d7-d6&ply=1")
    game = after("d1-d2")
    visitor.try_move(game, "a7-a6")
    visitor.sees(game.position)
    visitor.press(visitor.button(EDIT))
    visitor.dialog.get_by_label("Comment").fill(COMMENT)
    visitor.press(visitor.dialog.get_by_label("Interesting"))
    visitor.check_small_phone(axe)
    page.reload()
    expect(page.locator(".remarks p, .remark").locator("visible=true")).to_have_text([COMMENT])
    visitor.try_move(game, "b1-b2")
    visitor.sees(game.position)
    page.reload()
    visitor.sees(game.position)
    expect(moves_of(visitor)).to_have_text(lines)
    visitor.check_small_phone(axe)

    record = exported(visitor)
    (read,) = pearwood.read_games(record)
    main, other = GameNode(read).next().variations
    assert (main.move, other.marks, other.comments, other.next().move) == ("d7-d6", [5], [COMMENT], "b1-b2")
    visitor.press(visitor.tool("Share"))
    link = visitor.dialog.get_by_label("Link with the moves").input_value()
    visitor.open("/")
    page.goto(link)
    visitor.sees(game.position)
    expect(moves_of(visitor)).to_have_text(lines)

    visitor.open("/")
    visitor.press(visitor.button("Import"))
    visitor.dialog.get_by_label("A record file").set_input_files(record)
    visitor.answer("Import")
    expect(moves_of(visitor)).to_have_text(lines)
    visitor.press(moves_of(visitor).nth(2))
    visitor.press(visitor.button(EDIT))
    visitor.answer("Make this the main line")
    visitor.press(visitor.tool("Save"))
    expect(visitor.tool("Saved")).to_be_disabled()
    visitor.open("/")
    expect(page.locator(".game-status")).to_have_text(["Analysis"])
    visitor.press(page.locator(".game-link"))
    expect(moves_of(visitor)).to_have_text(["d1-d2", "a7-a6!?", "d7-d6", "b1-b2"])
    visitor.sees(game.position)


def test_the_keyboard_steps_returns_promotes_comments_and_deletes(server, visit):
    visitor = visit(server)
    keys = visitor.page.keyboard
    visitor.open("/analysis/pur#tree=d1-d2+(a1-a2+a7-a6)+(b1-b2)+d7-d6")
    visitor.sees(after("d1-d2", "d7-d6").position)
    for key, line in [
        ("ArrowLeft", ["d1-d2"]),
        ("ArrowDown", ["a1-a2"]),
        ("End", ["a1-a2", "a7-a6"]),
        ("ArrowDown", ["b1-b2"]),
        ("m", ["d1-d2"]),
        ("Home", []),
        ("ArrowRight", ["d1-d2"]),
        ("ArrowDown", ["a1-a2"]),
    ]:
        keys.press(key)
        visitor.sees(after(*line).position)
    keys.press("p")
    keys.press("c")
    keys.type("simple")
    keys.press("Escape")
    expect(visitor.page.locator(".moves li:not(.variation)")).to_have_text(
        ["a1-a2", "simple", "d1-d2", "d7-d6", "b1-b2", "a7-a6"]
    )
    keys.press("Delete")
    expect(visitor.dialog).to_contain_text("2 moves and their comments will be deleted.")
    visitor.answer("Delete")
    expect(moves_of(visitor)).to_have_text(["d1-d2", "b1-b2", "d7-d6"])
    visitor.sees(after().position)


def test_saving_outlasts_a_double_tap_a_lost_answer_and_a_second_tab(server, visit):
    visitor = visit(server, device="touch")

    def saved():
        rows = visitor.page.request.get("/app/games").json()["games"]
        texts = (visitor.page.request.get(f"/app/games/{row['id']}/record").text() for row in rows)
        return sorted(text.splitlines()[-1] for text in texts)

    visitor.open("/analysis/pur#tree=d1-d2&result=1-0+resignation")
    visitor.lose("**/save", how="answer")
    visitor.press(visitor.tool("Save"))
    expect(visitor.toast).to_contain_text("cannot be reached")
    visitor.double_tap(visitor.tool("Save"))
    expect(visitor.tool("Saved")).to_be_visible()
    assert saved() == ["1. d1-d2 1-0"]
    second = visitor.new_tab()
    for tab, move, news in (visitor, "d7-d6", "Saved in My games"), (second, "a7-a6", "saved as a copy"):
        game = after("d1-d2")
        tab.try_move(game, move)
        tab.sees(game.position)
        tab.page.reload()
        tab.press(tab.tool("Save"))
        expect(tab.page.locator(".toast, .caption").filter(has_text=news)).to_be_visible()
    assert saved() == ["1. d1-d2 (1. d1-d2 a7-a6) 1-0", "1. d1-d2 (1. d1-d2 d7-d6) 1-0"]


def test_work_too_large_for_a_link_outlasts_a_reload_and_a_bad_link_says_why(server, visit):
    visitor, essay = visit(server), "word " * 8000
    visitor.open("/analysis/pur?moves=d1-d2")
    visitor.press(visitor.button(EDIT))
    visitor.dialog.get_by_label("Comment").fill(essay)
    visitor.page.reload()
    expect(visitor.page.locator(".remark")).to_have_text(essay)
    visitor.press(visitor.tool("Share"))
    expect(visitor.dialog).to_contain_text("too many for a link")
    visitor.expects_failed_requests = True
    for address, cause in [
        ("/analysis/pur?kept=1", "kept only in its own tab"),
        ("/analysis/contra#tree=d1-d2+(d1-d3)", "One of the moves cannot be played"),
        ("/analysis/pur#tree=d1-d2+(a1-a2", "A variation is not closed"),
        ("/analysis/nubiah#tree=6@a2&tags={", "cut short"),
        ("/analysis/pur?game=none", "no such game"),
    ]:
        visitor.open(address)
        expect(visitor.page.locator(".message-page")).to_contain_text(cause)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_variations_fit_the_smallest_phones(server, visit, language):
    phone = visit(server, language, device="touch")
    screens, remark = Screens(phone), f"{LONG_NAME}+" * 12
    phone.open(f"/analysis/pur?at=2#tree=d1-d2+$3+(a1-a2+$16+{{{remark}}}+a7-a6)+(b1-b2+b7-b6)+d7-d6")
    expect(phone.page.locator(".best-lines button")).to_have_count(3)
    phone.press(phone.tool(pmsg("to My games", "Save")))
    expect(phone.tool("Saved")).to_be_visible()
    phone.page.reload()
    expect(phone.page.locator(".best-lines button")).to_have_count(3)
    screens.look("variations")
    phone.press(phone.button(EDIT))
    screens.look("variations-move", done=phone.button("Close"))
    screens.check()
