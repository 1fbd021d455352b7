"""A review, on both back ends."""

import pytest
from playwright.sync_api import expect

import pearwood
from tests.coach.claims import after

from .back_ends import variants
from .screens import Screens

by_device = variants("device", "touch", "mouse")


@by_device
def test_a_review_shows_the_turning_point_and_gives_a_second_try(site, visit, axe, device):
    visitor = visit(site, device=device)
    start, moves = "7/7/6W/v6/7/7/7 l 0", ["g5-f5", "a4-a3", "f5-e5", "a3-a2", "e5-e6", "a2-a1"]
    visitor.begin("contra", moves=moves, position=start)
    visitor.answer("Review")
    expect(visitor.commentary).to_contain_text("2. f5-e5 is a blunder. It is the turning point.")
    expect(visitor.commentary).to_contain_text("f5-f6 is better. It forces a win in 2 moves.")
    expect(visitor.page.locator(".graph [data-fault=blunder]")).to_have_count(1)
    visitor.check_small_phone(axe)
    game = after(pearwood.Game("contra", start), moves[:2])

    visitor.press(visitor.tool("Why?"))
    expect(visitor.page.locator(".refutation")).to_have_text("Dark: a3-a2 (1/3)")
    visitor.check_small_phone(axe)
    visitor.press(visitor.button("Step forward"))
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor.page.locator(".refutation")).to_have_text("Dark: a2-a1 (3/3)")
    expect(visitor.commentary).to_contain_text("2. f5-e5 is a blunder.")
    visitor.press(visitor.button("Leave the line"))
    visitor.sees(after(game, ["f5-e5"]).position)

    visitor.press(visitor.tool("Better"))
    expect(visitor.board.locator(".landing[data-pointed]")).to_have_attribute("data-square", "f6")
    visitor.press(visitor.tool("Why?"))
    visitor.sees(after(game, ["f5-f6"]).position)
    tries = {
        "f5-g5": "f5-g5 falls short too. Dark can reply with a3-a2. That forces a win for dark in 2 moves.",
        "f5-e5": "f5-e5 is the move that was played.",
        "f5-f6": "Yes, f5-f6 holds",
    }
    for move, verdict in tries.items():
        visitor.press(visitor.tool("Try again"))
        expect(visitor.commentary).to_contain_text("Find a better move")
        visitor.try_move(game.copy(), move)
        expect(visitor.commentary).to_contain_text(verdict)
        if move == "f5-g5":
            visitor.press(visitor.tool("Why?"))
            visitor.sees(after(game, [move, "a3-a2"]).position)
    expect(visitor.tool("Why?")).to_be_disabled()
    visitor.press(visitor.button("Next move"))
    expect(visitor.commentary).to_contain_text("2... a3-a2 is best")
    with visitor.page.expect_download() as download:
        visitor.press(visitor.tool("Export"))
    (read,) = pearwood.read_games(download.value.path())
    assert (read.moves, "2. f5-e5 is a blunder." in read.comments[3][0]) == (moves, True)
    assert (read.marks[3], read.side_lines[3][0][0]) == ([4], "f5-f6")
    visitor.press(visitor.tool("Analyse"))
    visitor.page.wait_for_url("**/analysis/**")
    visitor.sees(after(game, moves[2:4]).position)
    expect(visitor.page.locator("main")).to_contain_text("f5-f6")


@pytest.mark.slow
def test_a_refutation_outlasts_lost_requests_and_double_taps(server, visit):
    visitor = visit(server, device="touch")
    start, moves = "7/7/6W/v6/7/7/7 l 0", ["g5-f5", "a4-a3", "f5-e5"]
    visitor.open(f"/review/{visitor.begin('contra', moves=moves, position=start).id}")
    expect(visitor.commentary).to_contain_text("2. f5-e5 is a blunder.")
    slip, step = after(pearwood.Game("contra", start), moves), visitor.page.locator(".refutation")
    visitor.sees(slip.position)
    lost = visitor.lose("**/scene")
    visitor.double_tap(visitor.tool("Why?"))
    expect(step).to_have_text("Dark: a3-a2 (1/3)")
    visitor.sees(after(slip, ["a3-a2"]).position)
    visitor.double_tap(visitor.button("Step forward"))  # both count, as on the move list's arrows
    expect(step).to_have_text("Dark: a2-a1 (3/3)")
    visitor.double_tap(visitor.button("Leave the line"))
    visitor.sees(slip.position)

    visitor.press(visitor.tool("Try again"))
    lost_try = visitor.lose("**/study/try", how="answer")
    visitor.try_move(after(pearwood.Game("contra", start), moves[:2]), "f5-g5")
    expect(visitor.commentary).to_contain_text("f5-g5 falls short too.")
    assert (len(lost), len(lost_try)) == (1, 1)


@pytest.mark.slow
def test_a_mirror_image_of_a_slip_is_no_better_and_a_long_reason_fits(server, visit):
    visitor = visit(server, "de", device="touch")
    screens = Screens(visitor)
    start = "#.#.#/..E../#.#.#/..c../#.#.# l 0"
    visitor.open(f"/review/{visitor.begin('nubiah', moves=['0@b1'], position=start).id}")
    expect(visitor.commentary).to_contain_text("1. 0@b1")
    screens.look("review-cost")
    visitor.press(visitor.tool("Why?"))
    expect(visitor.page.locator(".refutation")).to_contain_text("(1/")
    screens.look("review-why")
    visitor.press(visitor.page.locator(".toolbar button").nth(3))
    expect(visitor.page.locator(".refutation")).to_be_hidden()
    visitor.try_move(pearwood.Game("nubiah", start), "0@d1")
    expect(visitor.commentary).to_contain_text(
        visitor.say("It is {move} again, turned or mirrored.", move="0@b1")
    )
    screens.check()


def test_a_review_can_be_cancelled(site, visit):
    visitor = visit(site)
    seat = visitor.begin("pur", moves=[f"{f}{r}-{f}{s}" for f in "abcdefg" for r, s in ("12", "76")])
    visitor.open(f"/review/{seat.id}")
    visitor.page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    visitor.press(visitor.button("Cancel"))
    expect(visitor.page).to_have_url(site.href(f"/game/{seat.id}"))
