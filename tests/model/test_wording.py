"""The sentences that the app shows about rules, endings and dangers."""

import pytest

from pearwood import Game, Outcome, wording
from pearwood.service.serializers import rulebook

ACROSS = "KVRVW1K/2I4/7/7/7/7/wsadvws l 0"
AT_HOME = "3v3/1e4e/w2xW1c/II1Q3/2V1F2/j5T/7 d 6"


@pytest.mark.parametrize(
    ("rules", "position", "result", "reason", "sentence"),
    [
        ("nubiah", None, "0-1", "goal", "Dark has all nine tiles on the board."),
        ("nubiah", None, "1-0", "stuck", "Dark has no move."),
        ("nubiah", None, "1/2-1/2", "deadlock", "Neither player can move."),
        ("nubiah", None, "0-1", "resignation", "Light resigned."),
        ("nubiah", None, "1/2-1/2", "time", "Time ran out."),
        ("contra", None, "1-0", "goal", "Light has reached the far side."),
        ("contra", None, "1-0", "wipeout", "Dark has no dice left."),
        ("contra", None, "1/2-1/2", "wipeout", "Both sides lost their last dice together."),
        (
            "pur",
            ACROSS,
            "0-1",
            "goal",
            "across.\nLight: 3 + 6 + 5 + 6 + 6 + 3 = 29.\nDark: 6 + 5 + 1 + 1 + 6 + 6 + 5 = 30.",
        ),
        ("pur", AT_HOME, "1-0", "stall", "gives the other side 6: light 0 + 6 = 6, dark 0."),
    ],
)
def test_an_ending_says_why(rules, position, result, reason, sentence):
    assert str(wording.ending(Game(rules, position).position, Outcome(result, reason))).endswith(sentence)


@pytest.mark.parametrize(
    ("rules", "occurrences", "repeating", "sentence"),
    [
        ("contra", 1, None, ""),
        ("contra,stall=1", 1, None, "Without progress, the game ends within 1 move. It is then a draw."),
        ("pur,stall=10", 2, None, "Without progress, the game ends within 5 moves. The points then decide."),
        ("nubiah", 2, "6@a2", "If this position comes up once more, the game ends. It is then a draw."),
        ("nubiah", 1, "6@a2", "6@a2 would repeat the position again, and end the game. It is then a draw."),
    ],
)
def test_a_warning_names_the_nearest_danger(rules, occurrences, repeating, sentence):
    assert str(wording.warning(Game(rules).position, occurrences, repeating) or "") == sentence


@pytest.mark.parametrize("game", ["nubiah", "pur", "contra"])
def test_every_switch_changes_the_rulebook(game):
    switches = Game(game).rules.switch_table
    changes = [
        f"{one.name}={next(value for value in one.values if value != one.default)}" for one in switches
    ]
    books = {str(rulebook(f"{game},{change}")) for change in ["", *changes]}
    assert len(books) == len(switches) + 1
