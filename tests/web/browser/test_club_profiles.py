"""Making a profile, taking it to other devices and off them, and the progress that goes with it."""

import json
import re

import pytest
from playwright.sync_api import expect

import pearwood
from tests.coach.courses import COURSES

from ..club.people import Browser, Member, Organiser, body_of
from .club_visitor import MARKUP, fill_in, is_playing_as, keep_recovery_code, link, seated, stored, unique

slow = pytest.mark.slow


def pass_first_lesson(visitor, rules="pur"):
    """Gives its key."""
    visitor.open(f"/learn/{rules}")
    lesson = COURSES[rules][0]
    start = pearwood.Game(rules, lesson.position)
    visitor.try_move(
        start, next(move for move in start.legal_moves() if not lesson.fault(start.preview(move)))
    )
    expect(visitor.page.locator(".steps [data-done]")).to_have_count(1)
    return str(lesson.title)


def lessons_passed(visitor, rules="pur"):
    visitor.open(f"/learn/{rules}")
    expect(visitor.commentary).not_to_be_empty()
    return visitor.page.locator(".steps [data-done]").count()


def progress_of(member):
    return body_of(member.post("/app/club/me/progress", json={"member": member.id}))


def test_a_guest_opens_no_socket_and_fetches_nothing_of_the_club(server, visit):
    visitor, fetched = visit(server, device="touch"), []
    visitor.page.on("websocket", lambda socket: fetched.append(socket.url))
    visitor.page.on("request", lambda request: fetched.append(request.url))
    visitor.open("/")
    expect(link(visitor, "Club")).to_be_in_viewport()
    visitor.press(visitor.button("Play Nubiah"))
    visitor.press(visitor.button("Start"))
    expect(visitor.status).to_contain_text("Your turn")
    assert [url for url in fetched if re.search("/app/club|club.css|pages/club|club/member", url)] == []
    assert not [key for key in stored(visitor) if "member" in key]


@slow
def test_the_static_site_shows_nothing_of_the_club(static_host, visit):
    visitor = visit(static_host)
    visitor.open("/")
    expect(visitor.page.locator(".card")).to_have_count(3)
    assert "club" not in visitor.page.locator("body").inner_text().lower()
    visitor.open("/club")
    expect(visitor.page.locator("main")).to_contain_text("There is no such page.")


@slow
def test_a_guest_makes_a_profile_and_takes_games_and_lessons_along(server, visit):
    visitor, name = visit(server, device="touch"), unique(MARKUP)
    seat = visitor.begin("pur")
    lesson = pass_first_lesson(visitor)
    visitor.open("/club")
    visitor.press(visitor.button("Make a profile"))
    expect(visitor.dialog).to_contain_text("A guest has played 1 game here. A guest has done lessons")
    fill_in(visitor, "Your name", name)
    visitor.lose("**/app/club/profiles", how="answer")
    visitor.answer("Make my profile")
    expect(visitor.dialog.locator(".problem")).to_contain_text("cannot be reached")
    visitor.double_tap(visitor.button("Make my profile"))
    code = keep_recovery_code(visitor)
    is_playing_as(visitor, name)
    expect(visitor.page.locator(".caution")).to_have_count(0)
    visitor.until(lambda: not [key for key in stored(visitor) if "unsent" in key])
    assert "pearwood.lessons.pur" not in stored(visitor)

    device = Browser(server)
    device.id = body_of(device.sign_in(code))["me"]["id"]
    assert [game["id"] for game in device.games()] == [seat.id]
    assert progress_of(device)["lessons"] == {"pur": [lesson]}


@slow
def test_a_reload_after_a_lost_answer_still_brings_the_progress_and_asks_for_a_code(server, visit):
    visitor, name = visit(server), unique("Ana")
    pass_first_lesson(visitor)
    visitor.open("/club")
    visitor.press(visitor.button("Make a profile"))
    fill_in(visitor, "Your name", name)
    visitor.lose("**/app/club/profiles", how="answer")
    visitor.answer("Make my profile")
    expect(visitor.dialog.locator(".problem")).not_to_be_empty()
    visitor.page.reload()
    is_playing_as(visitor, name)
    visitor.press(visitor.button("New code"))
    visitor.answer("Make it")
    expect(visitor.dialog.locator(".secret")).to_be_visible()
    visitor.page.mouse.click(2, 2)  # beside the dialog
    with visitor.page.expect_download() as saved:
        visitor.answer("Save it")
    assert visitor.dialog.locator(".secret").inner_text() in saved.value.path().read_text()
    visitor.answer("I have it")
    expect(visitor.page.locator(".caution")).to_have_count(0)
    assert lessons_passed(visitor) == 1


@slow
def test_a_link_brings_a_profile_to_a_shared_tablet_where_everyone_keeps_their_own(server, visit):
    ana, ben = Member(server, unique("Ana")), Member(server, unique("Ben"))
    phone = seated(visit(server), ana)
    pass_first_lesson(phone)
    phone.until(lambda: progress_of(ana)["lessons"])
    phone.open("/club/profile")
    phone.press(phone.button("Get a link"))
    address = phone.dialog.get_by_label("Link").input_value()

    tablet = visit(server, device="touch")
    pass_first_lesson(tablet, "nubiah")
    tablet.page.goto(address)
    expect(tablet.dialog).to_contain_text("Sign in here?")
    assert tablet.page.url == server.href("/club")
    assert tablet.page.request.get("/app/club/me").json()["me"] is None
    tablet.page.reload()
    tablet.press(tablet.dialog.get_by_label("No", exact=True))
    tablet.answer("Sign in")
    is_playing_as(tablet, ana.name)
    assert (lessons_passed(tablet), lessons_passed(tablet, "nubiah")) == (1, 0)

    tablet.open("/")
    tab = tablet.new_tab()
    expect(tab.page.locator(".member-line")).to_contain_text(ana.name)
    tablet.page.bring_to_front()
    tablet.open("/club")
    tablet.press(tablet.button("Switch"))
    tablet.answer("Sign in")
    tablet.expects_failed_requests = True
    fill_in(tablet, "Recovery code or sign-in code", "wrong")
    tablet.answer("Sign in")
    expect(tablet.dialog.locator(".problem")).to_contain_text("That code is wrong")
    fill_in(tablet, "Recovery code or sign-in code", ben.recovery_code.lower())
    tablet.answer("Sign in")
    is_playing_as(tablet, ben.name)
    expect(tab.page.locator(".member-line")).to_contain_text(ben.name)

    tablet.press(tablet.button("Switch"))
    tablet.answer("Play as a guest")
    expect(link(tab, "Club")).to_be_visible()
    expect(tablet.button(f"Play as {ben.name}")).to_be_visible()
    assert (lessons_passed(tablet), lessons_passed(tablet, "nubiah")) == (0, 1)
    tablet.open("/club")
    tablet.press(tablet.button(f"Play as {ana.name}"))
    expect(tab.page.locator(".member-line")).to_contain_text(ana.name)  # though a guest's tab has no socket


@slow
def test_signing_out_sends_the_progress_first_and_leaves_nothing_behind(server, visit):
    ana = Member(server, unique("Ana"))
    visitor = seated(visit(server, device="touch"), ana)
    visitor.lose("**/me/progress", times=1000)
    lesson = pass_first_lesson(visitor)
    visitor.open("/club/profile")
    visitor.press(visitor.button("Sign out"))
    expect(visitor.dialog).to_contain_text("you will need your recovery code")
    visitor.answer("Sign out")
    expect(visitor.dialog.locator(".problem")).to_contain_text("cannot be reached")
    assert ana.identity()["me"]
    visitor.page.unroute("**/me/progress")
    visitor.answer("Sign out")
    expect(visitor.button("Make a profile")).to_be_visible()
    assert ana.id not in json.dumps(stored(visitor))
    body_of(ana.sign_in(ana.recovery_code))
    assert progress_of(ana)["lessons"] == {"pur": [lesson]}


@slow
def test_a_member_exports_and_deletes_their_profile(server, visit):
    ana = Member(server, unique("Ana"))
    visitor = seated(visit(server), ana)
    lesson = pass_first_lesson(visitor)
    visitor.open("/club/profile")
    with visitor.page.expect_download() as saved:
        visitor.press(visitor.button("Export"))
    assert lesson in saved.value.path().read_text()
    visitor.press(visitor.button("Delete"))
    visitor.page.keyboard.press("Enter")
    expect(visitor.dialog).to_have_count(0)
    assert ana.identity()["me"]
    visitor.press(visitor.button("Delete"))
    visitor.lose(f"**/app/club/me/{ana.id}", how="answer")
    visitor.answer("Delete")
    expect(visitor.button("Make a profile")).to_be_visible()
    assert ana.id not in json.dumps(stored(visitor))
    assert ana.id not in [member["id"] for member in ana.lobby()["members"]]


@slow
def test_a_members_only_club_lets_in_by_code_and_shuts_out_on_any_page(own_server, visit):
    organiser = Organiser(own_server)
    player, watcher = visit(own_server), visit(own_server, device="touch")
    player.expects_failed_requests = watcher.expects_failed_requests = True
    seat = player.begin("pur")
    watcher.open(f"/game/{seat.id}")
    expect(watcher.status).to_contain_text("You are watching")
    code = organiser.close_the_club()
    expect(watcher.page.locator("main")).to_contain_text("This club is for its members")
    player.page.reload()
    player.play(pearwood.Game("pur"), "d1-d2")

    fill_in(watcher, "Your name", "Ben")
    fill_in(watcher, "Invitation code", "wrong")
    watcher.press(watcher.button("Join"))
    expect(watcher.page.locator("form .problem")).to_contain_text("not the club's invitation code")
    fill_in(watcher, "Invitation code", code)
    watcher.press(watcher.button("Join"))
    keep_recovery_code(watcher)
    expect(watcher.status).to_contain_text("You are watching")

    watcher.open("/")
    expect(watcher.page.locator(".member-line")).to_contain_text("Ben")
    ben = next(member["id"] for member in organiser.lobby()["members"] if member["name"] == "Ben")
    body_of(organiser.ask("DELETE", f"/members/{ben}"), 204)
    expect(watcher.page.locator("main")).to_contain_text("This club is for its members")
    assert ben not in json.dumps(stored(watcher))
    watcher.open("/club")
    watcher.open(f"/club#code={code}")  # where the page already shows
    expect(watcher.page.get_by_label("Invitation code")).to_have_value(code)
    assert watcher.page.url == own_server.href("/club")
    for visitor in player, watcher:
        visitor.page.goto("about:blank")
