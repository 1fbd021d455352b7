"""With "Count it yourself", no board gives a sum or a move's result away, on either back end."""

import re

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import BATTLE, FINISHES_BEHIND, TWO_WAYS

# In rank 2, light's 1 and 2 lie against dark's 4 and 3.
ONE_TO_ADD = "#.#.#/...../#.#.#/A.dBc/#.#.# l 0"
LABELS = "board => [...board.querySelectorAll('[aria-label]')].map((one) => one.ariaLabel).join('\\n')"


def switch(visitor):
    return visitor.dialog.get_by_role("switch", name="Count it yourself")


def test_a_child_counts_in_nubiah_and_a_parent_switches_it_off_from_another_tab(site, visit, axe):
    visitor = visit(site, device="touch")
    board, sums = visitor.board, visitor.board.locator(".sums")
    visitor.open("/")
    visitor.press(visitor.button("Play Nubiah"))
    expect(switch(visitor)).not_to_be_checked()
    visitor.press(switch(visitor))
    expect(switch(visitor)).to_be_checked()
    visitor.check_small_phone(axe, fits=False)
    seat = visitor.begin("nubiah", position=ONE_TO_ADD)
    visitor.touch("light-4", "a2")
    expect(visitor.status).to_contain_text("Tap again to push. Light pushes a 4 in at a2.")
    expect(board.locator(".sums, .lock, .proposed, [data-stuck]")).to_have_count(0)
    assert not re.search(r"shut|needs|Light \d+, dark|drops|back", board.evaluate(LABELS))
    visitor.touch("a2")
    expect(visitor.status).to_contain_text("your 1 + 2 + 4 = 7 is not more than dark’s 4 + 3 = 7.")
    expect(sums).to_have_text(["77"])
    assert seat.moves == []
    visitor.play(pearwood.Game("nubiah", ONE_TO_ADD), "5@a2")
    expect(visitor.status).to_contain_text("Dark gets the 3 back.")
    expect(sums).to_have_count(0)

    tab = visitor.new_tab()
    expect(tab.status).to_contain_text("Dark to move")
    expect(tab.board.locator(".sums")).to_have_count(0)
    tab.press(tab.button("Rules"))
    tab.press(switch(tab))
    for each in tab, visitor:
        expect(each.board.locator(".sums")).to_have_count(4)
    visitor.touch("dark-1")
    expect(board.locator(".lock")).not_to_have_count(0)


@pytest.mark.slow
def test_dice_give_nothing_away_before_a_move_and_all_is_told_after_it(server, visit):
    visitor = visit(server, device="touch")
    page, board = visitor.page, visitor.board
    page.add_init_script("localStorage['pearwood.counting'] = 'true'")
    aids = board.locator(".landing .pips, .totals, .cross")
    visitor.begin("contra", position=BATTLE[0])
    visitor.touch("c3")
    expect(board.locator(".landing")).to_have_text(["", "", ""])
    visitor.target("d3").hover()
    expect(visitor.status.locator(".detail")).to_have_text("Light tips a die from c3 to d3.")
    expect(aids).to_have_count(0)
    assert not re.search("lands|loses|holds", board.evaluate(LABELS))
    visitor.touch("d3")
    expect(visitor.status).to_contain_text("Dark loses the die on d4, 1 to 9.")
    expect(board.locator(".totals")).not_to_have_count(0)

    visitor.begin("pur", position=FINISHES_BEHIND[0])
    expect(page.locator(".tally")).to_have_text(["? points", "? points"])
    visitor.touch("g6", "g7")
    expect(visitor.status).to_contain_text("Dark wins")
    expect(page.locator(".tally").last).to_have_text("36 points")

    visitor.open(f"/analysis/pur?rules=pur-classic&position={TWO_WAYS[0]}")
    visitor.sees(TWO_WAYS[0])
    expect(page.locator(".points")).to_be_hidden()
    visitor.touch("b3", "a5")
    expect(visitor.dialog.locator(".path-option")).to_have_text(list(TWO_WAYS[1:]))
    expect(aids.or_(visitor.dialog.locator(".pips"))).to_have_count(0)
