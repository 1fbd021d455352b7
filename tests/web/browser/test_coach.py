"""Lessons, puzzles, review, analysis and the editor, in Chromium."""

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from tests.coach.courses import COURSES

from ..samples import FORCES_A_PASS
from .back_ends import variants

by_device = variants("device", "touch", "mouse")


@by_device
@pytest.mark.parametrize("rules", COURSES)
def test_every_lesson_is_finished_and_a_wrong_try_explained(site, visit, axe, rules, device):
    visitor = visit(site, device=device)
    page = visitor.page
    visitor.open("/")
    visitor.press(page.locator(".first-visit").get_by_role("link", name=rules.title()))
    for number, lesson in enumerate(COURSES[rules], start=1):
        start = pearwood.Game(rules, lesson.position)
        faults = {move: lesson.fault(start.preview(move)) for move in start.legal_moves()}
        expect(visitor.commentary).to_contain_text(str(lesson.task))
        if number == 2:
            visitor.check_small_phone(axe)
            wrong = next(move for move in faults if faults[move])
            visitor.try_move(start.copy(), wrong)
            expect(visitor.commentary).to_contain_text(str(faults[wrong]))
            visitor.press(visitor.button("Try again"))
        visitor.try_move(start, next(move for move in faults if not faults[move]))
        expect(visitor.commentary).to_contain_text(str(lesson.praise))
        visitor.press(visitor.button("Next" if number < len(COURSES[rules]) else "Play a game"))
    expect(visitor.button("Start")).to_be_visible()
    page.reload()
    expect(page.locator(".steps [data-done]")).to_have_count(len(COURSES[rules]))
    visitor.open("/")
    expect(page.locator(".card")).to_have_count(3)
    expect(page.locator(".first-visit")).to_have_count(0)


def test_the_offer_of_lessons_can_be_turned_down_for_good(site, visit):
    visitor = visit(site)
    visitor.open("/")
    visitor.press(visitor.button("No lessons, thank you"))
    visitor.page.reload()
    expect(visitor.page.locator(".card")).to_have_count(3)
    expect(visitor.page.locator(".first-visit")).to_have_count(0)


@pytest.mark.parametrize(("rules", "device"), [("nubiah", "touch"), ("pur", "mouse"), ("contra", "touch")])
def test_a_puzzle_is_solved_another_failed_and_both_remembered(site, visit, axe, rules, device):
    visitor = visit(site, device=device, animated=rules == "pur")
    puzzles = puzzles_for(rules)
    number = next(number for number, puzzle in enumerate(puzzles, start=1) if len(puzzle.line) == 5)

    def solve(puzzle):
        game = pearwood.Game(rules, puzzle.position)
        for ply, move in enumerate(puzzle.line):
            visitor.try_move(game, move) if ply % 2 == 0 else game.play(move)

    visitor.open(f"/puzzles/{rules}?number={number}")
    expect(visitor.commentary).to_contain_text("Win in 3 moves")
    visitor.check_small_phone(axe)
    solve(puzzles[number - 1])
    expect(visitor.commentary).to_contain_text("Solved!")
    visitor.press(visitor.button("Next puzzle"))
    game = pearwood.Game(rules, puzzles[number].position)
    wrong = [move for move in game.legal_moves() if move != puzzles[number].line[0]]
    visitor.try_move(game, next(move for move in wrong if not game.preview(move).outcome))
    expect(visitor.commentary).to_contain_text(f"Not that one. {game.turn.title()} answers")
    visitor.press(visitor.button("Try again"))
    solve(puzzles[number])
    expect(visitor.commentary).to_contain_text("That’s the win")

    visitor.page.reload()
    visitor.press(visitor.tool("Today’s"))
    expect(visitor.commentary).to_contain_text("Today’s puzzle")
    visitor.press(visitor.tool("All"))
    expect(visitor.dialog.locator("[data-mark]")).to_have_text([f"{number}✓", f"{number + 1}✕"])
    visitor.check_small_phone(axe)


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
