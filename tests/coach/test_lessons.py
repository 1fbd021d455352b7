import re

import pytest

from pearwood import Game
from pearwood.games.cublino.contra.battle import battles, losses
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
        (
            "contra",
            6,
            "f4-e4",
            "Dark won the battle, 6 to 3, and your 2 is out. Try again, and bring a big number next to it.",
        ),
        ("nubiah", 6, "6@a2", "That was another lane. Push into the lane of the 2 with the ring round it."),
        ("pur", 4, "b1-c1", "That was a tip. Begin with a jump over the die in front."),
    ],
)
def test_a_wrong_try_is_told_with_its_own_numbers(rules, number, move, fault):
    lesson = COURSES[rules][number - 1]
    assert str(lesson.fault(Game(rules, lesson.position).play(move))) == fault


def numbers_in(message):
    return {int(number) for number in re.findall(r"\b\d+\b", str(message))}


def numbers_shown(position, ply=None):
    """What a board shows, without the racks, which hold nearly every number."""
    if position.rules.game == "nubiah":
        sums = {total for lane in position.lanes for total in lane.sums.values()}
        return sums | {tile.pips for tile in position.tiles.values() if tile}
    totals = {total for battle in (battles(ply) if ply else ()) for total in (battle.attack, battle.defence)}
    return totals | {die.top for die in position.dice.values()} | set(getattr(position, "score", {}).values())


# Numbers that praise names though they have left the board, or were never on it.
OFF_THE_BOARD = {
    ("nubiah", "Push dark out"): {5},
    ("nubiah", "Take a tile back"): {6},
    ("pur", "Jump"): {1, 7},
}


@pytest.mark.parametrize("rules", COURSES)
def test_praise_names_only_numbers_that_the_board_shows_whichever_solution_is_played(rules):
    for lesson, solutions in zip(COURSES[rules], SOLUTIONS[rules], strict=True):
        for move in solutions.split():
            ply = Game(rules, lesson.position).play(move)
            unseen = numbers_in(lesson.praise) - numbers_shown(ply.after, ply)
            assert unseen <= OFF_THE_BOARD.get((rules, lesson.title.id), set()), (lesson.title, move)
            assert ("You win!" in str(lesson.praise)) == bool(ply.outcome), lesson.title


@pytest.mark.parametrize("rules", COURSES)
def test_a_ring_is_round_a_piece_and_a_piece_that_a_task_calls_yours_is_ringed(rules):
    for lesson in COURSES[rules]:
        position = Game(rules, lesson.position).position
        pieces = position.tiles if rules == "nubiah" else position.dice
        ringed = [pieces[square] for square in lesson.focus]
        yours = {one.pips if rules == "nubiah" else one.top for one in ringed if one.player == "light"}
        named = re.findall(r"[Yy]our (\d)", str(lesson.task))
        assert set(map(int, named)) <= yours, lesson.title


def test_the_sums_that_nubiahs_lessons_tell_are_those_beside_the_lane():
    checked = 0
    for lesson in COURSES["nubiah"]:
        game = Game("nubiah", lesson.position)
        for ply in map(game.preview, game.legal_moves()):
            said = str(lesson.fault(ply) or lesson.praise)
            (sums,) = (lane.sums for lane in ply.after.lanes if lane.name == ply.events[0].lane)
            for told in re.finditer(r"(\d+)(?:, which beats| is more than) (\d+)|You have (\d+) pips", said):
                assert told.groups() in (
                    (*map(str, sums.values()), None),
                    (None, None, str(sums["light"])),
                ), said
                checked += 1
    assert checked == 18


def test_no_battle_is_denied_and_no_loss_left_untold_in_contras_lessons():
    for lesson in COURSES["contra"]:
        game = Game("contra", lesson.position)
        for ply in map(game.preview, game.legal_moves()):
            said = str(lesson.fault(ply) or lesson.praise)
            assert not (said.startswith("No battle") and battles(ply)), (lesson.title, ply.move)
            assert said.startswith("Dark won") == bool(losses(ply, "light")), (lesson.title, ply.move)


def test_the_titles_by_which_browsers_and_backups_know_a_lesson_stay():
    assert {rules: "/".join(lesson.title.id for lesson in course) for rules, course in COURSES.items()} == {
        "nubiah": "Push a tile/More than dark/Add them up/Push dark out/Take a tile back/Shut a lane/"
        "All nine win",
        "pur": "Tip a die/Choose your face/Jump/Jump again and again/Land on a big number/"
        "First is not enough/Finish ahead",
        "contra": "Reach the far side/Grow strong/Two against one/A tie is not enough/Friends help/"
        "Help your own/Two at once",
    }
