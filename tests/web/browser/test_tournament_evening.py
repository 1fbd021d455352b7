"""An evening at the club, all through its pages: five join by code and play a rated round robin."""

import itertools
import re

import pytest
from playwright.sync_api import expect

import pearwood

from ..club.people import Organiser
from ..club.replay import SCORES, points_after, ratings_after
from ..samples import whole_game
from .club_visitor import fill_in, is_playing_as, keep_recovery_code, link, seated

pytestmark = pytest.mark.slow
RULES = "nubiah"
DEVICES = {"Ana": "touch", "Ben": "mouse", "Cleo": "touch", "Dora": "mouse", "Emil": "touch"}
DRAW = "1/2-1/2"
RESULTS = ["1-0", "1-0", "1-0", "1-0", DRAW, "1-0", "0-1", "1-0"]  # of the first four rounds, by board


def figure(points):
    return f"{int(points) or ''}{['', '¼', '½', '¾'][int(points * 4) % 4]}" or "0"


def expected_standings(played, forfeited):
    """The table's rows. Ties go by direct encounter, Sonneborn-Berger, wins and games played as dark."""
    points = points_after([*played, *forfeited])
    scores = {name: {} for name in DEVICES}
    for light, dark, result in [*played, *forfeited]:
        scores[light][dark], scores[dark][light] = SCORES[result]
    keys = {
        name: (
            points[name],
            sum(score for other, score in own.items() if points[other] == points[name]),
            sum(score * points[other] for other, score in own.items()),
            sum(score == 1 for score in own.values()),
            sum(dark == name for _, dark, _ in played),
        )
        for name, own in scores.items()
    }
    return [
        [str(1 + sum(other > keys[name] for other in keys.values())), name, *map(figure, keys[name])]
        for name in sorted(keys, key=keys.get, reverse=True)
    ]


class Table:
    """Two players, who have each been taken to their game."""

    def __init__(self, pairing, players):
        self.id, self.names = pairing["id"], [pairing[side]["name"] for side in ("light", "dark")]
        self.light, self.dark = (players[name] for name in self.names)
        self.game = pearwood.Game(RULES)

    def move(self, *moves):
        for move in moves:
            player = self.light if self.game.position.turn == "light" else self.dark
            expect(player.status).to_contain_text("Your turn")
            assert player.page.url.endswith(f"/game/{self.id}")
            player.play(self.game, move)

    def agree_on(self, result):
        asker = self.light if result == "0-1" else self.dark
        expect(self.light.status).to_contain_text("Your turn")  # dark's move has arrived
        asker.press(asker.tool("Draw" if result == DRAW else "Resign"))
        asker.answer("Offer" if result == DRAW else "Resign")
        if result == DRAW:
            self.light.answer("Accept")


def test_five_join_by_code_and_play_a_round_robin_through_a_no_show_and_a_restart(own_server, visit):
    organiser = Organiser(own_server, "Olga")
    code = organiser.close_the_club()
    olga = seated(visit(own_server), organiser, "/club")
    olga.press(olga.button("New tournament"))
    fill_in(olga, "Name", "Friday")
    olga.press(olga.dialog.locator("summary"))
    olga.dialog.get_by_label("Break between rounds").select_option(label="Until I start the round")
    olga.answer("Create")
    olga.page.wait_for_url("**/tournament/*")
    id = olga.page.url.rsplit("/", 1)[1]

    players = {name: visit(own_server, device=device) for name, device in DEVICES.items()}
    for name, player in players.items():
        player.open("/club")
        fill_in(player, "Your name", name)
        fill_in(player, "Invitation code", code)
        player.press(player.button("Join"))
        keep_recovery_code(player)
        is_playing_as(player, name)
        player.press(player.page.locator(".tournament-list a"))
        player.press(player.button("Take part"))
        expect(player.page.locator(".own-card")).to_contain_text("You are in.")
    expect(olga.page.locator(".entrants li")).to_have_text(list(DEVICES))

    def start_round(number):
        olga.press(olga.button("Start the next round" if number > 1 else "Start the tournament"))
        if number == 1:
            olga.answer("Start")
        expect(olga.page.locator(".own-card h2")).to_have_text(f"Round {number} of 5")
        return [Table(game, players) for game in organiser.tournament(id)["boards"][-1] if game["dark"]]

    played = []

    def ended(table, result):
        played.append((*table.names, result))
        ratings = ratings_after(played)
        for name in table.names:
            expect(players[name].notice).to_contain_text(f"Your rating: {ratings[name][0]} (")

    moves, whole = whole_game(RULES)
    results = iter(RESULTS)
    for number in range(1, 5):
        for table in start_round(number):
            table.move(*moves[:2])
            table.agree_on(result := next(results))
            ended(table, result)
        expect(olga.button("Start the next round")).to_be_enabled()

    # Someone who has one game left, and is due to play dark in it, goes home.
    absent = next(
        name for name in DEVICES if [sum(game[side] == name for game in played) for side in (0, 1)] == [2, 1]
    )
    players[absent].page.goto("about:blank")
    real, deserted = sorted(start_round(5), key=lambda table: absent in table.names)
    assert deserted.names[1] == absent
    deserted.move(moves[0])
    real.move(*moves[:4])
    expect(real.light.status).to_contain_text("Your turn")
    olga.until(lambda: organiser.get(f"/api/games/{deserted.id}").json()["moves"])

    for visitor in olga, *players.values():
        visitor.expects_failed_requests = True
    own_server.kill()
    real.move(moves[4])  # while the server is away
    expect(real.dark.banner).to_be_visible()
    # Only now is the wait for a no-show cut from three minutes, so that no slow machine can miss a game.
    own_server.alter("UPDATE tournaments SET no_show_seconds = 1")
    own_server.start()
    expect(deserted.light.notice).to_contain_text(f"{absent} did not come in time.")
    real.move(*moves[5:])
    ended(real, whole["result"])
    stored = organiser.get(f"/api/games/{real.id}").json()
    assert (stored["moves"], stored["reason"]) == (whole["moves"], "goal")

    forfeited = [(*deserted.names, "1-0")]
    assert {frozenset(game[:2]) for game in played + forfeited} == set(
        map(frozenset, itertools.combinations(DEVICES, 2))
    )
    rows = expected_standings(played, forfeited)
    assert len({row[2] for row in rows}) < len(rows), "the results were chosen to need tie-breaks"
    players[absent].open(f"/tournament/{id}")
    for name, player in players.items():
        if name != absent:
            player.answer("Tournament")
    for visitor in olga, *players.values():
        expect(visitor.page.locator(".own-card h2")).to_have_text(f"{rows[0][1]} wins the tournament!")
        expect(visitor.page.locator(".standings tbody :is(th, td)")).to_have_text(
            [cell for row in rows for cell in row]
        )
    for place, name, points, *_ in rows:
        expect(players[name].page.locator(".own-place")).to_have_text(
            f"Your place: {place}. Your points: {points}."
        )

    ratings = ratings_after(played)  # the no-show is not rated
    ana = players["Ana"]
    ana.press(link(ana, "Club"))
    ladder = sorted(ratings, key=lambda name: (-ratings[name][0], name))
    expect(ana.page.locator(".ladder tbody tr")).to_have_text(
        [re.compile(rf"{name}\s*{ratings[name][0]}\?\s*{ratings[name][2]}$") for name in ladder]
    )
    stored = {one["name"]: one["ratings"].get(RULES) for one in organiser.lobby()["members"]}
    assert {
        name: (one["rating"], one["deviation"], one["games"]) for name, one in stored.items() if one
    } == ratings
    for visitor in olga, *players.values():
        visitor.page.goto("about:blank")
