"""A double tap is one tap, whatever its first half puts under the finger."""

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from tests.coach.courses import COURSES

pytestmark = pytest.mark.slow


@pytest.fixture
def visitor(server, visit):
    return visit(server, device="touch")


@pytest.fixture
def friends(visitor):
    light = visitor.begin("pur", "friend")
    dark = light.join()
    light.play("d1-d2"), dark.play("d7-d6"), light.play("a1-a2")
    expect(visitor.dialog).to_have_count(0)
    return light, dark


def test_rematch_asks_and_does_not_withdraw(visitor, friends):
    light, dark = friends
    dark.post("resign")
    visitor.double_tap(visitor.notice.get_by_role("button", name="Rematch"))
    expect(visitor.button("Withdraw")).to_be_visible()
    assert light.state()["offer"] == {"kind": "rematch", "by": "light"}


@pytest.mark.parametrize(("answer", "plies"), [("Accept", 1), ("Decline", 3)])
def test_an_answer_to_an_offer_does_nothing_more(visitor, friends, answer, plies):
    light, dark = friends
    dark.post("offers/takeback", ply=3)
    visitor.double_tap(visitor.button(answer))
    expect(visitor.notice).to_be_hidden()
    expect(visitor.dialog).to_have_count(0)
    visitor.sees(light.game().position)
    assert (len(light.moves), light.state()["offer"]) == (plies, None)


def test_a_tool_acts_once_and_a_dialog_is_not_answered_by_the_tap_that_opened_it(visitor):
    seat = visitor.begin("pur", moves=["d1-d2", "d7-d6"])
    visitor.double_tap(visitor.tool("Undo"))
    visitor.until(lambda: len(seat.moves) < 2)
    assert seat.moves == ["d1-d2"]
    visitor.double_tap(visitor.tool("Resign"))
    expect(visitor.dialog).to_contain_text("Resign?")


def test_stepping_through_the_moves_takes_every_tap(visitor):
    visitor.begin("pur", moves=["d1-d2", "d7-d6"])
    visitor.double_tap(visitor.button("Previous move"))
    expect(visitor.status).to_contain_text("The start")


def test_lessons_are_not_skipped_nor_their_verdict_swept_away(visitor):
    lessons = COURSES["pur"]
    visitor.page.goto("/learn/pur")
    visitor.double_tap(visitor.button("Skip"))
    expect(visitor.commentary).to_contain_text(str(lessons[1].task))
    start = pearwood.Game("pur", lessons[1].position)
    faults = {move: lessons[1].fault(start.preview(move)) for move in start.legal_moves()}
    wrong = next(move for move in faults if faults[move])
    visitor.touch(wrong[:2])
    visitor.double_tap(wrong[-2:])
    expect(visitor.commentary).to_contain_text(str(faults[wrong]))
    visitor.double_tap(visitor.button("Try again"))
    expect(visitor.commentary).to_contain_text(str(lessons[1].task))
    visitor.try_move(start, next(move for move in faults if not faults[move]))
    visitor.double_tap(visitor.button("Next"))
    expect(visitor.commentary).to_contain_text(str(lessons[2].task))


@pytest.mark.parametrize(("button", "number"), [("Try again", 1), ("Next puzzle", 2)])
def test_puzzles_are_not_skipped(visitor, button, number):
    puzzle = puzzles_for("contra")[0]
    visitor.page.goto("/puzzles/contra?number=1")
    visitor.try_move(pearwood.Game("contra", puzzle.position), *puzzle.line)
    expect(visitor.commentary).to_contain_text("Solved!")
    visitor.double_tap(visitor.button(button))
    expect(visitor.page).to_have_url(f"/puzzles/contra?number={number}")


@pytest.mark.parametrize("slow", [False, True])
def test_show_more_lists_no_game_twice(visitor, slow):
    visitor.page.request.get("/app/catalogue")
    for _ in range(45):
        visitor.page.request.post("/api/games", data={"rules": "pur", "opponent": "local"})
    visitor.page.goto("/")
    rows, more = visitor.page.locator(".game-link"), visitor.button("Show more")
    expect(rows).to_have_count(20)
    if slow:
        held = visitor.lose("**/app/games?*", times=2, how="swallow")
        visitor.press(more), visitor.press(more)
        visitor.until(lambda: len(held) == 2)
        for route in held:
            route.continue_()
    else:
        visitor.double_tap(more)
    expect(rows).to_have_count(40)
    expect(visitor.page).to_have_url("/")
    visitor.press(more)
    expect(rows).to_have_count(45)
    assert len(set(rows.evaluate_all("rows => rows.map((row) => row.href)"))) == 45


def test_the_home_page_the_analysis_board_and_the_editor(visitor):
    page = visitor.page
    page.goto("/")
    visitor.double_tap(visitor.button("Play Cublino Pur"))
    expect(visitor.dialog.get_by_role("radio", name="The computer")).to_be_checked()
    visitor.double_tap(visitor.button("Start"))
    assert visitor.seat().state()["opponent"] == "level0.5"
    expect(visitor.dialog).to_have_count(0)
    assert len(page.request.get("/app/games").json()["games"]) == 1
    page.goto("/analysis/contra?position=7/7/6A/7/v6/7/7+l+0")
    expect(visitor.commentary).to_contain_text("forces a win")
    visitor.double_tap(page.locator(".best-lines button").first)
    expect(page.locator(".moves li")).to_have_text(["g5-g6"])
    visitor.double_tap(visitor.tool("Set up"))
    expect(visitor.commentary).to_contain_text("Choose a piece")
    visitor.double_tap("d4")
    expect(visitor.board.locator(".die")).to_have_count(3)
    visitor.double_tap(visitor.tool("Turn"))
    expect(visitor.commentary).to_contain_text("Light to move")
