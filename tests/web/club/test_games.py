"""Challenges, rated games, and the organiser's word."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

import pearwood
from pearwood.service.club import challenges, skill

from ..server import wait_until
from .people import Browser, Member, Organiser, begin, body_of, win


def ratings_after(*games):
    """Each game is (light, dark, light's score)."""
    skills = {member: skill.NEW for *players, _ in games for member in players}
    for light, dark, score in games:
        skills[light], skills[dark] = skill.after_game(skills[light], skills[dark], score)
    return {member: skill.shown(own, sum(member in game for game in games)) for member, own in skills.items()}


def ratings_of(*members):
    return {member: own["pur"] for member in members if "pur" in (own := member.ratings())}


def ids(challenges):
    return [challenge["id"] for challenge in challenges]


def test_a_challenge_reaches_its_member_and_its_game_reaches_both(members):
    ana, ben, cem = members(3)
    with ana.here() as anas, ben.here() as bens:
        terms = {"side": "dark", "clock": {"seconds": 300, "increment": 3}, "head_start": {"size": "small"}}
        id = body_of(ana.challenge(ben, **terms), 201)["id"]
        assert body_of(ana.challenge(ben, **terms), 201)["id"] == id
        bens(lambda news: id in ids(news["challenges"]))
        assert id not in ids(cem.news()["challenges"])
        assert body_of(ben.accept(id)) == body_of(ben.accept(id))
        (game,) = anas(lambda news: news["games"])["games"]
    assert (game["id"], game["seat"], game["opponent"]["name"]) == (id, "dark", ben.name)
    state = ana.seat(id).state()
    assert state["names"] == {"light": ben.name, "dark": ana.name}
    assert (state["head_start"]["player"], state["clock"]["increment"]) == ("dark", 3)
    assert id in ids(cem.lobby()["games"])


def test_an_open_challenge_is_shown_while_its_sender_is_here_and_goes_to_one_taker(members):
    ana, *others = members(5)
    id = body_of(ana.challenge(), 201)["id"]
    with others[0].here() as news:
        assert id not in ids(news()["challenges"])
        with ana.here():
            news(lambda news: id in ids(news["challenges"]))
    assert ana.accept(id).status_code == others[0].send("DELETE", f"/api/challenges/{id}").status_code == 403
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda taker: taker.accept(id).status_code, others)) == [200, 409, 409, 409]


def test_openapi_describes_what_a_bot_is_told(club, members):
    ana, ben = members(2)
    ana.meet(ben)
    challenge, news = body_of(ana.challenge(ben), 201), ana.news()
    schemas = club.http.get("/openapi.json").json()["components"]["schemas"]
    answers = {"Challenge": challenge, "OwnNews": news, "SeatedGame": news["games"][0]}
    answers["Member"] = body_of(ana.get("/api/members"))["members"][0]
    for name, answer in answers.items():
        assert set(schemas[name]["required"]) == set(answer)


def test_a_declined_challenge_is_told_to_its_sender(members):
    ana, ben = members(2)
    id = body_of(ana.challenge(ben), 201)["id"]
    body_of(ben.send("DELETE", f"/api/challenges/{id}"), 204)
    assert id not in ids(ben.news()["challenges"])
    assert [sent["declined"] for sent in ana.news()["challenges"] if sent["id"] == id] == [True]
    assert ben.accept(id).status_code == 409
    body_of(ana.send("DELETE", f"/api/challenges/{id}"), 204)
    assert ben.accept(id).status_code == 404


def test_a_member_has_only_so_many_challenges(members):
    ana, ben = members(2)
    most = challenges.CHALLENGES_A_MEMBER
    statuses = [ana.challenge(ben, clock={"seconds": 60 + n}).status_code for n in range(most + 1)]
    assert statuses == [201] * most + [409]


@pytest.mark.parametrize(
    "terms",
    [
        {"rules": "pur,stall=9"},
        {"rules": "pur-classic"},
        {"head_start": {"size": "small"}},
        {"side": "light"},
        {"position": "vvv1vvv/3i3/7/7/7/3L3/WWW1WWW l 0"},
        {"rules": "chess"},
    ],
    ids=str,
)
def test_a_rated_game_is_played_on_even_and_standard_terms(members, terms):
    ana, ben = members(2)
    assert ana.challenge(ben, rated=True, **terms).status_code == 422


def test_a_rated_game_has_no_takeback_no_help_and_no_other_name(members):
    ana, ben = members(2)
    begin(*(rated := ana.meet(ben, rated=True)))
    refused = [rated[0].offer("takeback"), rated[0].post("undo", ply=2), rated[0].post("name", name="X")]
    refused.append(ana.post("/app/study/lines", json={"rules": "pur", "moves": rated[0].moves}))
    assert [answer.status_code for answer in refused] == [403] * 4
    begin(*(casual := ana.meet(ben)))
    assert casual[0].offer("takeback").status_code == 204


def test_a_records_tags_do_not_make_a_game_the_clubs(members):
    (ana,) = members(1)
    (seat,) = ana.import_records('[Variant "pur"]\n[Rated "yes"]\n1. d1-d2 d7-d6 *')
    seat.post("resign")
    assert (seat.state()["club"], ana.ratings()) == (None, {})


def test_every_ending_of_a_rated_game_counts_once_and_colours_take_turns(members):
    ana, ben = members(2)
    played = []

    def note(seat, score):
        played.append((ana, ben, score) if seat.seat == "light" else (ben, ana, 1 - score))
        assert ratings_of(ana, ben) == ratings_after(*played)

    win(*(seats := ana.meet(ben, rated=True)))
    assert seats[1].post("resign").status_code == 409
    note(seats[0], 1)

    for seat in seats:
        seat.offer("rematch")
    rematch = [member.seat(seats[0].state()["rematch"]) for member in (ana, ben)]
    rematch[0].seat = seats[1].seat
    begin(*rematch)
    for seat in rematch:
        seat.offer("draw")
    note(rematch[0], 0.5)

    begin(*(seats := ana.meet(ben, rated=True, clock={"seconds": 1})))
    wait_until(lambda: seats[0].ending == ("0-1", "time"))
    note(seats[0], int(seats[0].seat == "dark"))
    assert played[0][0] is played[1][1] is played[2][0]

    win(*ana.meet(ben))
    ana.meet(ben, rated=True)[0].post("resign")  # before both have moved
    ana.meet(ben, rated=True)[0].post("call-off")
    win(*ana.meet(ben, rated=True, rules="contra"))
    assert ratings_of(ana, ben) == ratings_after(*played)
    graph = body_of(ben.get(f"/app/club/members/{ana.id}"))["graphs"]["pur"]
    assert [point["rating"] for point in graph] == [
        ratings_after(*played[:n])[ana]["rating"] for n in (1, 2, 3)
    ]


def test_a_rated_game_does_not_end_unless_its_ratings_are_stored(own_server):
    ana, ben = Member(own_server, "Ana"), Member(own_server, "Ben")
    begin(*(seats := ana.meet(ben, rated=True)))
    own_server.alter("ALTER TABLE rated_games RENAME TO elsewhere")
    assert seats[0].post("resign").status_code == 503
    assert (own_server.stored(seats[0].id)["result"], ana.club_game(seats[0].id)["result"]) == ("*", "*")
    own_server.alter("ALTER TABLE elsewhere RENAME TO rated_games")
    assert seats[0].post("resign").status_code == 204
    own_server.restart()
    assert ana.ratings()["pur"]["games"] == 1


def test_a_corrected_result_leaves_the_ratings_as_if_it_had_been_right(organiser, members):
    ana, ben, cem, dea = everyone = members(4)
    first, _ = organiser.pair(ana, ben, rated=True)
    body_of(organiser.decide(first.id, "1-0"))
    win(*(played := organiser.pair(ben, cem, rated=True)))
    win(*organiser.pair(dea, cem, rated=True))
    later = (ben, cem, 1), (dea, cem, 1)
    for result, score in (("1-0", 1), ("0-1", 0), ("1/2-1/2", 0.5)):
        assert body_of(organiser.decide(first.id, result))["result"] == result
        assert first.ending == (result, "adjudication")
        assert ratings_of(*everyone) == ratings_after((ana, ben, score), *later)
    assert body_of(organiser.decide(first.id, "0-0"))["rating_changes"] is None
    assert first.read()["called_off"]
    assert ratings_of(*everyone) == ratings_after(*later)
    assert organiser.decide(played[0].id, "0-1").status_code == 409
    assert organiser.decide(first.id, "1/2-1/2", forfeit=True).status_code == 422


def test_a_damaged_game_still_takes_a_result(own_server):
    organiser, ana = Organiser(own_server), Member(own_server, "Ana")
    light, _ = organiser.pair(organiser, ana, rated=True)
    own_server.alter("UPDATE games SET moves = 'nonsense'")
    own_server.restart()
    assert body_of(organiser.decide(light.id, "0-1"))["rating_changes"]["dark"]["after"] > 1500
    assert '[Result "0-1"]' in organiser.ask("GET", "/games.pgn").text


def test_a_pairing_that_is_resent_makes_one_game_which_outlasts_its_seats(organiser, members):
    ana, ben = members(2)
    seats, again = (organiser.pair(ana, ben, request="the same") for _ in range(2))
    assert (seats[0].id, len(ana.games())) == (again[0].id, 1)
    win(*seats)
    assert [seat.delete().status_code for seat in seats] == [204, 204]
    assert (ana.games(), seats[0].ending) == ([], ("1-0", "resignation"))


def test_the_organiser_exports_every_game_and_names_stay_text(own_server):
    organiser = Organiser(own_server)
    names = ["=HYPERLINK(A1)", 'Zoë "Z", [1]']
    players = [Member(own_server, name) for name in names]
    win(*(seats := organiser.pair(*players, rated=True)))
    organiser.pair(*players, "nubiah")
    games = list(pearwood.read_games(io.StringIO(organiser.ask("GET", "/games.pgn").text)))
    assert [(game.tags["Light"], game.tags["Dark"]) for game in games] == [tuple(names)] * 2
    assert (list(games[0].moves), games[0].outcome.result, games[1].outcome) == (seats[0].moves, "1-0", None)
    won, running = csv.DictReader(io.StringIO(organiser.ask("GET", "/games.csv").content.decode("utf-8-sig")))
    assert (won["light"], won["dark"]) == ("'" + names[0], names[1])
    assert [(row["light_points"], row["rated"]) for row in (won, running)] == [("1", "yes"), ("", "no")]
    listed = body_of(Browser(own_server).get("/app/club/games", params={"count": 1}))
    assert ([game["rules"] for game in listed["games"]], listed["more"]) == (["nubiah"], True)
