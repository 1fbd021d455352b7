"""A tournament's course, over HTTP."""

import csv
import io
import random
import time
from collections import Counter
from itertools import combinations

import pytest

import pearwood

from ..server import wait_until
from .people import Member, Organiser, begin, body_of, win


def players(game):
    return game["light"]["id"], game["dark"] and game["dark"]["id"]


def points(tournament):
    return {row["member"]["id"]: row["points"] for row in tournament["standings"]}


def seats_in(game, members):
    by_id = {member.id: member for member in members}
    return [by_id[id].seat(game["id"]) for id in players(game)]


def play_out(organiser, id, result=lambda game: "1-0", between=lambda round: None):
    """By hand, to the end."""
    while (now := organiser.tournament(id))["stage"] != "finished":
        if now["round"] < now["rounds"]:
            for game in organiser.start_round(id, now["round"] + 1):
                if game["result"] == "*":
                    body_of(organiser.decide(game["id"], result(game)))
                    between(game["round"])
    return now


def test_a_swiss_of_forty_on_wooden_boards_repeats_no_pairing_and_balances_colours(organiser, members):
    chance, field = random.Random(1), members(41)
    id = organiser.hold(field[:40], system="swiss", rounds=7, wooden=True, rated=True)
    changes = {
        2: lambda: field[40].enter(id),
        4: lambda: field[0].withdraw(id),
        5: lambda: field[0].enter(id),
    }
    done = play_out(
        organiser,
        id,
        lambda game: chance.choices(["1-0", "1/2-1/2", "0-1"], [58, 8, 34])[0],
        lambda round: changes.pop(round, lambda: None)(),
    )
    games = [game for round in done["boards"] for game in round]
    pairs = [frozenset(players(game)) for game in games]
    assert (len(done["boards"]), len(pairs)) == (7, len(set(pairs)))
    assert [sum(game["reason"] == "bye" for game in round) for round in done["boards"]] == [
        0,
        0,
        1,
        1,
        0,
        1,
        1,
    ]
    balance, scored = Counter(), Counter()
    for game in games:
        light, dark = players(game)
        scored[light] += (score := {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}[game["result"]])
        if dark:
            balance.update({light: 1, dark: -1})
            scored[dark] += 1 - score
            assert abs(balance[light]) <= 2 and abs(balance[dark]) <= 2
    assert points(done) == dict(scored)
    assert field[1].games() == []
    assert sum(member.ratings()["pur"]["games"] for member in field) == 2 * 7 * 20


def test_in_a_round_robin_a_latecomer_meets_all_and_a_leaver_forfeits_the_rest(organiser, members):
    field = members(5)
    id = organiser.hold(field[:4], wooden=True)
    changes = {1: lambda: (field[4].enter(id), field[0].withdraw(id))}
    done = play_out(organiser, id, lambda game: "1/2-1/2", lambda round: changes.pop(round, lambda: None)())
    games = [game for round in done["boards"] for game in round if game["dark"]]
    assert sorted(sorted(players(game)) for game in games) == sorted(
        map(sorted, combinations(points(done), 2))
    )
    assert sorted(points(done).values()) == [0.5, 2, 2.5, 2.5, 2.5]
    assert [(row["member"]["id"], row["withdrawn"]) for row in done["standings"]][-1] == (field[0].id, True)
    assert field[0].send("PUT", f"/app/club/tournaments/{id}/entry").status_code == 409


def test_rounds_follow_by_themselves_and_players_hear_of_their_games(organiser, members):
    field = members(2)
    id = organiser.hold(field, cycles=2, pause_seconds=1, name="Cup")
    with field[0].here() as news:
        (first,) = organiser.start_round(id, 1)
        light, dark = seats_in(first, field)
        assert light.post("call-off").status_code == 403
        begin(light, dark)
        assert light.offer("takeback").status_code == 403
        dark.post("resign")
        assert light.offer("rematch").status_code == 403
        (second,) = news(lambda news: [game["round"] for game in news["games"]] == [2])["games"]
    assert second["tournament"] == {"id": id, "name": "Cup"}
    game = organiser.club_game(second["id"])
    assert players(game) == players(first)[::-1]
    win(*seats_in(game, field))
    wait_until(lambda: organiser.tournament(id)["stage"] == "finished")


@pytest.mark.slow
def test_no_shows_forfeit_unrated_and_leave_a_swiss_until_they_come_back(organiser, members):
    field = members(8)
    by_id = {member.id: member for member in field}
    id = organiser.hold(field, system="swiss", rated=True, no_show_seconds=6)
    waited, moved, empty, wooden = organiser.start_round(id, 1)
    with by_id[players(waited)[1]].here() as news:  # and then the phone goes to sleep
        news()
        seats_in(moved, field)[0].play("d1-d2")
        body_of(organiser.ask("POST", f"/games/{wooden['id']}/wooden"))
        time.sleep(2)
    wait_until(
        lambda: (
            [game["result"] for game in organiser.tournament(id)["boards"][0]] == ["0-1", "1-0", "0-0", "*"]
        )
    )
    assert seats_in(moved, field)[0].ending == ("1-0", "forfeit")
    assert not any(member.ratings() for member in field)
    gone = {row["member"]["id"] for row in organiser.tournament(id)["standings"] if row["withdrawn"]}
    assert gone == {players(waited)[0], players(moved)[1], *players(empty)}

    assert organiser.ask("POST", f"/tournaments/{id}/rounds", {"round": 2}).status_code == 409
    assert body_of(organiser.decide(wooden["id"], "0-1"))["rating_changes"]
    by_id[gone.pop()].enter(id)
    assert {player for game in organiser.start_round(id, 2) for player in players(game)} == {
        *by_id,
        None,
    } - gone


def test_a_round_is_paired_once_and_in_its_turn(organiser, members):
    ana, ben, cem = members(3)
    id = organiser.hold([ana], request="the same")
    assert organiser.hold(request="the same") == id

    def status(method, route, **body):
        return organiser.ask(method, f"/tournaments/{id}{route}", body).status_code

    assert status("POST", "/rounds", round=1) == status("POST", "/finish") == 409
    assert status("PUT", f"/entrants/{ben.id}") == status("PUT", f"/entrants/{cem.id}") == 204
    assert status("POST", "/rounds", round=2) == 409
    game, bye = organiser.start_round(id, 1)
    assert organiser.start_round(id, 1) == [game, bye]
    assert (
        status("DELETE", "")
        == status("POST", "/finish")
        == organiser.decide(bye["id"], "1-0").status_code
        == 409
    )
    organiser.decide(game["id"], "1-0")
    assert (status("POST", "/finish"), status("POST", "/finish"), status("POST", "/rounds", round=2)) == (
        200,
        200,
        409,
    )


def test_a_member_who_is_removed_mid_round_forfeits_and_stays_in_the_table_unnamed(organiser, members):
    field = members(3)
    id = organiser.hold(field, wooden=True)
    leaver = players(organiser.start_round(id, 1)[0])[0]
    body_of(organiser.ask("DELETE", f"/members/{leaver}"), 204)
    last = play_out(organiser, id)["standings"][-1]
    assert (last["member"], last["points"]) == ({"id": leaver, "name": "", "bot": False}, 0)


def test_a_tournament_goes_on_after_a_restart_and_exports_whole(own_server):
    organiser = Organiser(own_server)
    field = [Member(own_server, name) for name in ("@Ana", "Ben", "007", "Dea")]
    id = organiser.hold(field, name="=Cup", rated=True, clock={"seconds": 600})
    first, second = organiser.start_round(id, 1)
    win(*seats_in(first, field))
    begin(*(seats := seats_in(second, field)))
    before = organiser.tournament(id)
    own_server.restart()
    assert organiser.tournament(id) == before
    win(*seats)
    for game in organiser.start_round(id, 2):
        organiser.ask("POST", f"/games/{game['id']}/wooden")
        organiser.decide(game["id"], "1/2-1/2")

    def file(name):
        return io.StringIO(field[0].get(f"/app/club/tournaments/{id}/{name}").content.decode("utf-8-sig"))

    games = list(pearwood.read_games(file("games.pgn")))
    assert [
        (game.tags["Event"], game.tags["Round"], game.ply_count, game.outcome.result) for game in games
    ] == [
        ("=Cup", "1", 2, "1-0"),
        ("=Cup", "1", 4, "1-0"),
        *[("=Cup", "2", 0, "1/2-1/2")] * 2,
    ]
    table = list(csv.DictReader(file("standings.csv")))
    assert {row["name"] for row in table} == {"'@Ana", "Ben", "'007", "Dea"}
    assert [float(row["points"]) for row in table] == [1.5, 1.5, 0.5, 0.5]
    assert [row["tournament"] for row in csv.DictReader(file("games.csv"))] == ["'=Cup"] * 4
