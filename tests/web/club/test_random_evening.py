"""Everyone does anything in any order, several at once, and the club still adds up."""

import random
import secrets
import sqlite3
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from pearwood.service.club import skill

from ..server import wait_until
from .people import Member, Organiser, body_of

SCORES = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}


class Evening:
    def __init__(self, organiser, seed):
        self.organiser, self.server, self.chance = organiser, organiser.server, random.Random(seed)

    def step(self, members):
        """One request's answer, or None if there was nothing to do it to."""
        pick, organiser = self.chance.choice, self.organiser
        member, other, lobby = pick(members), pick(members), organiser.lobby()
        games = body_of(organiser.get("/app/club/games", params={"count": 12}))["games"]
        game, cup = (
            pick(games or [{"id": "none"}])["id"],
            pick(lobby["tournaments"][:3] or [{"id": "none", "round": 0}]),
        )
        challenge = pick(member.get("/api/me").json().get("challenges") or [{"id": "none"}])["id"]
        terms = {"rules": "pur", "rated": self.chance.random() < 0.8}
        new = terms | {"request": secrets.token_hex()}
        at_the_cup = f"/tournaments/{cup['id']}"

        def hold():
            kind = {"system": pick(["swiss", "round-robin"]), "wooden": pick([True, False, False])}
            return organiser.ask(
                "POST", "/tournaments", new | kind | {"name": "Cup", "pause_seconds": pick([0, None])}
            )

        def leave():
            members.append(Member(self.server, secrets.token_hex(8)))
            members[:] = [one for one in members if one is not member]
            return organiser.ask("DELETE", f"/members/{member.id}")

        actions = {
            (lambda: self.at_the_board(members, game)): 40,
            (lambda: member.challenge(pick([other, None]), **terms)): 4,
            (lambda: member.accept(challenge)): 4,
            (lambda: member.send("DELETE", f"/api/challenges/{challenge}")): 1,
            (lambda: organiser.ask("POST", "/games", new | {"light": member.id, "dark": other.id})): 1,
            (lambda: organiser.decide(game, pick([*SCORES, "0-0"]), forfeit=pick([True, False, False]))): 10,
            (lambda: organiser.ask("POST", f"/games/{game}/wooden")): 1,
            (lambda: organiser.ask("PUT", f"/members/{member.id}/name", {"name": secrets.token_hex(8)})): 1,
            (lambda: organiser.ask("PUT", f"{at_the_cup}/entrants/{member.id}")): 8,
            (lambda: organiser.ask("DELETE", f"{at_the_cup}/entrants/{member.id}")): 1,
            (lambda: organiser.ask("POST", f"{at_the_cup}/rounds", {"round": cup["round"] + 1})): 4,
            (lambda: organiser.ask("POST", f"{at_the_cup}/finish")): 0.3,
            (lambda: organiser.ask("DELETE", at_the_cup)): 0.3,
            (lambda: organiser.get(f"/app/club{at_the_cup}/{pick(['games.pgn', 'standings.csv'])}")): 1,
            hold: 1,
            leave: 0.7,
        }
        return self.chance.choices(list(actions), list(actions.values()))[0]()

    def at_the_board(self, members, game):
        standing = self.organiser.get(f"/api/games/{game}").json()
        seats = [seat for member in members if (seat := member.seat(game)).token]
        if not seats:
            return None
        if standing["legal_moves"] and self.chance.random() < 0.7:
            return [seat.move(standing["legal_moves"][0], len(standing["moves"])) for seat in seats][-1]
        route = self.chance.choice(["resign", "resign", "call-off", "offers/draw", "offers/rematch"])
        return [seat.post(route, ply=len(standing["moves"])) for seat in seats][-1]


def whole_club(browser):
    lobby, games = browser.lobby(), []
    while page := body_of(browser.get("/app/club/games", params={"skip": len(games), "count": 100}))["games"]:
        games += page
    cups = [browser.tournament(cup["id"]) for cup in lobby["tournaments"]]
    return {member["id"]: (member["name"], member["ratings"]) for member in lobby["members"]}, games, cups


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.repeat)])
def test_a_random_evening_adds_up_and_is_the_same_after_a_restart(own_server, seed):
    organiser = Organiser(own_server)
    members = [Member(own_server, f"Member {number}") for number in range(6)]

    def statuses(number):
        evening = Evening(organiser, f"{seed} {number}")
        return {answer.status_code for _ in range(200) if (answer := evening.step(members)) is not None}

    with ThreadPoolExecutor(3) as pool:
        assert max(set().union(*pool.map(statuses, range(3)))) < 500
    last = []

    def is_still():
        time.sleep(0.6)  # the director may have rounds to start
        last.append(whole_club(organiser))
        return last[-1:] == last[-2:-1]

    wait_until(is_still)
    ratings, games, cups = last[-1]
    own_server.restart()
    assert whole_club(organiser) == last[-1]

    for game in (game for game in games if game["hosted"]):
        standing = body_of(organiser.get(f"/api/games/{game['id']}"))
        assert game["result"] == ("0-0" if standing.get("called_off") else standing["result"])
        assert standing["names"] == {side: game[side]["name"] for side in ("light", "dark")}
    counted = {game["id"]: game for game in games if game["rating_changes"]}
    assert counted and any(cup["round"] for cup in cups)
    skills = defaultdict(lambda: skill.NEW)
    with closing(sqlite3.connect(own_server.database)) as database:
        for (id,) in database.execute("SELECT id FROM rated_games ORDER BY number"):
            game = counted.pop(id)
            light, dark = game["light"]["id"], game["dark"]["id"]
            skills[light], skills[dark] = skill.after_game(
                skills[light], skills[dark], SCORES[game["result"]]
            )
    assert not counted
    shown = {id: own["pur"]["rating"] for id, (_, own) in ratings.items() if own}
    assert shown == {id: round(own.mu) for id, own in skills.items() if id in ratings}
