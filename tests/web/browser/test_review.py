"""A review, on both back ends."""

from playwright.sync_api import expect

import pearwood

from .back_ends import variants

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
    game = pearwood.Game("contra", start)
    game.play(moves[0]), game.play(moves[1])
    visitor.press(visitor.tool("Better"))
    expect(visitor.board.locator(".landing[data-pointed]")).to_have_attribute("data-square", "f6")
    for move, verdict in (("f5-g5", "f5-g5 falls short too"), ("f5-f6", "Yes, f5-f6 holds")):
        visitor.press(visitor.tool("Try again"))
        expect(visitor.commentary).to_contain_text("Find a better move")
        visitor.try_move(game.copy(), move)
        expect(visitor.commentary).to_contain_text(verdict)
    visitor.press(visitor.button("Next move"))
    expect(visitor.commentary).to_contain_text("2... a3-a2 is best")
    with visitor.page.expect_download() as download:
        visitor.press(visitor.tool("Export"))
    (read,) = pearwood.read_games(download.value.path())
    assert (read.moves, "2. f5-e5 is a blunder." in read.comments[3][0]) == (moves, True)


def test_a_review_can_be_cancelled(site, visit):
    visitor = visit(site)
    seat = visitor.begin("pur", moves=[f"{f}{r}-{f}{s}" for f in "abcdefg" for r, s in ("12", "76")])
    visitor.open(f"/review/{seat.id}")
    visitor.page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    visitor.press(visitor.button("Cancel"))
    expect(visitor.page).to_have_url(site.href(f"/game/{seat.id}"))
