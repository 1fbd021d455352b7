import re

import pytest

from pearwood import Game
from pearwood.registry import GAMES
from tests.coach.courses import COURSES

SOLUTIONS = {
    "nubiah": [
        "6@a2 6@a4 6@b1 6@b5 6@d1 6@d5 6@e2 6@e4",
        "4@a2 4@e2",
        "3@a4 3@e4",
        "4@a2 5@a2 6@a2",
        "0@e4",
        "4@b1 4@b5 5@b1 5@b5 6@b1 6@b5",
        "0@b5 0@d5",
    ],
    "pur": ["d1-d2", "d4-c4", "d3-d5", "b1-b3-d3-d5-d7", "f6-f7", "b7-d7", "b5-b7"],
    "contra": ["d6-d7", "d4-c4", "d3-d4", "f5-e5", "f3-f4", "d2-d3", "d4-d5"],
}


def test_every_game_has_a_short_course():
    assert all(5 <= len(COURSES[game]) <= 7 for game in GAMES)


@pytest.mark.parametrize("rules", COURSES)
def test_a_lesson_accepts_its_solutions_and_explains_every_other_move(rules):
    for lesson, solutions in zip(COURSES[rules], SOLUTIONS[rules], strict=True):
        game = Game(rules, lesson.position)
        faults = {move: lesson.fault(game.preview(move)) for move in sorted(game.legal_moves())}
        assert [move for move, fault in faults.items() if fault is None] == solutions.split(), lesson.title
        explained = [str(fault) for fault in faults.values() if fault is not None]
        assert explained
        assert all(re.fullmatch(r"[A-Z].{20,110}[.!]", fault) for fault in explained), lesson.title


@pytest.mark.parametrize(
    ("rules", "number", "move", "fault"),
    [
        ("nubiah", 3, "5@a4", "That makes 9, which beats 6. But a smaller tile is enough."),
        ("nubiah", 6, "3@b1", "You have 5 pips in that lane, so dark still gets in with a 6."),
        ("pur", 6, "d6-d7", "You finished first, but dark wins, 27 to 24."),
        ("contra", 4, "d3-d4", "Dark's die shows 5, and your dice make 5. You need more than dark."),
        ("contra", 6, "f4-e4", "Dark won the battle, 6 to 3. Bring a big number next to your 2."),
    ],
)
def test_a_wrong_try_is_told_with_its_own_numbers(rules, number, move, fault):
    lesson = COURSES[rules][number - 1]
    assert str(lesson.fault(Game(rules, lesson.position).play(move))) == fault


def test_the_titles_by_which_browsers_and_backups_know_a_lesson_stay():
    assert {rules: "/".join(lesson.title.id for lesson in course) for rules, course in COURSES.items()} == {
        "nubiah": "Push a tile/More than dark/Add them up/Push dark out/Take a tile back/Shut a lane/"
        "All nine win",
        "pur": "Tip a die/Choose your face/Jump/Jump again and again/Land on a big number/"
        "First is not enough/Finish ahead",
        "contra": "Reach the far side/Grow strong/Two against one/A tie is not enough/Friends help/"
        "Help your own/Two at once",
    }
