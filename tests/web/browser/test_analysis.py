"""The analysis board and the editor, on both back ends."""

from playwright.sync_api import expect

import pearwood

from ..samples import FORCES_A_PASS
from .back_ends import variants

by_device = variants("device", "touch", "mouse")


@by_device
def test_a_position_is_entered_analysed_shared_and_played_on(site, visit, axe, device):
    visitor = visit(site, device=device)
    page = visitor.page

    def put(square, player, top, facing):
        for name, value in (("player", player), ("top", top), ("facing", facing)):
            visitor.press(page.locator(f"[name={name}][value='{value}']"))
        visitor.touch(square)

    visitor.open("/analysis/contra")
    visitor.press(visitor.tool("Set up"))
    visitor.press(visitor.tool("Clear"))
    put("g5", "light", 1, 5)
    put("a3", "dark", 6, 4)
    game = pearwood.Game("contra", "7/7/6A/7/v6/7/7 l 0")
    assert (game.position.dice["g5"].south, game.position.dice["a3"].south) == (5, 4)
    visitor.sees(game.position)
    visitor.check_small_phone(axe)
    visitor.press(visitor.tool("Analyse"))
    best = page.locator(".best-lines button")
    expect(best.first).to_contain_text("g5-g6light wins in 2 moves")
    expect(best.last).to_contain_text("dark wins in")
    visitor.check_small_phone(axe)
    visitor.try_move(game, "g5-f5")
    visitor.try_move(game, "a3-b3")
    visitor.sees(game.position)
    visitor.press(visitor.tool("Share"))
    friend = visit(site)
    for label in ("Link to this position", "Link with the moves"):
        friend.page.goto(visitor.dialog.get_by_label(label).input_value())
        friend.sees(game.position)
    page.keyboard.press("Escape")
    visitor.press(visitor.tool("Play on"))
    visitor.answer("Start")
    assert visitor.seat().state()["start"] == str(game.position)


def test_analysis_plays_a_forced_pass_and_steps_back_over_it(site, visit):
    visitor, (position, move) = visit(site), FORCES_A_PASS
    game = pearwood.Game("nubiah", position)
    visitor.open(f"/analysis/nubiah?position={position.replace('#', '%23')}")
    visitor.try_move(game, move)
    visitor.sees(game.play("pass").after)
    visitor.press(visitor.button("Previous move"))
    expect(visitor.page.locator(".best-lines b")).to_have_text(["pass"])


def test_an_impossible_position_is_refused_with_its_cause(site, visit, axe):
    visitor = visit(site, device="touch")
    visitor.expects_failed_requests = True
    visitor.open("/editor/nubiah")
    visitor.touch("b2", "d4")
    expect(visitor.commentary).to_contain_text("the set has only 1")
    visitor.sees("#.#.#/...../#.#.#/.F.../#.#.# l 0")
    visitor.check_small_phone(axe)
    visitor.open("/editor/pur")
    visitor.touch("d4")
    expect(visitor.commentary).to_contain_text("Light needs 7 dice in Pur, and has 8")
    expect(visitor.tool("Analyse")).to_be_disabled()
    for address, cause in [
        ("/analysis/pur?position=7/7/7/7/7/7/W6+l+0", "Light needs 7 dice"),
        ("/editor/contra?position=<b>x</b>", "found '<b>x</b>'"),
        ("/analysis/pur?moves=d1-d3", "Move 1, 'd1-d3'"),
        ("/puzzles/pur?number=0", "numbered from 1"),
        ("/learn/chess", "The games are nubiah"),
    ]:
        visitor.open(address)
        expect(visitor.page.locator(".message-page")).to_contain_text(cause)
