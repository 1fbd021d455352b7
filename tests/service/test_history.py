"""The service's History, held against the library's Game."""

import json
import random

import pytest

import pearwood
from pearwood import game as library
from pearwood.engine.conversion import repetition_counts
from pearwood.service import history as module
from pearwood.service.history import History
from pearwood.service.serializers import outcome_data, previews
from tests.web.samples import ENDLESS, shuffle


def outcome_after(game, move):
    game = game.copy()
    game.play(move)
    if game.rules.game == "pur" and game.legal_moves() == ["pass"]:
        game.play("pass")
    return outcome_data(game.outcome)


@pytest.mark.parametrize(
    ("rules", "position"),
    [
        ("nubiah", None),
        ("contra,repeat=2", None),
        ("pur-classic,backward=on,repeat=2", None),
        ("pur", "AAA4/7/7/7/6A/4AAv/vvvvvvA l 0"),  # where dark must pass, and passes repeat positions
        ("pur,repeat=2,stall=5", "AAA4/7/7/7/6A/4AAv/vvvvvvA l 0"),
    ],
)
def test_every_version_agrees_with_a_game_however_it_was_reached(monkeypatch, rules, position):
    monkeypatch.setattr(module, "CHUNK_PLIES", 4)
    chance, game = random.Random(1), pearwood.Game(rules, position)
    history, versions = History.of(game), []
    for _ in range(150):
        if game.outcome or (game.moves and chance.random() < 0.15):
            history = history.rewound(chance.randrange(max(0, len(history) - 9), len(history)))
            while len(game.moves) > len(history):
                game.undo()
        else:
            history = history.played(game.play(chance.choice(game.legal_moves())).move)
            if game.legal_moves() == ["pass"]:
                game.play("pass")
        versions.append((history, game.copy()))
    for history, game in versions:
        assert (history.position, history.outcome) == (game.position, game.outcome)
        assert dict(history.counts) == game.position_counts
        assert json.loads(history.moves_json()) == game.moves
        assert history.whole().record() == game.record()
        assert repetition_counts(history.for_search()) == repetition_counts(game)
        start, stop = (chance.randrange(len(history) + 9) for _ in range(2))
        assert [ply.move for ply in history.plies(start, stop)] == game.moves[start:stop]
        foreseen = {view["move"]: view["outcome"] for view in previews(history.trial())}
        assert foreseen == {move: outcome_after(game, move) for move in game.legal_moves()}


def test_play_stops_at_the_limit_of_plies(monkeypatch):
    history = History.of(pearwood.Game(ENDLESS))
    for owner in (module, library):
        monkeypatch.setattr(owner, "MAX_PLIES", 3)
    *moves, last = shuffle(4)
    for move in moves:
        history = history.played(move)
    with pytest.raises(pearwood.PearwoodError, match="limit of 3 plies"):
        history.played(last)
