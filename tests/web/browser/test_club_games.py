"""Challenges, the club's page as it changes, and a club's game on the game page."""

import re

import pytest
from playwright.sync_api import expect

import pearwood

from ..club.people import Member, Organiser, begin, body_of, win
from ..server import bearer
from .club_visitor import MARKUP, link, seated, unique

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def organiser(server):
    return Organiser(server, unique("Organiser"))


@pytest.fixture
def two(server):
    return Member(server, unique("Ana")), Member(server, unique(MARKUP))


def tools(visitor):
    return visitor.page.locator(".toolbar button")


def in_the_club(visitor, member):
    """Waits until their page has its socket."""
    visitor.until(lambda: member.identity()["me"]["here"])


def test_a_challenge_leads_to_a_rated_game_and_the_ladder(server, visit, two):
    ana, ben = two
    sender = seated(visit(server, device="touch"), ana, "/club")
    receiver = seated(visit(server, device="touch"), ben, "/")
    expect(sender.page.locator(f".member-row[data-here][data-key='{ben.id}']")).to_be_visible()
    sender.press(sender.button(f"Challenge {ben.name}"))
    sender.press(sender.dialog.get_by_label("Pur"))
    sender.double_tap(sender.button("Challenge"))
    expect(sender.page.locator(".challenge")).to_contain_text([f"Waiting for {ben.name}"])
    expect(receiver.page.locator(".member-line")).to_contain_text(f"{ana.name} challenges you")
    receiver.press(receiver.button("1 game is waiting for you"))
    expect(receiver.dialog).to_contain_text("Cublino Pur · 10 minutes + 5 s a move · Rated")
    receiver.answer("Accept")
    own, theirs = sender.seat(), receiver.seat()
    assert own.id == theirs.id
    expect(sender.page.locator(".club-line")).to_have_text("newRatednew")
    expect(tools(sender)).to_have_text(["Club", "Draw", "Call off", "Resign", "More"])
    sender.press(sender.tool("More"))
    expect(sender.dialog.locator(".button")).to_have_text(
        ["Flip the board", "Share or export", "To the club"]
    )
    sender.page.keyboard.press("Escape")

    win(own, theirs)
    won, lost = (member.ratings()["pur"]["rating"] for member in two)
    expect(sender.notice).to_contain_text(f"Your rating: {won} (+{won - 1500}).")
    expect(receiver.notice).to_contain_text(f"Your rating: {lost} (−{1500 - lost}).")
    sender.answer("Club")
    sender.press(sender.page.locator(".ladders").get_by_label("Pur"))
    line = sender.page.locator(".ladder [aria-current] > *")
    expect(line).to_have_text([re.compile(r"\d"), ana.name, f"{won}?", "1"])
    sender.press(line.get_by_role("link"))
    expect(sender.page.get_by_role("img", name=f"The latest ratings: {won}")).to_be_visible()
    expect(sender.page.locator(".games li")).to_contain_text([f"Rated · Rating +{won - 1500}"])


@slow
def test_a_casual_challenge_is_declined_and_an_open_one_taken_despite_lost_answers(server, visit, two):
    ana, ben = two
    sender, receiver = seated(visit(server), ana, f"/member/{ben.id}"), seated(visit(server), ben, "/club")
    sender.press(sender.button("Challenge"))
    for label in "Contra", "Casual", "Dark":
        sender.press(sender.dialog.get_by_label(label, exact=True))
    sender.press(sender.dialog.get_by_text("Head start", exact=True))
    sender.press(sender.dialog.get_by_label("small"))
    sender.lose("**/api/challenges", how="answer")
    sender.answer("Challenge")
    expect(sender.dialog.locator(".problem")).not_to_be_empty()
    sender.answer("Challenge")
    theirs = receiver.page.locator(".challenge")
    expect(theirs).to_contain_text(["Casual · You play light · You give a head start (small)"])
    assert [challenge["rules"] for challenge in ana.news()["challenges"]] == ["contra"]
    receiver.press(receiver.button("Decline"))
    expect(sender.page.locator(".challenge")).to_contain_text([f"{ben.name} has said no"])
    sender.press(sender.button("Dismiss"))
    expect(sender.page.locator(".challenge")).to_have_count(0)

    sender.press(sender.button("Challenge anyone"))
    expect(sender.dialog.get_by_label("Casual")).to_be_checked()
    sender.answer("Challenge")
    expect(theirs).to_contain_text([f"{ana.name} is looking for a game"])
    receiver.lose("**/accept")
    receiver.press(receiver.button("Accept"))
    expect(receiver.dialog).to_contain_text("cannot be reached")
    receiver.page.keyboard.press("Escape")
    receiver.lose("**/accept", how="answer")
    receiver.press(receiver.button("Accept"))
    assert receiver.seat().id == sender.seat().id
    expect(tools(sender).first).to_have_text("Takeback")
    sender.page.go_back()  # a game that has been open calls no more
    expect(sender.page.locator(".own-games")).to_contain_text(f"Your game against {ben.name}")


@slow
def test_a_game_in_play_is_not_disturbed(server, visit, two):
    ana, ben = two
    own, _ = ana.meet(ben, side="light")
    visitor = seated(visit(server, device="touch"), ana, f"/game/{own.id}")
    visitor.touch("d1")
    places = (
        "[...document.querySelectorAll('.board, .toolbar, h1')].map((part) => part.getBoundingClientRect())"
    )
    before = visitor.page.evaluate(places)
    in_the_club(visitor, ana)
    body_of(ben.challenge(ana), 201)
    expect(visitor.button("1 game is waiting for you")).to_be_visible()
    second, _ = ana.meet(ben, rules="nubiah")
    expect(visitor.button("2 games are waiting for you")).to_be_visible()
    assert visitor.page.evaluate(places) == before
    visitor.touch("d2")
    visitor.until(lambda: own.moves == ["d1-d2"])
    visitor.press(visitor.page.locator(".bell"))
    visitor.press(link(visitor, "Play"))
    visitor.page.wait_for_url(f"**/game/{second.id}")


@slow
def test_a_redraw_keeps_the_focus_a_form_and_a_fingers_target(server, visit, two):
    ana, ben = two
    visitor = seated(visit(server), ana, "/club")
    page = visitor.page
    with ben.here():
        row = page.locator(f".member-row[data-here][data-key='{ben.id}']")
        row.get_by_role("button").focus()
        first = body_of(ben.challenge(ana), 201)["id"]
        expect(page.locator(".challenge")).to_have_count(1)
        expect(row.get_by_role("button")).to_be_focused()

        visitor.press(row.get_by_role("button"))
        visitor.press(visitor.dialog.get_by_label("Contra"))
        second = body_of(ben.challenge(ana, "nubiah"), 201)["id"]
        expect(page.locator(".challenge")).to_have_count(2)
        expect(visitor.dialog.get_by_label("Contra")).to_be_checked()
        page.keyboard.press("Escape")

        # The row above goes while the button is held down.
        rows = page.locator(".challenge").evaluate_all("rows => rows.map((row) => row.dataset.key)")
        assert set(rows) == {first, second}
        visitor.button("Accept").last.hover()
        page.mouse.down()
        with page.expect_response("**/app/club"):
            body_of(ben.send("DELETE", f"/api/challenges/{rows[0]}"), 204)
        page.mouse.up()
        assert visitor.seat().id == rows[1]


@slow
def test_a_tournament_takes_a_player_from_game_to_game(server, visit, organiser, two):
    ana, ben = two
    tournament = organiser.hold([ana, ben], cycles=2)
    visitor = seated(visit(server, device="touch"), ana, "/puzzles/pur")
    in_the_club(visitor, ana)
    [first] = organiser.start_round(tournament, 1)
    assert visitor.seat().id == first["id"]
    line = visitor.page.locator(".club-line")
    expect(line).to_have_text("Whoever has not begun in 3 minutes loses")
    expect(tools(visitor)).to_have_text(["Tournament", "Draw", "Flip", "Resign", "More"])
    begin(ana.seat(first["id"]), ben.seat(first["id"]))
    expect(line).to_have_text("Casual · Round 1")
    body_of(organiser.decide(first["id"], "1/2-1/2"))
    expect(visitor.notice).to_contain_text(
        "A drawThe organiser has decided it. Your next game opens by itself."
    )
    expect(visitor.notice.locator(".button")).to_have_text(["Tournament", "Review"])

    [second] = organiser.start_round(tournament, 2)
    visitor.page.wait_for_url(f"**/game/{second['id']}")
    to_ben, to_ana = ("1-0", "0-1") if second["light"]["id"] == ben.id else ("0-1", "1-0")
    body_of(organiser.decide(second["id"], to_ben, forfeit=True))
    expect(visitor.notice.locator(".text")).to_have_text(f"{ben.name} winsYou missed your game.")
    body_of(organiser.decide(second["id"], to_ana, forfeit=True))
    expect(visitor.notice.locator(".text")).to_have_text(f"You win{ben.name} did not come in time.")
    visitor.answer("Tournament")
    visitor.page.wait_for_url(f"**/tournament/{tournament}")


@slow
def test_a_running_clock_goes_before_a_tournaments_game_even_after_a_reload(server, visit, organiser, two):
    ana, ben = two
    own, theirs = ana.meet(ben, clock={"seconds": 600, "increment": 0})
    begin(own, theirs)
    organiser.start_round(organiser.hold([ana, ben], rated=True), 1)
    visitor = seated(visit(server), ana, f"/game/{own.id}")
    expect(visitor.button("1 game is waiting for you")).to_be_visible()
    assert visitor.seat().id == own.id
    theirs.post("resign")
    expect(visitor.page.locator(".club-line[data-due]")).to_be_visible()
    visitor.seat().post("resign")
    expect(visitor.notice).to_contain_text("It was too short to count for the ratings.")


@slow
def test_a_game_moves_to_a_wooden_board_and_a_guest_watches_another(server, visit, organiser, two):
    ana, ben = two
    visitor = seated(visit(server), ana, "/")
    in_the_club(visitor, ana)
    light, _ = organiser.pair(ana, ben)
    assert visitor.seat().id == light.id
    guest = visit(server)
    guest.open("/club")
    guest.press(guest.page.locator(".watch").get_by_role("link", name=f"{ana.name} and {ben.name}"))
    visitor.play(game := pearwood.Game("pur"), "d1-d2")
    guest.sees(game.position)
    expect(tools(guest)).to_have_text(["Club", "Review", "Flip", "Share"])
    body_of(organiser.ask("POST", f"/games/{light.id}/wooden"))
    expect(visitor.notice).to_contain_text("On a wooden boardThe organiser enters the result.")


@slow
def test_the_club_opens_on_its_longest_ladder_and_a_bot_is_marked_at_the_board(own_server, visit):
    ana, ben = Member(own_server, "Ana"), Member(own_server, "Ben")
    win(*ana.meet(ben, rules="contra", rated=True))
    visitor = seated(visit(own_server, device="touch"), ana, "/club")
    expect(visitor.page.locator(".ladders").get_by_label("Contra")).to_be_checked()
    expect(visitor.page.locator(".ladder tbody tr")).to_have_count(2)
    bot = body_of(own_server.http.post("/api/bots", json={"name": "Robo"}), 201)
    id = body_of(ana.post("/api/challenges", json={"rules": "pur", "to": bot["id"]}), 201)["id"]
    body_of(own_server.http.post(f"/api/challenges/{id}/accept", headers=bearer(bot["token"])))
    expect(visitor.page.locator(".club-line b")).to_have_text("bot")
