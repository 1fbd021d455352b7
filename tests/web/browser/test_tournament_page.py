"""A tournament's page under double taps, lost requests, reloads, second tabs and live changes."""

import csv

import pytest
from playwright.sync_api import expect

from ..club.people import Member, Organiser, begin, body_of
from ..server import Server
from .club_visitor import MARKUP, fill_in, link, seated
from .screens import LONG_NAME

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("club") / "data")
    yield Organiser(server, "Olga")
    server.close()


@pytest.fixture
def olga(organiser, visit):
    return seated(visit(organiser.server, device="touch"), organiser)


def members(organiser, *names):
    return [Member(organiser.server, name) for name in names]


def test_the_organiser_makes_fills_and_deletes_a_tournament(organiser, olga):
    page, dialog = olga.page, olga.dialog
    olga.open("/club")
    olga.double_tap(olga.button("New tournament"))
    expect(dialog).to_have_count(1)
    fill_in(olga, "Name", "Spring")
    members(organiser, "Uma", "Vera")
    expect(page.locator("main")).to_contain_text("Vera")
    expect(dialog.get_by_label("Name", exact=True)).to_be_focused()
    olga.lose("**/organiser/tournaments", how="answer")
    olga.answer("Create")
    expect(dialog.locator(".problem")).to_contain_text("cannot be reached")
    olga.double_tap(olga.button("Create"))
    expect(page.locator(".tournament h1")).to_have_text("Spring")
    (made,) = (one for one in organiser.lobby()["tournaments"] if one["name"] == "Spring")
    terms = organiser.tournament(made["id"])
    usual = {
        "system": "round-robin",
        "rules": "nubiah",
        "rated": True,
        "wooden": False,
        "no_show_seconds": 180,
    }
    assert terms | usual | {"pause_seconds": 20} == terms
    expect(olga.button("Start the tournament")).to_be_disabled()

    olga.double_tap(olga.button("Share"))
    expect(dialog.get_by_label("Link", exact=True)).to_have_value(page.url)
    olga.answer("Close")

    tab = olga.new_tab()
    tab.expects_failed_requests = True
    page.bring_to_front()
    olga.press(olga.button("Who plays?"))
    uma, vera = (dialog.get_by_role("checkbox", name=name) for name in ("Uma", "Vera"))
    olga.double_tap(uma)
    expect(uma).to_be_checked()
    olga.lose("**/entrants/*")
    olga.press(vera)
    expect(dialog.locator(".problem")).to_contain_text("cannot be reached")
    expect(vera).not_to_be_checked()
    olga.press(vera)
    expect(vera).to_be_checked()
    places = [row.bounding_box() for row in (uma, vera, olga.button("Done"))]
    members(organiser, "Aaron")[0].enter(made["id"])
    expect(dialog.get_by_role("checkbox").last).to_have_text("Aaron")
    expect(dialog.get_by_role("checkbox").last).to_be_checked()
    expect(vera).to_be_focused()
    assert [row.bounding_box() for row in (uma, vera, olga.button("Done"))] == places
    olga.press(uma)
    expect(tab.page.locator(".entrants li")).to_have_text(["Vera", "Aaron"])
    olga.answer("Done")

    olga.double_tap(olga.button("Delete"))
    expect(dialog).to_contain_text("Delete this tournament?")
    olga.answer("Delete")
    page.wait_for_url("**/club")
    expect(tab.page.locator("main")).to_contain_text("The organiser has deleted this tournament.")
    assert organiser.get(f"/app/club/tournaments/{made['id']}").status_code == 404


def test_results_are_entered_corrected_and_exported(organiser, olga):
    entrants = members(organiser, MARKUP, LONG_NAME, "=Ida", "Jon")
    id = organiser.hold(entrants, name="../Cup: 1", rated=True)
    page, dialog = olga.page, olga.dialog
    olga.open(f"/tournament/{id}")
    olga.press(olga.button("Start the tournament"))
    olga.double_tap(olga.button("Start"))
    boards, rows = lambda: organiser.tournament(id)["boards"], page.locator(".boards li")
    expect(rows).to_have_count(2)
    first, second = boards()[0]
    for name in "Start the next round", "Finish now":
        expect(olga.button(name)).to_be_disabled()

    olga.double_tap(olga.button("Result on board 1"))
    assert boards()[0][0]["result"] == "*"
    olga.answer("Move it to a wooden board")
    expect(rows.first).to_contain_text("Wooden board")
    expect(rows.first.get_by_role("link")).to_have_count(0)
    olga.press(olga.button("Result on board 1"))
    olga.lose("**/result", how="answer")
    olga.answer(f"{first['light']['name']} wins")
    expect(dialog.locator(".problem")).to_contain_text("cannot be reached")
    olga.double_tap(olga.button(f"{first['light']['name']} wins"))
    expect(dialog).to_have_count(0)
    expect(rows.first.locator(".side b")).to_have_text(["1", "0"])
    olga.press(olga.button("Result on board 1"))
    expect(dialog.locator("[aria-current]")).to_have_text(f"{first['light']['name']} wins")
    olga.answer("A draw")
    expect(rows.first.locator(".side b")).to_have_text(["½", "½"])

    # The players end their game while the organiser is about to decide it.
    olga.press(olga.button("Result on board 2"))
    light, dark = (
        next(one for one in entrants if one.id == second[side]["id"]) for side in ("light", "dark")
    )
    begin(light.seat(second["id"]), dark.seat(second["id"]))
    body_of(dark.seat(second["id"]).post("resign"), 204)
    olga.answer("A draw")
    expect(dialog.locator(".problem")).to_contain_text("its result stands")
    olga.answer("Close")
    expect(olga.button("Result on board 2")).to_have_count(0)

    olga.lose("**/rounds")
    olga.press(olga.button("Start the next round"))
    expect(olga.toast).to_contain_text("cannot be reached")
    olga.double_tap(olga.button("Start the next round"))
    expect(page.locator(".games-part h2")).to_have_text("Round 2")
    for game, choice in zip(boards()[1], ["{light[name]} did not come", "No points for either"], strict=True):
        olga.press(olga.button(f"Result on board {game['board']}"))
        olga.press(dialog.locator("summary"))
        olga.answer(choice.format(**game))
        expect(dialog).to_have_count(0)
    assert [(game["result"], game["reason"]) for games in boards() for game in games] == [
        ("1/2-1/2", "wooden"),
        ("1-0", "resignation"),
        ("0-1", "forfeit"),
        ("0-0", "forfeit"),
    ]
    assert [one.ratings()["pur"]["games"] for one in entrants] == [1] * 4

    olga.press(olga.button("Previous round"))
    page.reload()
    expect(page.locator(".games-part h2")).to_have_text("Round 1")
    expect(rows.last.get_by_role("link")).to_have_attribute("href", f"/game/{second['id']}")
    olga.press(olga.button("Finish now"))
    olga.answer("Finish now")
    expect(page.locator("main")).to_have_attribute("data-stage", "finished")
    assert len(boards()) == 2

    olga.press(olga.button("Export"))
    with page.expect_download() as saved:
        olga.answer("Standings, as a spreadsheet")
    assert saved.value.suggested_filename == "Cup-1-standings.csv"
    text = saved.value.path().read_text("utf-8-sig")
    assert {MARKUP, LONG_NAME, "'=Ida", "Jon"} <= {
        cell for row in csv.reader(text.splitlines()) for cell in row
    }
    olga.press(olga.button("Export"))
    with page.expect_download() as saved:
        olga.answer("Games, with their moves")
    assert saved.value.path().read_bytes() == organiser.get(f"/app/club/tournaments/{id}/games.pgn").content


def test_a_member_enters_late_withdraws_and_is_taken_to_the_next_round(organiser, visit):
    kim, *others = members(organiser, "Kim", "Lea", "Max", "Nia")
    id = organiser.hold(others, system="swiss", rounds=3, pause_seconds=2)
    game, bye = organiser.start_round(id, 1)
    visitor = visit(organiser.server, device="touch")
    page, card = visitor.page, visitor.page.locator(".own-card")
    visitor.open(f"/tournament/{id}")
    expect(card).to_contain_text("you need a profile")
    expect(page.locator(".organising, .boards .button")).to_have_count(0)
    seated(visitor, next(one for one in others if one.id == bye["light"]["id"]), f"/tournament/{id}")
    expect(card).to_contain_text("You sit this round out, and get a point for it.")

    seated(visitor, kim, f"/tournament/{id}")
    expect(card).to_contain_text("You can still enter")
    visitor.lose("**/entry")
    visitor.press(visitor.button("Take part"))
    expect(visitor.toast).to_contain_text("cannot be reached")
    visitor.double_tap(visitor.button("Take part"))
    expect(card).to_contain_text("You are in, and play from the next round.")
    expect(visitor.dialog).to_have_count(0)
    tab = visitor.new_tab()
    tab.press(tab.button("Withdraw"))
    tab.answer("Withdraw")
    expect(card).to_contain_text("You can still enter")
    tab.page.close()
    visitor.lose(f"**/app/club/tournaments/{id}", times=2)
    visitor.press(visitor.button("Take part"))
    expect(visitor.button("Withdraw")).to_be_focused()
    expect(visitor.banner).to_be_hidden()

    body_of(organiser.decide(game["id"], "1-0"))
    page.wait_for_url("**/game/*")
    (own,) = kim.news()["games"]
    assert (page.url.rsplit("/", 1)[1], own["round"]) == (own["id"], 2)
    visitor.press(visitor.tool("Tournament"))
    expect(card).to_contain_text(f"You play {own['seat']} against {own['opponent']['name']}")
    expect(link(visitor, "Go to your game")).to_have_attribute("href", f"/game/{own['id']}")


def test_live_changes_leave_the_focus_and_a_held_button_alone(organiser, visit):
    id = organiser.hold(members(organiser, "Pia", "Quin", "Ria", "Sam"), wooden=True, pause_seconds=600)
    first, second = organiser.start_round(id, 1)
    olga = seated(visit(organiser.server), organiser)
    page = olga.page
    page.clock.install()
    olga.open(f"/tournament/{id}")
    names = page.locator(".standings tbody th")
    # A row that falls is the hard case: others have to be put before it.
    falling = names.get_by_role("link", name=first["light"]["name"])
    body_of(organiser.decide(first["id"], "1-0"))
    expect(names.first).to_have_text(first["light"]["name"])
    falling.focus()
    body_of(organiser.decide(first["id"], "0-1"))
    expect(names.first).to_have_text(first["dark"]["name"])
    expect(names).to_have_text([row["member"]["name"] for row in organiser.tournament(id)["standings"]])
    expect(falling).to_be_focused()

    body_of(organiser.decide(second["id"], "1-0"))
    wait = page.locator(".own-card .small")
    expect(wait).to_contain_text("Round 2 starts in 9:")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 300)
    expect(wait).to_contain_text("Round 2 starts in 4:")

    olga.button("Result on board 2").hover()
    page.mouse.down()
    with page.expect_response(f"**/app/club/tournaments/{id}") as news:
        organiser.start_round(id, 2)
    assert news.value.json()["round"] == 2
    page.clock.run_for(1000)
    expect(page.locator(".games-part h2")).to_have_text("Round 1")
    page.mouse.up()
    expect(olga.dialog.locator("[aria-current]")).to_have_text(f"{second['light']['name']} wins")
    page.clock.resume()
    expect(page.locator(".games-part h2")).to_have_text("Round 2")
