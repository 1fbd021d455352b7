"""A review's marks and variations in a record."""

import io
import re

from pearwood import GameNode, read_games, review
from pearwood.coach.commentary import annotated_record
from pearwood.locales.choice import language

TAGS = '[Variant "contra"]\n[Position "7/7/7/W5v/7/7/7 l 0"]\n'
# Light throws the race away, and dark gives it back.
SWAPPED = "1. a4-a5 g4-g3 2. a5-b5 g3-f3 3. b5-b6 f3-g3 4. b6-b7"
# One line is both what light's slip allows and better than dark's.
REST = (
    "2... g3-f3?? {P} (2... g3-g2 3. b5-a5 g2-g1 {P} {P}) "
    "3. b5-b6 {P} f3-g3 {P} (3... f3-f2 4. b6-b7 {P}) 4. b6-b7 {P} 1-0"
)


def read(text):
    (game,) = read_games(io.StringIO(text))
    return game


def reviewed(text, code="en"):
    return language(code).render(annotated_record(review(read(text), nodes=600_000)))


def bare(text):
    """The moves, with {P} for each of the review's comments."""
    return " ".join(re.sub(r"\{\(?Pearwood[^}]*\}", "{P}", text.split("\n\n", 1)[1]).split())


def test_faults_get_marks_and_lines_and_a_second_review_changes_nothing():
    text = reviewed(TAGS + SWAPPED)
    assert bare(text) == ("1. a4-a5 {P} g4-g3 {P} 2. a5-b5?? {P} (2. a5-a6 g3-g2 3. a6-a7 {P}) " + REST)
    assert reviewed(text) == reviewed(reviewed(text, "de")) == text


def test_a_refutation_of_the_last_move_does_not_lengthen_the_game():
    text = reviewed(TAGS + "1. a4-a5 g4-g3 2. a5-b5 0-1")
    assert (read(text).moves, read(text).outcome.reason) == (["a4-a5", "g4-g3", "a5-b5"], "resignation")
    assert bare(text) == (
        "1. a4-a5 {P} g4-g3 {P} 2. a5-b5?? {P} (2. a5-a6 g3-g2 3. a6-a7 {P}) "
        "(2. a5-b5 g3-g2 3. b5-a5 g2-g1 {P}) 0-1"
    )
    assert reviewed(text) == text


def test_the_records_own_marks_comments_and_lines_stay():
    own = "1. a4-a5? g4-g3 2. a5-b5!? {why not} (2. a5-a6 $1 g3-g2 {mine}) g3-f3?? 3. b5-b6 f3-g3 4. b6-b7"
    text = reviewed(TAGS + own)
    assert bare(text) == ("1. a4-a5? {P} g4-g3 {P} 2. a5-b5!? {why not} {P} (2. a5-a6! g3-g2 {mine}) " + REST)
    assert reviewed(text) == text


def test_an_earlier_reviews_mark_and_line_go_unless_someone_has_worked_on_the_line():
    earlier = "1. a4-a5?? {Pearwood: A blunder. [??]} (1. a4-b4 g4-g3 %s {(Pearwood) Better.}) *"
    assert bare(reviewed(TAGS + earlier % "")) == "1. a4-a5 {P} *"
    for work in ("{mine}", "$1", "(1... g4-f4)"):
        root = GameNode(read(reviewed(TAGS + earlier % work)))
        assert [node.move for node in root.variations[1].variations][:1] == ["g4-g3"]


def test_the_game_outlives_a_review_after_another_line_has_been_made_the_main_one():
    root = GameNode(read(reviewed(TAGS + "1. a4-a5 g4-g3 2. a5-a6 g3-g2 3. a6-a7")))
    root.add_line(["a4-a5", "g4-f4"]).promote_to_main()
    played = GameNode(read(reviewed(root.record()))).next().variations[1]
    assert played.end().game().moves == ["a4-a5", "g4-g3", "a5-a6", "g3-g2", "a6-a7"]
