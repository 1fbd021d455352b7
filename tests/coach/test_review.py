import io
import json
import threading

import pytest

import pearwood
from pearwood import Game, read_games
from pearwood.cli import main
from pearwood.coach import review as reviewing
from pearwood.coach.commentary import annotated_record
from pearwood.coach.evaluation import Evaluation, best_lines, evaluate
from pearwood.coach.review import Reviewer
from pearwood.locales.choice import language

# A race that light leads by one move. Light steps aside, and dark is first.
RACE = "7/7/7/W5v/7/7/7 l 0"
THROWN = ["a4-a5", "g4-g3", "a5-b5", "g3-g2", "b5-b6", "g2-g1"]


def played(rules, position, moves):
    game = Game(rules, position)
    for move in moves:
        game.play(move)
    return game


@pytest.fixture
def record(tmp_path):
    game = played("contra", RACE, THROWN)
    game.comments[3] = ["hm \x1b[31m<b>"]
    path = tmp_path / "race.pgn"
    path.write_text(game.record(), encoding="utf-8")
    return str(path)


def test_a_thrown_win_is_the_blunder_and_the_turning_point():
    review = Reviewer(played("contra", RACE, THROWN)).finish()
    blunder = review.judgements[2]
    assert (blunder.verdict, blunder.drop, blunder.player) == ("blunder", 100, "light")
    assert str(blunder.better) == "a5-a6 forces a win in 3; it threatens to win with a6-a7"
    assert blunder.answer.move == "g3-g2"
    assert review.turning_point == blunder
    assert [evaluation.chance for evaluation in review.evaluations] == [1, 1, 1, 0, 0, 0, 0]
    assert review.faults_of("light") == {"inaccuracy": 0, "mistake": 0, "blunder": 1}
    assert sum(review.faults_of("dark").values()) == 0


@pytest.mark.parametrize(
    ("drop", "verdict"),
    [
        (-20, "good"),
        (4, "good"),
        (5, "inaccuracy"),
        (9, "inaccuracy"),
        (10, "mistake"),
        (14, "mistake"),
        (15, "blunder"),
    ],
)
@pytest.mark.parametrize("player", ["light", "dark"])
def test_verdicts_follow_the_movers_own_drop(monkeypatch, player, drop, verdict):
    def scripted(game, nodes, stop):
        chance = 0.6 - drop / 100 * len(game.plies)
        return Evaluation(chance if player == "light" else 1 - chance, (max(game.legal_moves()),))

    monkeypatch.setattr(reviewing, "evaluate", scripted)
    game = played("nubiah", f"#.#.#/...../#.#.#/...../#.#.# {player[0]} 0", ["0@a2"])
    (judgement,) = Reviewer(game).finish().judgements
    assert (judgement.verdict, judgement.drop) == (verdict, max(drop, 0))
    assert (judgement.better is None) == (verdict == "good")


def test_a_move_without_a_choice_is_never_a_fault():
    game = played("contra", "7/7/7/v6/W6/6v/7 l 0", ["a3-b3"])
    assert Reviewer(game).finish().judgements[0].verdict == "forced"


@pytest.mark.parametrize("rules", ["nubiah", "pur-classic", "contra"])
def test_progress_rises_and_a_resigned_game_is_judged_by_its_board(rules):
    game = Game(rules)
    for _ in range(6):
        game.play(min(game.legal_moves()))
    game.resign()
    reviewer, shares = Reviewer(game, nodes=20_000), [0]
    while reviewer.step():
        shares.append(reviewer.progress)
    assert shares == sorted(set(shares)) and shares[-1] <= 1
    review = reviewer.finish()
    assert len(review.judgements) == 6
    assert not review.evaluations[-1].proven
    assert game.outcome.reason == "resignation" and len(game.moves) == 6


def test_a_game_without_moves_has_an_empty_review():
    review = Reviewer(Game("pur"), nodes=2000).finish()
    assert (review.judgements, review.turning_point, len(review.evaluations)) == ([], None, 1)


def test_a_stopped_evaluation_returns_and_proves_nothing():
    stop = threading.Event()
    stop.set()
    assert not evaluate(Game("contra", RACE), 10**12, stop).proven


def test_best_lines_are_proven_and_ordered_for_the_mover():
    lines = best_lines(Game("contra", RACE.replace(" l ", " d ")), 3, 200_000)
    assert [(line.line[0], str(line)) for line in lines] == [
        ("g4-g3", "dark wins in 5"),
        ("g4-f4", "light wins in 6"),
    ]
    assert not any(line.proven for line in best_lines(Game("pur"), 3, 5000))


def test_an_exported_review_reads_back_and_does_not_pile_up(record, tmp_path):
    (game,) = read_games(record)
    text = str(annotated_record(Reviewer(game).finish()))
    (tmp_path / "again.pgn").write_text(text, encoding="utf-8")
    (again,) = read_games(tmp_path / "again.pgn")
    assert (again.moves, again.outcome) == (game.moves, game.outcome)
    own, ours = again.comments[3]
    assert own == game.comments[3][0]
    assert ours.startswith(
        "Pearwood: 2. a5-b5 is a blunder. It is the turning point. Before it: light wins in 2 moves. After "
        "it: dark wins in 2 moves. a5-a6 is better."
    )
    assert str(annotated_record(Reviewer(again).finish())) == text


def test_a_review_replaces_one_in_another_language_and_one_with_the_other_mark():
    game = played("contra", RACE, THROWN)
    game.comments[1] = ["Review: Best: light wins in 4.", "mine"]
    german = language("de").render(annotated_record(Reviewer(game).finish()))
    (again,) = read_games(io.StringIO(german))
    assert again.comments[1] == ["mine", "Pearwood: 1. a4-a5 ist am besten. Hell gewinnt in 2 Zügen."]
    (last,) = read_games(io.StringIO(str(annotated_record(Reviewer(again).finish()))))
    assert last.comments[1] == ["mine", "Pearwood: 1. a4-a5 is best. Light wins in 2 moves."]


def test_the_command_prints_a_table_json_or_a_record(record, capsys):
    assert main(["review", record]) == 0
    table = capsys.readouterr().out
    assert "a5-a6 is better. It forces a win in 2 moves." in table
    assert "The turning point: 2. a5-b5 lowered light's chance by 100 points." in table

    assert main(["review", record, "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data["turning_point"] == 3
    assert [move["score"]["win_in"] for move in data["moves"]] == [4, 3, -3, -2, -1, 0]
    assert {move["score"]["player"] for move in data["moves"]} == {"light"}

    assert main(["review", record, "--record"]) == 0
    assert "{Pearwood: 3... g2-g1 is best. Dark has won.}" in capsys.readouterr().out


def test_the_command_reviews_one_game_of_a_file(record, tmp_path, capsys):
    both = tmp_path / "both.pgn"
    both.write_text(Game("pur").record() + played("contra", RACE, THROWN).record(), encoding="utf-8")
    assert main(["review", str(both), "--game", "2"]) == 0
    assert capsys.readouterr().out.startswith("Game 2: contra.")
    assert main(["review", str(both), "--game", "2", "--json"]) == 0
    assert (
        json.loads(capsys.readouterr().out)["moves"][2]["refutation"]["reason"]
        == "lets dark force a win in 3"
    )
    assert main(["review", str(both), "--game", "3"]) == 2
    assert "holds 2 games" in capsys.readouterr().err


def test_the_library_reviews_and_refuses_what_is_no_game():
    assert pearwood.review(played("contra", RACE, THROWN)).turning_point.move == "a5-b5"
    for function in (pearwood.review, pearwood.hint):
        with pytest.raises(pearwood.PearwoodError, match="Game"):
            function("contra")
    with pytest.raises(pearwood.PearwoodError, match="nodes"):
        pearwood.review(Game("pur"), nodes=0)
    with pytest.raises(pearwood.PearwoodError, match="Event"):
        pearwood.hint(Game("pur"), 5)


def test_the_command_refuses_bad_input(record, tmp_path, capsys):
    (tmp_path / "bad.pgn").write_text("1. d1-d3")
    assert main(["review", str(tmp_path / "bad.pgn"), "--rules", "contra"]) == 2
    assert "d1-d3" in capsys.readouterr().err
    assert main(["review", record, "--json", "--record"]) == 2
