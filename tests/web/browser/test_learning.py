"""Lessons and puzzles, on both back ends."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import daily_index, puzzles_for
from tests.coach.courses import COURSES

from .back_ends import repeat


@pytest.mark.parametrize(
    ("rules", "device"),
    [
        *((rules, "touch") for rules in COURSES),
        ("nubiah", "mouse"),
        repeat("pur", "mouse"),
        repeat("contra", "mouse"),
    ],
)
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
    expect(visitor.commentary).to_contain_text("You have finished every lesson!")
    visitor.press(visitor.button("Play a game"))
    expect(visitor.button("Start")).to_be_visible()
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
    expect(visitor.commentary).to_contain_text(f"{game.turn.title()} can reply with")
    reply = re.search(r"reply with (\S+)\.", visitor.commentary.inner_text())[1]
    visitor.press(visitor.button("Why?"))
    visitor.sees(game.preview(reply).after)
    visitor.press(visitor.button("Leave the line"))
    visitor.sees(game.position)
    visitor.press(visitor.button("Try again"))
    solve(puzzles[number])
    expect(visitor.commentary).to_contain_text("That’s the win")

    visitor.page.reload()
    visitor.press(visitor.tool("Today’s"))
    expect(visitor.commentary).to_contain_text("Today’s puzzle")
    visitor.press(visitor.tool("All"))
    expect(visitor.dialog.locator("[data-mark]")).to_have_text([f"{number}✓", f"{number + 1}✕"])
    visitor.check_small_phone(axe)


@pytest.mark.slow
def test_help_with_todays_puzzle_is_not_forgotten_until_tomorrow(server, visit):
    day = next(
        day
        for day in (date(2027, 1, 1) + timedelta(days) for days in range(365))
        if len(puzzles_for("contra")[daily_index("contra", day)].line) == 1
    )
    number = daily_index("contra", day) + 1
    puzzle = puzzles_for("contra")[number - 1]
    visitor = visit(server)

    def solve(tab, verdict):
        tab.try_move(pearwood.Game("contra", puzzle.position), *puzzle.line)
        expect(tab.commentary).to_contain_text(verdict)

    def mark():
        return json.loads(visitor.page.evaluate("localStorage['pearwood.puzzles.contra']"))[puzzle.position]

    def set_day(day):
        """For the pages that open from now on. Their timers and `Date.now` run on."""
        made = f"super(...(at.length ? at : ['{day}T12:00']))"
        visitor.page.context.add_init_script(
            f"Date = class extends Date {{ constructor(...at) {{ {made} }} }}"
        )

    set_day(day)
    visitor.open(f"/puzzles/contra?number={number}")
    second = visitor.new_tab()
    expect(second.commentary).to_contain_text("Today’s puzzle, easy.")
    visitor.press(visitor.tool("Solution"))
    solve(second, "That’s the win.")
    second.page.reload()
    expect(second.commentary).to_contain_text("Today’s puzzle: finished.")
    solve(second, "That’s the win.")
    second.press(second.button("Try again"))
    solve(second, "Solve it unaided tomorrow")
    assert mark() == "missed"

    set_day(day + timedelta(len(puzzles_for("contra"))))  # when it is today's puzzle again
    second.page.reload()
    solve(second, "Solved!")
    assert mark() == "solved"
    second.page.reload()
    expect(second.commentary).to_contain_text("Today’s puzzle: solved ✓")
    expect(visitor.tool("Today’s ✓")).to_be_visible()
