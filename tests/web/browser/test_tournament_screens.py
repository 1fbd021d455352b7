"""A tournament's screens: on small phones in each language, and on a projector."""

import os
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pearwood.messages import msg, pmsg
from tests.languages import PSEUDO

from ..club.people import Member, Organiser, body_of, win
from ..server import Server
from .club_visitor import MARKUP, link, seated
from .screens import ENGLISH_AS_REPEAT, LONG_NAME, Screens

pytestmark = pytest.mark.slow
TITLE = "Oberhuber-Wolkenst <b>x</b> Oberhuber-Wolkenst Maximiliane"
QUOTED = "b x Ben Cleo Olga W" + "W" * 29 + " A B C D E"
FIRST_NAMES = ["Ana", "Benedikt", "Cleo", "Dorothea", "Emil", "Friederike", "Gus", "Hannah", "Ida", "Jonas"]
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll(".projector :is(li, p, h3)")]
    .map((line) => Number.parseFloat(getComputedStyle(line).fontSize)))"""
SHORTENED = """() => [...document.querySelectorAll(".projector bdi")]
    .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"""


@pytest.fixture
def club(tmp_path, catalogues):
    with closing(Server(tmp_path / "data", catalogues=catalogues)) as server:
        yield server


@pytest.mark.parametrize("language", ENGLISH_AS_REPEAT)
def test_every_screen_on_a_small_phone(club, visit, axe, language):
    olga = Organiser(club, "Olga")
    members = [Member(club, name) for name in (LONG_NAME, MARKUP, "W" * 30, "Ben", "Ana")]
    visitor = seated(visit(club, language, device="touch"), olga, "/club")
    page, screens = visitor.page, Screens(visitor)

    def look(name, **in_view):
        if language != PSEUDO:
            page.set_viewport_size({"width": 360, "height": 640})
            visitor.check_small_phone(axe, fits=False)
        screens.look(f"tournament-{name}", True, quoting=QUOTED, **in_view)
        expect(page.locator("main b:text-is('x'), dialog b:text-is('x')")).to_have_count(0)

    def close():
        page.keyboard.press("Escape")
        expect(visitor.dialog).to_have_count(0)

    visitor.press(visitor.button("New tournament"))
    look("new", create=visitor.button("Create"))
    visitor.dialog.locator("[name=name]").fill(TITLE)
    visitor.press(visitor.dialog.locator("[value=swiss]"))
    visitor.dialog.get_by_role("combobox", name=visitor.say("Rounds"), exact=True).select_option("3")
    visitor.press(visitor.dialog.locator("summary"))
    visitor.dialog.locator("details select").last.select_option("300")
    look("new-options", create=visitor.button("Create"))
    visitor.answer("Create")
    expect(page.locator(".tournament h1")).to_have_text(TITLE)
    id = page.url.rsplit("/", 1)[1]
    for member in members:
        member.enter(id)
    expect(page.locator(".entrants li")).to_have_count(5)
    look("entry")
    visitor.press(visitor.button("Who plays?"))
    expect(visitor.dialog.get_by_role("checkbox", checked=True)).to_have_count(5)
    look("entrants", done=visitor.button("Done"))
    close()
    visitor.press(visitor.button("Start the tournament"))
    look("start")
    visitor.answer(pmsg("button", "Start"))
    expect(page.locator(".boards li")).to_have_count(3)
    look("games")
    visitor.press(visitor.button(msg("Result on board {board}", board=1)))
    look("result")
    visitor.press(visitor.dialog.locator("summary"))
    look("forfeit")
    visitor.press(visitor.dialog.locator("details [data-result='1-0']"))
    second = olga.tournament(id)["boards"][0][1]
    body_of(olga.ask("POST", f"/games/{second['id']}/wooden"))
    body_of(olga.decide(second["id"], "1/2-1/2"))
    expect(page.locator(".own-card")).to_contain_text(re.compile(r"4:\d\d"))
    look("break")
    visitor.press(page.locator(".tabs [value=standings]"))
    look("standings")
    visitor.press(visitor.button("Who is ahead?"))
    look("tie-breaks")
    close()
    visitor.press(visitor.button("Export"))
    look("export")
    close()

    games = [game for game in olga.start_round(id, 2) if game["dark"]]
    by_id = {member.id: member for member in members}
    light, dark = (by_id[games[0][side]["id"]] for side in ("light", "dark"))
    seated(visitor, light, f"/tournament/{id}")
    page.wait_for_url(f"**/game/{games[0]['id']}")
    visitor.press(visitor.tool("Tournament"))
    look("own-game", go=link(visitor, "Go to your game"))
    visitor.press(visitor.button(pmsg("from a tournament", "Withdraw")))
    look("withdraw")
    close()
    win(light.seat(games[0]["id"]), dark.seat(games[0]["id"]))
    body_of(olga.decide(games[1]["id"], "1/2-1/2"))
    body_of(olga.ask("POST", f"/tournaments/{id}/finish"))
    expect(page.locator("main")).to_have_attribute("data-stage", "finished")
    look("finished")
    visitor.press(link(visitor, "Club"))
    expect(page.locator(".tournament-list li")).to_contain_text(TITLE)
    page.locator(".tournament-list").scroll_into_view_if_needed()
    look("list")
    page.goto("about:blank")
    screens.check()


def test_a_projector_shows_forty_players_and_carries_on_by_itself(club, visit, axe):
    olga = Organiser(club, "Olga")
    names = [f"{name} {family}" for name in FIRST_NAMES for family in ("K.", "Lee", "Moser", "Novak")]
    names[:3] = LONG_NAME, MARKUP, "Olga"
    members = [olga if name == "Olga" else Member(club, name) for name in names]
    id = olga.hold(members, name="Friday evening", system="swiss", rounds=2, pause_seconds=600, rated=True)
    # It is the laptop of an organiser who plays too, and must not be taken to their game.
    wall = seated(visit(club), olga)
    wall.expects_failed_requests = True
    page = wall.page
    page.clock.install()
    wall.open(f"/tournament/{id}?projector")
    places, pairings = page.locator(".places li"), page.locator(".pairings li")

    def look(name, rows):
        expect(page.locator(".projector li")).to_have_count(rows)
        for width, height in (1920, 1080), (1280, 720):
            page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("PEARWOOD_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"en-{width}x{height}-projector-{name}.png"))
            assert wall.layout_faults() == []
            assert page.evaluate(SMALLEST_TYPE) >= height / 38
            assert set(page.evaluate(SHORTENED)) <= {LONG_NAME}
            for last in page.locator(".projector li:last-child").all():
                expect(last).to_be_in_viewport(ratio=0.99)
        assert page.locator("a:visible, button:visible, input:visible").count() == 0

    def shows_the_truth():
        now = olga.tournament(id)
        halves = {0: "0", 0.5: "½", 1: "1", 1.5: "1½", 2: "2"}
        rows = [f"{row['rank']}{row['member']['name']}{halves[row['points']]}" for row in now["standings"]]
        expect(places).to_have_text(rows[:40])
        scores = {"*": "–", "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½"}
        games = [game for game in now["boards"][-1] if game["dark"]]
        rows = [f"{g['board']}{g['light']['name']}{scores[g['result']]}{g['dark']['name']}" for g in games]
        expect(pairings).to_have_text(rows)
        return now

    def decide(games):
        for game in games:
            body_of(olga.decide(game["id"], ["1-0", "0-1", "1/2-1/2"][game["board"] % 3]))

    look("entry", 40)
    games = olga.start_round(id, 1)
    decide(games[:12])
    shows_the_truth()
    look("round", 60)
    wall.check_accessibility(axe)

    club.kill()
    expect(wall.banner).to_be_visible()
    assert wall.layout_faults() == []
    club.start()
    decide(games[12:])
    shows_the_truth()
    expect(wall.banner).to_be_hidden()
    expect(page.locator(".projector header")).to_contain_text(re.compile(r"Round 2 starts in 9:\d\d"))

    # One more than fits: the standings and the boards take turns.
    Member(club, "Zoë").enter(id)
    games = olga.start_round(id, 2)
    expect(page.locator(".pairings h3")).to_contain_text("Round 2Page")
    seen = set()
    for _ in range(6):
        seen |= {
            *page.locator(".projector li bdi").all_text_contents(),
            *page.locator(".bye").all_text_contents(),
        }
        page.clock.fast_forward(5000)
    assert seen == {*names, "Zoë", "Sits out"}
    decide(game for game in games if game["dark"])
    expect(page.locator(".projector h2")).to_contain_text(re.compile("wins the tournament|first place"))
    assert page.url.endswith("?projector")
    page.goto("about:blank")
