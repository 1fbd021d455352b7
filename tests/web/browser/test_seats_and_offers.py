"""Joining, watching, offers and "My games", between two people apart."""

import re

import pytest
from playwright.sync_api import expect

from ..server import bearer

pytestmark = pytest.mark.slow


@pytest.fixture
def ana(server, visit):
    """At a phone, with `light` her seat and `dark` that of Bo, after a move each."""
    ana = visit(server, device="touch")
    ana.light = ana.begin("pur", "friend", name="Ana")
    ana.dark = ana.light.join(json={"name": "Bo"})
    ana.light.play("d1-d2"), ana.dark.play("d7-d6")
    ana.sees(ana.light.game().position)
    expect(ana.dialog).to_have_count(0)
    return ana


def test_whoever_asks_for_a_rematch_and_leaves_has_a_seat_in_it(ana):
    ana.dark.post("resign")
    ana.answer("Rematch")
    expect(ana.button("Withdraw")).to_be_visible()
    ana.page.goto("/")
    ana.dark.post("offers/rematch/accept")
    expect(ana.page.locator(".game-link")).to_have_count(2)
    ana.press(ana.page.locator("li", has_text="You win").get_by_role("button", name="Delete"))
    ana.answer("Delete")
    expect(ana.page.locator(".game-link")).to_have_count(1)
    ana.press(ana.page.locator(".game-link"))
    assert ana.seat().state()["seat"] == "dark"


def test_a_host_who_moved_first_keeps_a_free_move_and_the_game_can_be_called_off(server, visit):
    host = server.create("pur", "friend", clock={"seconds": 60})
    host.play("d1-d2")
    guest = visit(server, device="touch")
    guest.page.goto(f"/game/{host.id}")
    guest.answer("Join")
    expect(guest.status).to_contain_text("Your turn")
    guest.play(host.game(), "d7-d6")
    expect(guest.status).to_contain_text("Light to move")
    expect(guest.page.locator(".clock[data-running]")).to_have_count(0)
    guest.press(guest.tool("Call off"))
    guest.answer("Call off")
    expect(guest.notice).to_contain_text("The game has no result.")
    expect(guest.tool("Rematch")).to_be_enabled()
    guest.page.goto("/")
    expect(guest.page.locator(".game-status")).to_have_text("Called off")


def test_with_cookies_refused_no_seat_is_used_up(server, visit):
    host, guest = server.create("pur", "friend"), visit(server)
    guest.expects_failed_requests = True

    def without_its_cookie(route):
        route.fulfill(json=server.http.get("/app/catalogue").json())

    guest.page.route("**/catalogue", without_its_cookie)
    guest.page.goto(f"/game/{host.id}")
    guest.answer("Join")
    expect(guest.dialog).to_contain_text("allow cookies")
    assert not host.state()["joined"]
    guest.page.unroute("**/catalogue")
    guest.answer("Join")
    expect(guest.tool("Resign")).to_be_enabled()


def test_a_join_whose_answer_is_lost_seats_both_tabs(server, visit):
    host, guest = server.create("pur", "friend"), visit(server)
    guest.page.goto(f"/game/{host.id}")
    other_tab = guest.new_tab()
    expect(other_tab.dialog).to_be_visible()
    guest.lose("**/join", how="answer")
    guest.answer("Join")
    for tab in (guest, other_tab):
        expect(tab.tool("Resign")).to_be_enabled()


def test_the_loser_of_two_joins_and_a_spectator_are_told_that_they_watch(server, visit):
    host, loser = server.create("pur", "friend"), visit(server)
    loser.page.goto(f"/game/{host.id}")
    held = loser.lose("**/join", how="swallow")
    loser.answer("Join")
    loser.until(lambda: held)
    host.join()
    held[0].continue_()
    expect(loser.toast).to_contain_text("Someone else has taken the seat. You are watching.")
    expect(loser.dialog).to_have_count(0)
    loser.page.reload()
    expect(loser.status).to_contain_text("You are watching.")


def test_cancelling_an_invitation_asks_first(server, visit):
    host = visit(server)
    host.expects_failed_requests = True
    seat = host.begin("pur", "friend")
    host.answer("Close")
    host.answer("Cancel")
    host.answer("Keep it")
    assert server.stored(seat.id)
    host.answer("Cancel")
    host.answer("Cancel it")
    expect(host.page).to_have_url("/")
    assert not server.stored(seat.id)


def test_change_my_name_opens_with_the_name_in_the_game(ana):
    ana.press(ana.tool("More"))
    ana.answer("Change my name")
    expect(ana.dialog.get_by_label("Your name")).to_have_value("Ana")
    ana.dialog.get_by_label("Your name").fill("Mia 🩷")
    ana.answer("Save")
    expect(ana.page.locator(".name bdi").first).to_have_text("Mia 🩷")


def test_my_games_follows_the_game_and_puts_what_waits_in_view(ana):
    page = ana.page
    ana.light.play("a1-a2")
    for _ in range(3):
        page.request.post("/api/games", data={"rules": "nubiah", "opponent": "local"})
    page.goto("/")
    expect(page.locator(".game-link").last).to_contain_text("Bo to move")
    expect(page).to_have_title("Pearwood")
    first = page.locator(".game-link").first
    ana.dark.post("offers/draw", ply=3)
    expect(first).to_contain_text("Bo offers a draw")
    expect(page).to_have_title(re.compile("^An offer"))
    ana.server.http.delete(f"/app/games/{ana.dark.id}/offers/draw", headers=bearer(ana.dark.token))
    ana.dark.play("a7-a6")
    expect(first).to_contain_text("Your turn")
    expect(first).to_be_in_viewport(ratio=1)
    expect(page).to_have_title(re.compile("^Your turn"))


def test_a_takeback_names_its_moves_and_ends_truthfully(ana):
    ana.press(ana.tool("Takeback"))
    expect(ana.notice).to_contain_text("Back to move 1: d1-d2, d7-d6 would go.")
    expect(ana.notice.get_by_role("button")).to_have_text(["Withdraw"])
    ana.play(ana.light.game(), "a1-a2")
    expect(ana.toast).to_have_text("You have moved, so you no longer ask for a takeback.")
    ana.press(ana.tool("Takeback"))
    expect(ana.notice).to_contain_text("Back to move 2: a1-a2 would go.")
    ana.dark.play("a7-a6")
    expect(ana.toast).to_have_text("Your friend has played on, so there is no takeback.")


def test_an_incoming_offer_leaves_the_tools_and_is_not_replaced(ana):
    ana.expects_failed_requests = True
    ana.dark.post("offers/draw", ply=2)
    expect(ana.notice).to_contain_text("Bo offers a draw")
    assert ana.layout_faults() == []
    ana.press(ana.tool("Takeback"))
    expect(ana.toast).to_contain_text("draw")
    ana.answer("Accept")
    expect(ana.notice).to_contain_text("The players agreed")
