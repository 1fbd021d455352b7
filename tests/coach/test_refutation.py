import random
from dataclasses import replace

import pytest

from pearwood import Game, review
from pearwood.coach import review as reviewing
from pearwood.coach.costs import cost_of
from pearwood.coach.evaluation import Evaluation, evaluate
from pearwood.coach.judgement import judge
from pearwood.definition import definition_of
from pearwood.messages import msg
from pearwood.registry import GAMES

from .claims import after, check

NODES = 100_000
# cost, rules, position, the slip, a part of its reason
SLIPS = [
    ("tiles", "nubiah", "#.#.#/...../#.#.#/...../#.#A# d 0", "2@a4", "Then dark's 1 is pushed out."),
    ("race", "pur", "vv1v1vv/4i2/4w2/7/7/1L5/WCW1WWW l 0", "c1-c2", "ranks to go in all"),
    (
        "dice",
        "contra",
        "2vv1vv/4i2/cc5/1M5/7/3L2L/W1W1WW1 l 0",
        "e1-e2",
        "Then light loses the die on b4, 5 to 4.",
    ),
    (
        "proof",
        "contra",
        "7/1q3ii/J6/3pp2/v2F3/q2L1H1/G6 d 2",
        "e4-e3",
        "That forces a win for light in 2 moves.",
    ),
    ("proof", "pur", "MAQ1MMM/3K3/7/6j/7/7/qqqmmm1 l 0", "d6-d7", "It loses the game, 27 to 24."),
]
# cost, rules, position, the slip's line, the better line, what it costs
LINES = [
    (
        "ground", "contra", "v6/7/7/7/7/7/6W l 0",
        "g1-f1 a7-a6 f1-e1 a6-a5 e1-e2 a5-b5 e2-e3 b5-a5", "g1-g2 a7-a6 g2-g3 a6-a5 g3-g4 a5-b5 g4-g5 b5-a5",
        "That leaves light's dice 0 ranks forward in all, and dark's 2. "
        "In the best move's line it is 2 and 2, which is 2 ranks better.",
    ),
    (
        "outposts", "contra", "v6/7/7/7/6W/7/7 l 0",
        "g3-f3 a7-a6 f3-g3 a6-a5 g3-f3 a5-b5", "g3-g4 a7-a6 g4-f4 a6-a5 f4-g4 a5-b5",
        "That leaves light 0 dice halfway or further, and dark 0. "
        "In the best move's line it is 1 and 0, which is 1 advanced die better.",
    ),
    (
        "result", "contra", "7/7/6W/7/7/v6/7 l 0", "g5-f5 a2-a1", "g5-g6 a2-b2 g6-g7",
        "Then dark wins. In the best move's line light wins.",
    ),
    (
        "last die", "pur", "vvvvvvv/7/7/7/7/WWWWWW1/6W l 0",
        "a2-a3 a7-a6 b2-b3 b7-b6 c2-c3 c7-c6", "g1-g2 a7-a6 b2-b3 b7-b6 c2-c3 c7-c6",
        "That leaves light's last die 6 ranks from the goal, and dark's 6. "
        "In the best move's line it is 5 and 6, which is 1 rank better.",
    ),
    (
        "points", "pur", "WWWWAW1/1U5/7/7/7/v6/1vvvvvv l 0",
        "b6-c6 a2-b2 c6-d6 b2-a2 d6-e6 a2-b2", "e7-g7 a2-b2 b6-c6 b2-a2 c6-d6 a2-b2",
        "That leaves light 31 points, and dark 36. "
        "In the best move's line it is 36 and 36, which is 5 points better.",
    ),
    (
        "lanes", "nubiah", None,
        "0@a2 0@a4 1@a2 1@e4 2@a2 2@e4", "6@a2 0@a4 1@a2 1@e4 2@a2 2@e4",
        "That leaves 4 lanes open to light, and 4 to dark. "
        "In the best move's line it is 4 and 3, which is 1 open lane better.",
    ),
]  # fmt: skip


def judged(rules, position, move):
    game = Game(rules, position)
    return game, judge(game, move, evaluate(game, NODES), evaluate(after(game, [move]), NODES), 1)


def plies(rules, position, line):
    return after(Game(rules, position), line.split()).plies


@pytest.mark.parametrize(("cost", "rules", "position", "move", "reason"), SLIPS)
def test_a_slip_is_told_what_it_costs(cost, rules, position, move, reason):
    game, judgement = judged(rules, position, move)
    refutation = judgement.refutation
    assert (refutation.cost, reason in str(refutation.explanation)) == (cost, True)
    assert judgement.better.move not in str(refutation.explanation)
    assert "best chances" not in judgement.better.reason
    check(game, move, refutation)


@pytest.mark.parametrize(("name", "rules", "position", "slip", "better", "text"), LINES)
def test_a_cost_is_the_difference_between_two_lines(name, rules, position, slip, better, text):
    slip, better = plies(rules, position, slip), plies(rules, position, better)
    cost = cost_of(slip, better)
    assert (cost.name, str(cost.text)) == (name, text)
    assert cost_of(better, slip) is None
    assert cost_of(slip, slip) is None


def test_every_measure_has_a_test():
    names = {measure.name for game in GAMES for measure in definition_of(game).measures}
    assert {case[0] for case in SLIPS + LINES} == names | {"proof", "result"}


def test_a_lead_that_is_given_back_is_no_cost():
    start = "v6/7/7/7/6W/7/7 l 0"
    late = plies("contra", start, "g3-f3 a7-a6 f3-e3 a6-a5 e3-e4 a5-b5 e4-f4 b5-a5")
    assert cost_of(late, plies("contra", start, "g3-g4 a7-a6 g4-f4 a6-a5 f4-g4 a5-b5 g4-f4 b5-a5")) is None


def test_the_replay_rejects_a_false_claim():
    _, rules, position, move, _ = SLIPS[2]
    game, judgement = judged(rules, position, move)
    for true, false in (("5 to 4", "6 to 4"), ("light 6 dice", "light 5 dice"), ("7 and 7", "7 and 6")):
        lie = msg(str(judgement.refutation.explanation).replace(true, false))
        with pytest.raises(AssertionError):
            check(game, move, replace(judgement.refutation, explanation=lie))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    ["nubiah", "nubiah,stuck=lose", "pur", "pur-classic,backward=on", "contra", "contra-classic"],
)
def test_every_claim_about_a_random_game_holds_in_a_replay(rules):
    game, chance = Game(rules), random.Random(2)
    while not game.outcome and game.ply_count < 20:
        game.play(chance.choice(sorted(game.legal_moves())))
    faults = [move for move in review(game, nodes=100_000).judgements if move.refutation]
    assert any(move.refutation.cost for move in faults)
    for move in faults:
        check(after(Game(rules), game.moves[: move.ply - 1]), move.move, move.refutation)


@pytest.mark.parametrize(
    ("position", "move", "verdict"),
    [
        ("7/7/7/6v/7/3v3/2W4 l 0", "c1-b1", "inaccuracy"),  # a loss in 1 for a loss in 3
        ("v6/7/7/7/7/6W/7 l 0", "g2-g3", "best"),
        ("v6/6W/7/7/7/7/7 l 0", "g6-f6", "inaccuracy"),  # a win in 2 for a win in 1
        ("v6/7/6W/7/7/7/7 l 0", "g5-f5", "good"),  # in 3 for in 2
    ],
)
def test_a_far_quicker_loss_or_slower_win_is_a_fault(position, move, verdict):
    _, judgement = judged("contra", position, move)
    assert (judgement.verdict, judgement.drop) == (verdict, 0)


def test_a_loss_at_once_is_a_fault_where_the_game_only_looked_lost():
    game = Game("contra", "7/7/7/7/7/3v3/2W4 l 0")
    lost = evaluate(after(game, ["c1-b1"]), NODES)
    judgement = judge(game, "c1-b1", Evaluation(0.01, ("c1-d1",)), lost, 1)
    assert judgement.verdict == "inaccuracy"
    assert judge(game, "c1-b1", Evaluation(0.01, ("c1-c2",)), lost, 1).verdict == "good"  # that is no better


def test_the_mirror_image_of_the_best_move_is_the_best_move():
    judgement = judge(Game("nubiah"), "6@d5", Evaluation(0.6, ("6@a2",)), Evaluation(0.5, ("0@a2",)), 1)
    assert (judgement.verdict, judgement.better) == ("best", None)


def test_a_better_move_is_not_praised_for_what_the_slip_does_too():
    judgement = judge(Game("pur"), "a1-a2", Evaluation(0.6, ("c1-c2",)), Evaluation(0.4, ("c7-c6",)), 1)
    assert "nearer the goal" not in judgement.better.reason


@pytest.mark.parametrize(
    ("rival", "verdict", "start"), [(0.6, "blunder", 0.6), (0.22, "good", 0.22), (0.1, "best", 0.2)]
)
def test_a_best_move_that_turns_out_badly_is_compared_with_a_rival(monkeypatch, rival, verdict, start):
    def scripted(game, nodes, stop):
        chance = 0.6 if not game.moves else 0.2 if game.moves == ["a1-a2"] else rival
        return Evaluation(chance, (min(game.legal_moves()),))

    monkeypatch.setattr(reviewing, "evaluate", scripted)
    found = review(after(Game("contra"), ["a1-a2"]), nodes=20_000)
    assert (found.judgements[0].verdict, found.evaluations[0].chance) == (verdict, start)


def test_a_swing_that_shows_a_move_late_is_the_fault_of_the_move_before(monkeypatch):
    def scripted(game, nodes, stop):
        return Evaluation(0.2 if game.moves == ["g1-g2", "a7-a6"] else 0.5, (min(game.legal_moves()),))

    monkeypatch.setattr(reviewing, "evaluate", scripted)
    found = review(after(Game("contra"), ["g1-g2", "a7-a6"]), nodes=20_000)
    assert [move.verdict for move in found.judgements] == ["blunder", "best"]
    assert [one.chance for one in found.evaluations] == [0.5, 0.2, 0.2]
