"""Nothing that a player did is lost to a reload, a second tab or a request that fails."""

import re

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from tests.coach.courses import COURSES

from ..server import wait_until

pytestmark = pytest.mark.slow

LOSSES = ["abort", "swallow", "answer"]


def move_without_a_server(own_server, visit):
    """Light's page has moved, been told so, and been left."""
    visitor = visit(own_server)
    visitor.expects_failed_requests = True
    light = visitor.begin("pur", "friend")
    dark = light.join()
    expect(visitor.dialog).to_have_count(0)
    own_server.kill()
    visitor.play(pearwood.Game("pur"), "d1-d2")
    expect(visitor.status).to_contain_text("Not sent yet")
    expect(visitor.page.locator("body")).not_to_contain_text("saved")
    visitor.page.goto("about:blank")
    own_server.start()
    return visitor, light, dark


def test_an_unsent_move_outlasts_its_tab_and_goes_when_the_game_is_next_open(own_server, visit):
    visitor, light, _ = move_without_a_server(own_server, visit)
    tab = visitor.new_tab()
    visitor.page.close()
    tab.page.goto("/")
    expect(tab.page.locator(".game-link")).to_contain_text("Open it to send your move")
    tab.press(tab.page.locator(".game-link"))
    assert wait_until(lambda: light.moves) == ["d1-d2"]
    tab.sees(light.game().position)
    expect(tab.status).to_contain_text("Dark to move")
    tab.page.goto("/")
    expect(tab.page.locator(".game-status")).to_have_text("Dark to move")


@pytest.mark.parametrize(("meanwhile", "news"), [("a1-a2", "moved on"), (None, "ended")])
def test_an_unsent_move_that_the_game_has_left_behind_is_reported(own_server, visit, meanwhile, news):
    visitor, light, dark = move_without_a_server(own_server, visit)
    light.play(meanwhile) if meanwhile else dark.post("resign")
    visitor.page.goto(f"/game/{light.id}")
    expect(visitor.toast).to_have_text(f"The game has {news} without your move d1-d2.")
    visitor.sees(light.game().position)
    assert "d1-d2" not in light.moves


def test_a_swallowed_move_says_sending_within_a_second_and_is_sent_again_within_two(server, visit):
    visitor = visit(server)
    visitor.page.clock.install()
    seat = visitor.begin("pur")
    visitor.touch("d1")
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now() / 1000 + 3"))
    lost = visitor.lose("**/moves", how="swallow")
    visitor.touch("d2")
    visitor.until(lambda: lost)
    visitor.page.clock.run_for(999)
    expect(visitor.status).to_contain_text("Sending…")
    assert seat.moves == []
    visitor.page.clock.run_for(1000)
    visitor.until(lambda: seat.moves == ["d1-d2"])
    expect(visitor.status).to_contain_text("Dark to move")


def test_a_move_that_arrives_late_does_not_undo_an_undo(server, visit):
    visitor = visit(server)
    seat = visitor.begin("pur")
    held = visitor.lose("**/moves", how="swallow")
    visitor.play(pearwood.Game("pur"), "d1-d2")
    expect(visitor.page.locator(".moves li")).to_have_count(1)
    visitor.press(visitor.tool("Undo"))
    expect(visitor.page.locator(".moves li")).to_have_count(0)
    assert (held[0].fetch().status, seat.moves) == (409, [])


def test_a_move_that_the_server_cannot_save_is_kept_with_the_cause(server, visit):
    visitor = visit(server)
    visitor.expects_failed_requests = True
    seat = visitor.begin("pur")
    visitor.page.route(
        "**/moves", lambda route: route.fulfill(status=503, json={"detail": "the disk is full"})
    )
    visitor.play(pearwood.Game("pur"), "d1-d2")
    expect(visitor.status).to_contain_text("Not sent yet The disk is full.")
    visitor.page.unroute("**/moves")
    expect(visitor.status).to_contain_text("Dark to move")
    assert seat.moves == ["d1-d2"]


def test_the_clock_runs_on_offline_and_nobody_is_said_to_be_there(server, visit):
    visitor = visit(server)
    visitor.expects_failed_requests = True
    light = visitor.begin("pur", "friend", clock={"seconds": 600})
    dark = light.join()
    light.play("d1-d2"), dark.play("d7-d6")
    clock = visitor.page.locator(".clock[data-running]")
    expect(clock).to_be_visible()
    visitor.page.context.set_offline(True)
    expect(visitor.banner).to_be_visible()
    expect(clock).not_to_have_text(clock.text_content())
    expect(visitor.page.locator(".presence")).to_have_count(0)


def test_a_long_game_shows_its_earlier_moves_on_request(server, visit):
    moves = ["a1-b1", "a7-b7", "b1-a1", "b7-a7"] * 300
    visitor = visit(server)
    record = '[Variant "contra,repeat=0,stall=0"]\n[Position "v6/7/7/7/7/7/W6 l 0"]\n' + " ".join(moves)
    visitor.page.request.get("/app/catalogue")
    (game,) = visitor.page.request.post("/app/import", data=record).json()["ids"]
    visitor.page.goto(f"/game/{game}")
    listed = visitor.page.locator(".moves li:not(.earlier)")
    expect(listed).to_have_count(1100)
    visitor.touch("a1", "a2")
    expect(listed).to_have_count(1101)
    visitor.press(visitor.button("Earlier moves"))
    expect(listed).to_have_count(1201)
    assert listed.all_text_contents() == [*moves, "a1-a2"]
    visitor.press(listed.nth(2).get_by_role("button"))
    expect(visitor.status).to_contain_text("Move 2 of 601 Light tips a die from b1 to a1")


def test_the_editor_keeps_a_half_entered_position_and_its_side_and_can_undo(server, visit):
    visitor = visit(server)
    page, dice = visitor.page, visitor.board.locator(".die")
    page.goto("/editor/pur")
    expect(dice).to_have_count(14)
    visitor.press(visitor.tool("Clear"))
    visitor.press(visitor.tool("Flip"))
    visitor.touch("c3", "d4")
    expect(dice).to_have_count(2)
    half = visitor.board.get_attribute("data-position")
    page.reload()
    for tab in (visitor, visitor.new_tab()):
        tab.sees(half)
        assert tab.centre("a1")[1] < tab.centre("a7")[1]
    for wipe, count in (("Reset", 14), ("Clear", 0)):
        visitor.press(visitor.tool(wipe))
        expect(dice).to_have_count(count)
        page.reload()
        expect(dice).to_have_count(count)
        visitor.press(visitor.tool("Undo"))
        visitor.sees(half)
    expect(visitor.tool("Start")).to_have_count(0)


@pytest.mark.parametrize("how", LOSSES)
def test_the_editor_loses_no_piece_with_a_request(server, visit, how):
    visitor = visit(server)
    visitor.page.goto("/editor/pur")
    expect(visitor.commentary).to_contain_text("Light to move")
    visitor.lose("**/arrangement", how=how)
    visitor.touch("d4")
    expect(visitor.commentary).to_contain_text("and has 8")


def test_the_side_goes_with_a_reload_set_up_and_share(server, visit):
    visitor = visit(server)

    def dark_is_below():
        return visitor.centre("a1")[1] < visitor.centre("a7")[1]

    visitor.begin("pur")
    visitor.press(visitor.tool("Flip"))
    visitor.page.reload()
    assert dark_is_below()
    visitor.page.goto("/analysis/pur?moves=d1-d2")
    expect(visitor.page.locator(".best-lines button")).to_have_count(3)
    visitor.press(visitor.tool("Flip"))
    visitor.press(visitor.tool("Share"))
    links = [visitor.dialog.get_by_label(name).input_value() for name in ("Link to this", "Link with the")]
    for link in links:
        visitor.page.goto(link)
        assert dark_is_below()
    visitor.press(visitor.tool("Set up"))
    expect(visitor.tool("Clear")).to_be_visible()
    assert dark_is_below()


def test_two_tabs_add_to_each_others_lessons(server, visit):
    first = visit(server)
    first.page.goto("/learn/pur")
    second = first.new_tab()
    for tab, number in ((first, 0), (second, 1)):
        lesson = COURSES["pur"][number]
        tab.press(tab.page.locator(".steps button").nth(number))
        start = pearwood.Game("pur", lesson.position)
        tab.try_move(
            start, next(move for move in start.legal_moves() if not lesson.fault(start.preview(move)))
        )
        expect(tab.commentary).to_contain_text(str(lesson.praise))
    expect(first.page.locator(".steps [data-done]")).to_have_count(2)
    first.page.reload()
    expect(first.page.locator(".steps [data-done]")).to_have_count(2)


@pytest.mark.parametrize("how", LOSSES)
def test_a_puzzle_goes_on_after_a_lost_reply_and_a_reload(server, visit, how):
    visitor = visit(server)
    number, puzzle = next((n, p) for n, p in enumerate(puzzles_for("contra"), start=1) if len(p.line) == 3)
    game = pearwood.Game("contra", puzzle.position)
    visitor.page.goto(f"/puzzles/contra?number={number}")
    visitor.sees(game.position)
    lost = visitor.lose("**/scene", how=how)
    visitor.page.route("**/scene", lambda route: route.continue_(), times=1)  # the player's own move arrives
    visitor.try_move(game, puzzle.line[0])
    visitor.sees(game.play(puzzle.line[1]).after)
    assert lost
    visitor.page.reload()
    visitor.try_move(game, puzzle.line[2])
    expect(visitor.commentary).to_contain_text("Solved!")


@pytest.mark.parametrize("how", LOSSES)
def test_the_best_lines_return_after_a_lost_request(server, visit, how):
    visitor = visit(server)
    lost = visitor.lose("**/lines", how=how)
    visitor.page.goto("/analysis/nubiah")
    expect(visitor.page.locator(".best-lines button")).to_have_count(3)
    expect(visitor.banner).to_have_count(0)
    assert lost


def test_a_move_on_the_analysis_board_outlasts_a_reload_before_its_answer(server, visit):
    game, visitor = pearwood.Game("pur"), visit(server)
    visitor.page.goto("/analysis/pur")
    visitor.sees(game.position)
    lost = visitor.lose("**/scene", how="swallow")
    visitor.try_move(game, "d1-d2")
    visitor.until(lambda: lost)
    visitor.page.reload()
    visitor.sees(game.position)


@pytest.mark.parametrize(
    ("address", "request_lost", "how", "shown"),
    [
        ("/", "**/catalogue", "swallow", ".card"),
        ("/", "**/app/games?*", "abort", ".game-link"),
        ("/", "**/lib/dom.js", "abort", ".card"),
        ("/", "**/components/new-game.js", "abort", ".card"),
        ("/", "**/nubiah/state.js", "abort", ".card"),
        ("/", "**/cublino/die.css", "abort", ".card"),
        ("/game/ID", "**/seat", "swallow", ".die"),
        ("/review/ID", "**/study/review", "swallow", ".graph"),
        ("/learn/pur", "**/scene", "abort", ".die"),
        ("/puzzles/pur", "**/scene", "abort", ".die"),
        ("/editor/pur", "**/scene", "swallow", ".die"),
    ],
)
def test_every_page_opens_though_a_request_is_lost(server, visit, address, request_lost, how, shown):
    visitor = visit(server)
    seat = visitor.begin("contra", position="v6/6W/7/7/7/7/W6 l 0", moves=["g6-g7"])
    lost = visitor.lose(request_lost, how=how)
    visitor.page.goto(address.replace("ID", seat.id))
    expect(visitor.page.locator(shown).first).to_be_attached(timeout=25_000)
    assert lost


def test_no_board_is_drawn_before_its_styles_arrive(server, visit):
    visitor = visit(server)
    held = visitor.lose("**/cublino/die.css", how="swallow")
    visitor.page.goto("/", wait_until="commit")
    visitor.until(lambda: held)
    visitor.page.wait_for_timeout(1000)  # for the page to be drawn, if it did not wait
    expect(visitor.page.locator(".board")).to_have_count(0)
    held[0].continue_()
    expect(visitor.page.locator(".board")).to_have_count(3)


def test_the_rules_open_with_no_connection(server, visit):
    visitor = visit(server)
    visitor.expects_failed_requests = True
    with visitor.page.expect_request_finished(lambda request: "/rulebook" in request.url):
        visitor.begin("pur-classic")
    visitor.page.context.set_offline(True)
    visitor.press(visitor.button("Rules"))
    expect(visitor.dialog).to_contain_text("A jump does not turn the die.")


def test_rules_that_are_lost_say_so_and_can_be_fetched_again(server, visit):
    visitor = visit(server)
    lost = visitor.lose("**/rulebook?*", times=2)
    visitor.begin("pur")
    visitor.until(lambda: lost)
    visitor.press(visitor.button("Rules"))
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("The rules did not arrive.")
    visitor.answer("Try again")
    expect(visitor.dialog).to_contain_text("Every jump turns the die over")


def test_an_action_that_is_lost_says_so_and_can_be_tried_again(server, visit):
    visitor = visit(server)
    seat = visitor.begin("pur", moves=["d1-d2"])
    held = visitor.lose("**/undo", how="swallow")
    visitor.press(visitor.tool("Undo"))
    expect(visitor.banner).to_have_text("Sending…")
    held[0].abort()
    expect(visitor.toast).to_contain_text("cannot be reached")
    visitor.press(visitor.tool("Undo"))
    visitor.until(lambda: seat.moves == [])


def test_pasted_moves_outlast_a_reload_and_a_failed_import(server, visit):
    visitor, record = visit(server), '[Variant "pur"]\n1. d1-d2'
    visitor.page.goto("/")
    visitor.press(visitor.button("Import"))
    visitor.page.get_by_label("Or paste the moves").fill(record)
    visitor.lose("**/app/import*")
    visitor.answer("Import")
    expect(visitor.dialog).to_contain_text("cannot be reached")
    visitor.page.reload()
    visitor.press(visitor.button("Import"))
    expect(visitor.page.get_by_label("Or paste the moves")).to_have_value(record)
    visitor.answer("Import")
    expect(visitor.page).to_have_url(re.compile("/game/"))
