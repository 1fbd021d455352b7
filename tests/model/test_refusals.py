"""Bad input is refused with its cause, in the game's own words."""

import pytest

from pearwood import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    PearwoodError,
    PositionError,
    RulesError,
    UnreadableMoveError,
    perft,
)

LANES = "#.#.#/o..../#.#.#/C...f/#.#.# l 0"
OPENED = "vvv1vvv/3i3/7/7/7/3L3/WWW1WWW l 0"
TWO_WAYS = "1v1f1fv/i1q4/5c1/7/1W5/L1L4/1W2WWW l 0"


@pytest.mark.parametrize(
    ("rules", "position", "move", "message"),
    [
        ("nubiah", LANES, "2@a2", "rank 2: your 3 + 2 = 5 is not more than dark's 6"),
        ("nubiah", LANES, "0@e4", "rank 4: your 0 + 0 = 0 is not more than dark's 0"),
        ("nubiah", LANES, "3@b1", "you have no 3 in hand; you hold 0 0 0 1 2 4 5 6"),
        ("nubiah", None, "7@b1", "there is no tile with 7 pips"),
        ("nubiah", None, "6@c3", "c3 is not an entry"),
        ("nubiah", None, "pass", "you may pass only when you have no move"),
        ("pur", None, "d3-d4", "there is no die on d3"),
        ("pur", None, "d7-d6", "the die on d7 is dark's, and it is light's turn"),
        ("pur", None, "g1-h1", "h1 is off the board"),
        ("pur", None, "a1-b1", "b1 is taken"),
        ("pur", None, "a1-b2", "a1-b2 is diagonal"),
        ("pur", None, "a1-c1", "the landing square c1 is taken"),
        ("pur", None, "a1-a3", "there is no die on a2 to jump over"),
        ("pur", None, "a1-a5", "no tip or chain of jumps leads from a1 to a5"),
        ("pur", OPENED, "d2-d1", "d2-d1 is a step backward"),
        ("pur", OPENED, "c1-d1-d3", "a move is one tip or a chain of jumps, not both"),
        ("pur", OPENED, "b1-d1-b1", "the die has already stood on b1"),
        ("pur", OPENED, "b1-d1-d4", "d1-d4 is not a jump"),
        ("pur-classic", OPENED, "b1-d1-d3-d4", "a tip can only be the first step"),
        ("contra", OPENED, "b1-d1", "there are no jumps"),
        ("contra", "7/7/7/7/7/7/W6 d 0", "a1-a2", "the game is over: 1-0 (wipeout)"),
    ],
)
def test_illegal_moves(rules, position, move, message):
    with pytest.raises(IllegalMoveError) as caught:
        Game(rules, position).play(move)
    assert message in str(caught.value)


@pytest.mark.parametrize(("rules", "example"), [("nubiah", "6@a2"), ("pur", "d1-d2")])
@pytest.mark.parametrize("text", ["", "a2", "Nf3", "\x1b[2J"])
def test_unreadable_moves_show_an_example(rules, example, text):
    with pytest.raises(UnreadableMoveError, match=f"such as {example}"):
        Game(rules).play(text)


def test_ends_that_two_moves_share_are_ambiguous():
    with pytest.raises(AmbiguousMoveError, match=r"b1-a1-a3 \(lands on 2\) or b1-c1-c3-a3 \(lands on 5\)"):
        Game("pur-classic", TWO_WAYS).play("b1-a3")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("cublino", "'cublino' is not a game; choose from nubiah, pur"),
        ("pur,stuck=lose", "pur has no switch 'stuck'"),
        ("pur,repeat=1", "repeat is 0 (off) or 2 to 9, not '1'"),
        ("pur,stall=1001", "stall is 0 (off) to 1000"),
        ("pur,backward", "a switch is written name=value"),
        ("pur,stall=1,stall=2", "given two values"),
    ],
)
def test_rules_strings(rules, message):
    with pytest.raises(RulesError) as caught:
        Game(rules)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("rules", "position", "message"),
    [
        ("nubiah", "#F#.#/F..../#.#.#/...../#.#.# l 0", "light has 2 tiles with 6 pips on the board"),
        ("nubiah", "A.#.#/...../#.#.#/...../#.#.# l 0", "a5 is a fixed square"),
        ("nubiah", "#.#.#/...../#.#.#/...../#.#.# w 0", "the turn is l or d"),
        ("pur", "vvvvvvv/7/7/7/7/7/WWWWWW1 l 0", "light needs 7 dice in Pur, and has 6"),
        ("pur", "WWWWWWW/7/7/7/7/7/vvvvvvv l 0", "both players are at their goal"),
        ("pur", "vvvvvvv/7/7/6/7/7/WWWWWWW l 0", "rank 4 has 6 squares"),
        ("contra", "vvvvvvv/v6/7/7/7/7/W6 l 0", "dark has 8 dice"),
        ("contra", "CWa1va1", "there are two dice on a1"),
        ("pur", "CWa1va7", "a position of contra, not pur"),
    ],
)
def test_positions(rules, position, message):
    with pytest.raises(PositionError) as caught:
        Game(rules, position)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda game: game.undo(), "no move to undo"),
        (lambda game: game.resign("white"), "light or dark"),
        (lambda game: game.end("2-0", "time"), "a result is"),
        (lambda game: game.end("1-0", "goal"), "people end a game by"),
        (lambda game: perft(game.rules, -1), "the depth must be a whole number"),
    ],
)
def test_other_calls(attempt, message):
    game = Game("pur")
    with pytest.raises(PearwoodError, match=message):
        attempt(game)
    assert game.outcome is None
