import random
import re

import pytest

from pearwood import Game, PearwoodError, solve
from pearwood.coach.evaluation import Evaluation
from pearwood.coach.hints import advise, hint
from pearwood.coach.reasons import COMMON_CHECKS, reasons_for
from pearwood.definition import definition_of
from pearwood.registry import GAMES

LAST_TILE = "#O#A#/BC..D/#E#F#/e.O.d/#o#a# l 0"
PUR_END = "MAQ1MMM/3K3/7/6j/7/7/qqqmmm1 l 0"
PUR_LADDER = "vv3vv/3i3/7/3m3/2e4/1K5/WW1WWWW l 0"
THREATENED = "7/3j3/7/2kF3/7/7/6W l 0"  # d6-d5 would land on 2: 5 against the 2 on d4

# kind, rules, position, move, the reason
TRUE = [
    ("ends_game", "nubiah", LAST_TILE, "0@b5", "wins the game"),
    ("ends_game", "pur", PUR_END, "d6-d7", "loses the game, 27 to 24"),
    ("ends_game", "contra", "v6/7/7/7/7/7/3W3 l 39", "d1-e1", "draws the game"),
    ("only_move", "contra", "7/7/7/v6/W6/7/7 l 0", "a3-b3", "is the only legal move"),
    ("stops_win", "contra", "7/7/7/7/7/3v3/2W4 l 0", "c1-d1", "stops dark from winning with d2-d1"),
    ("forces_pass", "contra", "7/7/v1A4/A6/7/7/7 l 0", "c5-b5", "leaves dark without a move"),
    ("threatens_win", "contra", "v6/7/3W3/7/7/7/7 l 0", "d5-d6", "threatens to win with d6-d7"),
    (
        "returns_tile",
        "nubiah",
        "#.#.#/...../#.#.#/....e/#.#.# l 0",
        "6@a2",
        "pushes dark's 5 back to their hand",
    ),
    ("shuts_lane", "nubiah", None, "6@a4", "shuts rank 4: dark would need a 7"),
    (
        "shuts_lane",
        "nubiah",
        "#.#.#/...../#.#.#/f..../#.#.# l 0",
        "5@a4",
        "shuts rank 4: dark would need a 6, and holds nothing so high",
    ),
    ("opens_lane", "nubiah", "#.#.#/...../#C#.#/.f.../#.#.# l 0", "4@b1", "opens rank 2 for light"),
    (
        "takes_back",
        "nubiah",
        "#.#.#/F..../#.#.#/...../#.#.# l 0",
        "0@e4",
        "takes the 6 back in hand for a blank",
    ),
    ("places_blank", "nubiah", None, "0@a2", "gets a blank onto the board"),
    (
        "empties_hand",
        "nubiah",
        "#.#.#/ABCDE/#.#.#/...../#.#.# l 0",
        "6@a2",
        "leaves light only 3 tiles to place",
    ),
    ("leads_lane", "nubiah", "#.#.#/...../#.#.#/..c../#.#.# l 0", "4@a2", "takes the lead in rank 2, 4 to 3"),
    ("lands_on_goal", "pur", PUR_LADDER, "b1-b3-d3-d5-d7", "lands on the goal showing 6"),
    ("improves_face", "pur", PUR_END, "b7-d7", "turns a die on the goal from 1 to 6"),
    (
        "holds_back",
        "pur",
        PUR_END,
        "b7-d7",
        "keeps the game going: finishing with d6-d7 would lose, 24 to 27",
    ),
    ("leaps", "pur", PUR_LADDER, "b1-b3-d3-d5", "gains 4 ranks in one move"),
    (
        "lines_up",
        "pur",
        "vv3vv/3i3/7/3m3/2e4/K6/WW1WWWW l 0",
        "a2-b2",
        "sets up b1-b3-d3-d5, which would gain 4 ranks",
    ),
    (
        "blocks",
        "pur",
        "vvv1vvv/7/6W/7/7/3l3/WWW1WWW l 0",
        "c1-d1",
        "takes away dark's d2-d1, which would land on the goal showing 6",
    ),
    ("advances", "pur", None, "d1-d2", "brings a die a rank nearer the goal, showing 3"),
    ("removes", "contra", "1v3v1/7/2Jm3/7/3F3/7/5W1 l 0", "d3-d4", "removes dark's die on d5 (7 to 4)"),
    (
        "removes",
        "contra",
        "v6/7/2Jm3/4u2/3F3/7/5W1 l 0",
        "d3-d4",
        "removes dark's die on d5 (7 to 4), at the cost of d4",
    ),
    (
        "only_rescue",
        "contra",
        "6v/7/j6/Fk5/7/A6/6W l 0",
        "a2-a3",
        "is the only rescue: otherwise a4 is lost, 6 to 2 as things stand",
    ),
    ("rescues", "contra", THREATENED, "d4-e4", "saves the die on d4, which d6-d5 would have removed, 5 to 2"),
    (
        "attacks",
        "contra",
        "1v3v1/7/2Jm3/7/7/3A3/5W1 l 0",
        "d2-d3",
        "threatens d3-d4, which would remove the die on d5, 9 to 4",
    ),
    ("bars_way", "contra", "7/7/7/7/3v3/2W4/7 l 0", "c2-d2", "stands in the way of dark's die on d3"),
    ("nears_goal", "contra", "v6/7/7/3W3/7/7/7 l 0", "d4-d5", "brings a die within 2 ranks of the goal"),
    ("strengthens", "contra", "v6/7/7/3F3/7/7/7 l 0", "d4-c4", "turns a 2 into a stronger 6"),
]

# kind, rules, position, a move that comes close to deserving it
FALSE = [
    ("ends_game", "nubiah", LAST_TILE, "0@b1"),  # the last tile pushes out one of light's own
    ("only_move", "contra", "7/7/7/1v5/1W5/7/7 l 0", "b3-c3"),
    ("stops_win", "contra", "7/7/7/7/7/3v2v/2W4 l 0", "c1-d1"),  # g2-g1 still wins
    ("forces_pass", "contra", "6v/7/v1A4/A6/7/7/7 l 0", "c5-b5"),  # g7 can move
    ("threatens_win", "contra", "7/7/3W3/7/7/v6/7 l 0", "d5-d6"),  # dark gets there first
    ("returns_tile", "nubiah", "#.#.#/...../#.#.#/....E/#.#.# l 0", "6@a2"),  # the 5 is light's
    ("shuts_lane", "nubiah", None, "5@a4"),  # a 6 gets in
    ("shuts_lane", "nubiah", "#.#.#/.F.../#.#.#/...../#.#.# l 0", "1@a4"),  # it was shut already
    ("opens_lane", "nubiah", "#.#.#/...../#.#.#/.f.../#.#.# l 0", "1@d1"),
    ("takes_back", "nubiah", "#.#.#/A..../#.#.#/...../#.#.# l 0", "6@e4"),  # a 6 for a 1 is no gain
    ("places_blank", "nubiah", "#.#.#/....O/#.#.#/...../#.#.# l 0", "0@a4"),  # another comes back
    ("empties_hand", "nubiah", "#.#.#/ABCDE/#.#.#/..F../#.#.# l 0", "0@a4"),  # the 5 comes back
    ("leads_lane", "nubiah", "#.#.#/...../#.#.#/..c.B/#.#.# l 0", "3@a2"),  # the 2 drops out: 3 to 3
    ("lands_on_goal", "pur", PUR_END, "b7-d7"),  # it was there already
    ("improves_face", "pur", PUR_END, "c7-d7"),
    ("holds_back", "pur", "M1QVMMM/1j5/1A5/7/7/7/qqqmmm1 l 0", "b5-a5"),  # finishing would win
    ("leaps", "pur", PUR_LADDER, "a1-c1"),  # sideways
    ("lines_up", "pur", PUR_LADDER, "g1-g2"),  # the ladder stood before
    ("blocks", "pur", "vvv1vvv/7/6W/7/7/3l3/WWW1WWW l 0", "c1-c2"),
    ("advances", "pur", PUR_LADDER, "b2-c2"),
    ("removes", "contra", "1v3v1/7/2Jq3/7/3K3/7/7 l 0", "d3-d4"),  # a tie
    ("only_rescue", "contra", THREATENED, "d4-e4"),  # d4-d5 gets away too
    ("rescues", "contra", THREATENED, "g1-g2"),
    ("attacks", "contra", "1v3v1/3u3/2Jm3/7/7/3A3/5W1 l 0", "d2-d3"),  # d6 supports it
    ("bars_way", "contra", "7/7/7/7/3v3/2W4/7 l 0", "c2-c3"),  # beside it, not before it
    ("nears_goal", "contra", "7/7/2v1v2/3W3/7/7/W6 l 0", "d4-d5"),  # it is removed there
    ("strengthens", "contra", "v6/7/7/3F3/7/7/7 l 0", "d4-e4"),
]


@pytest.mark.parametrize(("kind", "rules", "position", "move", "reason"), TRUE)
def test_a_reason_is_given_where_it_is_true(kind, rules, position, move, reason):
    assert str(reasons_for(Game(rules, position), move)[kind]) == f"It {reason}."


@pytest.mark.parametrize(("kind", "rules", "position", "move"), FALSE)
def test_a_reason_is_withheld_where_it_is_not(kind, rules, position, move):
    assert kind not in reasons_for(Game(rules, position), move)


def test_every_kind_of_reason_has_both_tests():
    kinds = {check.__name__ for game in GAMES for check in (*COMMON_CHECKS, *definition_of(game).reasons)}
    assert {case[0] for case in TRUE} == {case[0] for case in FALSE} == kinds


@pytest.mark.parametrize(
    "rules",
    [
        "nubiah",
        "nubiah,stuck=lose",
        "nubiah,tiles=00123",
        "pur",
        "pur-classic,backward=on",
        "contra",
        "contra-classic",
    ],
)
def test_reasons_leave_any_game_as_it_was_and_name_only_playable_wins(rules):
    game, chance = Game(rules), random.Random(1)
    while not game.outcome and len(game.moves) < 70:
        move, position = chance.choice(sorted(game.legal_moves())), game.position
        reasons = reasons_for(game, move)
        assert game.position == position
        mover = game.play(move).player
        if threat := reasons.get("threatens_win"):
            board, _, quiet = str(game.position).split()
            assert (
                Game(rules, f"{board} {mover[0]} {quiet}").play(threat.values["move"]).outcome.winner == mover
            )


def test_a_hint_claims_a_forced_win_only_with_its_proof():
    game = Game("contra", "v6/7/7/3W3/7/7/7 l 0")
    assert str(hint(game)).startswith("d4-d5 forces a win in 5; it ")
    assert str(hint(game).explanation).startswith("It forces a win in 3 moves. It ")
    assert solve(game, depth=5).plies == 5
    assert "forces" not in advise(game, Evaluation(0.99, ("d4-d5",))).reason


def test_a_hint_admits_a_proven_loss_and_no_other():
    game = Game("contra", "7/7/7/7/v6/7/6W l 0")
    assert hint(game).reason.startswith("holds out longest, though dark wins in 4")
    assert str(hint(game).explanation).startswith("It holds out longest, though dark wins in 2 moves.")
    assert "holds out" not in advise(game, Evaluation(0.01, ("g1-g2",))).reason


def test_a_draw_is_claimed_only_with_its_proof():
    game = Game("contra,stall=2", "7/7/7/3v3/3W3/7/7 l 0")
    assert advise(game, Evaluation(0.5, ("d3-c3", "d4-e4"), proven=True)).reason.startswith(
        "holds a proven draw"
    )
    assert "draw" not in advise(game, Evaluation(0.5, ("d3-c3",))).reason


def test_the_estimate_is_the_reason_only_when_there_is_no_other():
    assert advise(Game("contra"), Evaluation(0.52, ("d1-d2",))).reason == (
        "keeps the best chances that the search found (light 52%)"
    )
    assert not re.search("chances|%", advise(Game("nubiah"), Evaluation(0.52, ("6@a2",))).reason)


def test_a_finished_game_has_no_hint():
    with pytest.raises(PearwoodError, match="the game is over"):
        hint(Game("contra", "3W3/7/v6/7/7/7/7 d 0"))
