"""What the pages say is so, and every tap gets an answer."""

import re

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import FINISHES_BEHIND, LOSES_THRICE, SCORED_AS_IT_STANDS, whole_game
from .back_ends import variants

pytestmark = pytest.mark.slow


def open_import(visitor):
    visitor.open("/")
    visitor.press(visitor.button("Import"))
    return visitor.page.get_by_label("Or paste the moves")


def test_an_exported_game_against_the_computer_goes_on_from_the_same_side(site, visit):
    visitor = visit(site)
    seat = visitor.begin("pur", "level1", side="dark")
    expect(visitor.status).to_contain_text("Your turn")
    open_import(visitor).fill(seat.record())
    visitor.answer("Import")
    imported = visitor.seat()
    expect(visitor.status).to_contain_text("Your turn")
    assert visitor.centre("a1")[1] < visitor.centre("a7")[1]
    visitor.play(imported.game(), "d7-d6")
    expect(visitor.page.locator(".moves li")).to_have_count(3)


def test_a_record_of_two_computers_promises_no_move_of_theirs(site, visit):
    visitor = visit(site)
    open_import(visitor).fill('[Variant "pur"]\n[Light "level1"]\n[Dark "level2"]\n1. d1-d2')
    visitor.answer("Import")
    expect(visitor.status).to_contain_text("Dark to move")


def test_purs_points_are_those_of_the_result(site, visit):
    visitor, moves = visit(site), SCORED_AS_IT_STANDS.split()
    visitor.begin("pur", moves=moves)
    expect(visitor.notice).to_contain_text("light 0 + 36 = 36, dark 0 + 30 = 30")
    expect(visitor.page.locator(".tally b")).to_have_text(["36", "30"])
    visitor.press(visitor.button("Close"))
    visitor.press(visitor.button("Previous move"))
    expect(visitor.page.locator(".tally b")).to_have_text(["0", "0"])
    visitor.open(f"/analysis/pur?moves={'+'.join(moves)}")
    expect(visitor.page.locator(".points")).to_have_text("Points: light 36, dark 30")


def test_a_hint_goes_with_the_game(site, visit):
    visitor = visit(site)
    visitor.begin("contra", "level1", position="v6/6W/7/7/7/7/W6 l 0")
    visitor.press(visitor.tool("Hint"))
    expect(visitor.status).to_contain_text("Hint: g6-g7")
    visitor.press(visitor.tool("Resign"))
    visitor.answer("Resign")
    expect(visitor.status).to_have_text("The computer wins Light resigned.")


def test_a_die_that_loses_three_fights_is_lost_once(site, visit):
    visitor, (position, move) = visit(site), LOSES_THRICE
    assert [event.removed for event in pearwood.Game("contra-classic", position).play(move).events[1:]] == [
        "d4"
    ] * 3
    visitor.begin("contra-classic", position=position, moves=[move])
    expect(visitor.status).to_contain_text("Light loses the die on d4")
    assert visitor.status.text_content().count("loses") == 1


def test_moves_are_counted_as_the_list_numbers_them(site, visit):
    visitor = visit(site)
    visitor.begin("pur", moves=whole_game("pur")[0][:21])
    expect(visitor.page.locator(".moves li").last).to_have_attribute("data-number", "11")
    visitor.press(visitor.button("Previous move"))
    expect(visitor.status).to_contain_text("Move 10 of 11")
    visitor.open("/")
    expect(visitor.page.locator(".game-link")).to_contain_text("· 11 moves")


@variants("side", "dark", "light")
@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        ("nubiah", "Get all your tiles onto the board. Pick a tile"),
        ("contra", "die to the far row. Pick a die"),
    ],
)
def test_a_newcomer_is_told_the_aim_and_how_to_move_and_has_nothing_to_undo(site, visit, rules, advice, side):
    visitor = visit(site)
    seat = visitor.begin(rules, "level1", side=side)
    expect(visitor.status).to_contain_text(advice)
    expect(visitor.tool("Undo")).to_be_disabled()
    visitor.play(seat.game(), seat.game().legal_moves()[0])
    expect(visitor.tool("Undo")).to_be_enabled()
    expect(visitor.status).to_contain_text("Your turn")
    expect(visitor.status).not_to_contain_text(advice)


@pytest.mark.parametrize(
    ("rules", "moves", "taps", "answer"),
    [
        ("nubiah", ["6@a2", "0@a4"], ["light-6"], "You have no 6 in hand"),
        ("nubiah", [], ["dark-3"], "That rack is dark’s. Your tiles are below the board."),
        ("pur", [], ["d7"], "That die is dark’s"),
        ("pur", [], ["d4"], "Pick a light die first"),
        ("contra", [], ["d1", "d4"], "The die on d1 cannot go to d4"),
    ],
)
def test_a_tap_that_moves_nothing_is_answered(site, visit, rules, moves, taps, answer):
    visitor = visit(site, device="touch")
    visitor.begin(rules, moves=moves)
    visitor.touch(*taps)
    expect(visitor.status).to_contain_text(answer)


def test_import_takes_text_pasted_after_a_file_and_speaks_of_no_option(site, visit):
    visitor = visit(site)
    visitor.expects_failed_requests = True
    text = open_import(visitor)
    file = {"name": "a.pgn", "mimeType": "", "buffer": b'[Variant "nubiah"]\n1. 6@a2'}
    visitor.page.get_by_label("A record file").set_input_files(file)
    text.fill("1. d1-d2")
    expect(visitor.dialog.get_by_label("The text")).to_be_checked()
    visitor.answer("Import")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("Variant")
    expect(visitor.dialog).not_to_contain_text("--rules")
    visitor.dialog.get_by_role("combobox").select_option("pur")
    visitor.answer("Import")
    assert visitor.seat().moves == ["d1-d2"]


def test_play_on_starts_no_game_that_is_over(site, visit):
    visitor, (position, move) = visit(site), FINISHES_BEHIND
    visitor.open(f"/analysis/pur?position={position}&moves={move}")
    expect(visitor.commentary).to_contain_text("Dark wins")
    expect(visitor.tool("Play on")).to_be_disabled()
    visitor.open("/analysis/contra?position=v6/7/7/7/7/7/W6+l+9")
    visitor.press(visitor.tool("Play on"))
    visitor.page.get_by_text("House rules", exact=True).click()
    visitor.dialog.get_by_label("Moves without progress").fill("5")
    visitor.answer("Start")
    expect(visitor.dialog).to_contain_text("the game is already over")


def test_the_analysis_board_names_its_rules(site, visit):
    visitor = visit(site)
    for rules, words in [
        ("pur", "Standard rules"),
        ("pur-classic", "Classic rules"),
        ("pur,backward=on", "Standard rules. Dice may move backward."),
        ("pur-classic,repeat=2,stall=0", "Classic rules with 2 house rules"),
    ]:
        visitor.open(f"/analysis/pur?rules={rules}")
        expect(visitor.page.locator(".edition")).to_have_text(words)


def test_end_during_an_animation_goes_to_the_present(site, visit):
    visitor = visit(site, animated=True)
    seat = visitor.begin("pur", moves=["d1-d2"])
    visitor.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...options) {
                Element.prototype.animate = animate;
                queueMicrotask(() => dispatchEvent(new KeyboardEvent("keydown", {key: "End"})));
                return this.animate(...options);
            };
        }"""
    )
    seat.play("d7-d6")
    expect(visitor.page.locator(".moves li")).to_have_count(2)
    visitor.page.wait_for_timeout(500)  # the fault was a step back, after the animation
    expect(visitor.status).to_contain_text(re.compile("^Light to move"))
    visitor.sees(seat.game().position)
