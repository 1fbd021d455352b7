"""Lessons and puzzles, on both back ends."""

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from tests.coach.courses import COURSES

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
