"""What a release wrote still opens, and what it offered is still there. freeze.py made the files."""

import base64
import json
import pickle
import shutil
from itertools import islice

import pytest

import pearwood
from pearwood.cli import main
from tests.compatibility import surface
from tests.compatibility.freeze import FROZEN, MATCH, MATCH_2, describe, play_batch, play_randomly
from tests.extras import NO_OPENSPIEL, WHY_NO_OPENSPIEL


def rows(name):
    return [json.loads(line) for line in (FROZEN / f"{name}.jsonl").read_text().splitlines()]


def unpickled(text):
    return pickle.loads(base64.b64decode(text))


SETS = sorted(path.stem for path in FROZEN.glob("games-*.jsonl"))
GAMES = {f"{name}-{row['rules']}": row for name in SETS for row in rows(name)}


@pytest.fixture(params=GAMES)
def frozen(request):
    return GAMES[request.param]


def test_the_first_releases_pickles_are_there():
    assert "games-a7a9db5" in SETS


@pytest.mark.parametrize("stage", ["playing", "resigned", "finished"])
def test_a_pickled_game_opens_and_is_undone_to_its_start(frozen, stage):
    game = unpickled(frozen[stage])
    assert describe(game) == describe(pickle.loads(pickle.dumps(game.copy()))) == frozen[f"{stage}_is"]
    fresh = pearwood.Game(frozen["rules"])
    assert (game.rules, hash(game.rules), game.start) == (fresh.rules, hash(fresh.rules), fresh.start)
    while game.moves:
        game.undo()
    assert (str(game), game.occurrences, game.legal_moves()) == (str(fresh), 1, fresh.legal_moves())


def test_a_pickled_game_is_played_on_and_searched(frozen):
    game = unpickled(frozen["playing"])
    assert pearwood.Engine(level=3).search(game).move in game.legal_moves()
    assert play_randomly(game, 20).moves == frozen["played_on"]


def test_a_pickled_position_starts_a_game(frozen):
    position, expected = unpickled(frozen["position"]), frozen["playing_is"]
    fresh = pearwood.Game(frozen["rules"], expected["position"]).position
    assert (position, hash(position), type(position)) == (fresh, hash(fresh), type(fresh))
    assert sorted(pearwood.Game(position.rules, position).legal_moves()) == expected["legal"]


@pytest.mark.skipif(NO_OPENSPIEL, reason=WHY_NO_OPENSPIEL)
@pytest.mark.parametrize("row", rows("openspiel"), ids=lambda row: row["name"].partition("(")[0])
def test_a_pickled_openspiel_state_is_played_on(row):
    game, state = unpickled(row["pickle"])
    assert (str(game), state.legal_actions()) == (row["name"], row["legal"])
    state.apply_action(row["legal"][0])


def test_a_half_played_match_resumes(tmp_path, capsys):
    resumed, whole = shutil.copy(FROZEN / "match.pgn", tmp_path / "resumed.pgn"), tmp_path / "whole.pgn"
    # A mark that playing the first game again would lose.
    resumed.write_text(resumed.read_text().replace("1. ", "{kept} 1. ", 1))
    reports = []
    for path in resumed, whole:
        assert main([*MATCH, "--games", "6", "--out", str(path), "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0]["games"] == reports[1]["games"] == 6
    assert "{kept}" in resumed.read_text()
    stored, both, new = (
        {game.tags["Round"]: game.moves for game in islice(pearwood.read_games(path), count)}
        for path, count in ((FROZEN / "match.pgn", 3), (resumed, None), (whole, None))  # the next is cut off
    )
    # The stored games are an earlier engine's, so only the others are those of a new match.
    assert both == new | stored
    winners = [game.tags.get(str(game.outcome.winner).title()) for game in pearwood.read_games(resumed)]
    assert [row["wins"] for row in reports[0]["players"]] == [winners.count(f"level{n}") for n in (2, 3)]


@pytest.mark.parametrize(("name", "match", "stored"), [("match", MATCH, 3), ("match-2", MATCH_2, 2)])
def test_each_version_of_a_matchs_file_takes_a_late_entrant(tmp_path, capsys, name, match, stored):
    path = shutil.copy(FROZEN / f"{name}.pgn", tmp_path)
    for read in stored, 12:
        assert main([*match, "random", "--games", "4", "--out", path, "--json"]) == 0
        report = json.loads(capsys.readouterr().out)
        assert (report["read"], report["played"]) == (read, 12 - read)


def test_a_pickled_batch_goes_on_alike():
    (row,) = rows("batch-1")
    batch = unpickled(row["pickle"])
    assert (play_batch(batch, 0), play_batch(batch, 40)) == (row["positions"], row["played_on"])


@pytest.mark.parametrize("part", surface.PARTS)
def test_the_public_surface_has_lost_nothing(part, tmp_path):
    today = surface.PARTS[part](tmp_path)
    promised = [
        (row["heading"], fact) for row in rows("surface") if row["part"] == part for fact in row["facts"]
    ]
    assert promised
    assert [(heading, fact) for heading, fact in promised if fact not in today.get(heading, ())] == []
