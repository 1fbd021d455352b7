"""The organiser's page."""

import pytest
from playwright.sync_api import expect

from ..club.people import Browser, Member, Organiser, appoint, body_of
from .club_visitor import MARKUP, fill_in, seated

pytestmark = pytest.mark.slow


def test_an_organiser_sets_up_a_club_and_runs_it(own_server, visit):
    ana, ben = Organiser(own_server, "Ana"), Member(own_server, "Ben")
    visitor = seated(visit(own_server, device="touch"), ana, "/club/organiser")
    page, members = visitor.page, visitor.page.locator(".member-link")

    visitor.press(visitor.button("Name it"))
    fill_in(visitor, "Name", MARKUP)
    ana.configure(limits={"games": 77})  # on another device, meanwhile
    visitor.answer("Save")
    expect(page.locator(".settings")).to_contain_text(f"Its name is {MARKUP}.")
    visitor.press(visitor.button("Limits"))
    fill_in(visitor, "Spectators of one game", "0")
    visitor.answer("Save")
    expect(visitor.dialog).to_have_count(0)
    visitor.press(visitor.button("Change"))
    visitor.press(visitor.dialog.get_by_label("Members only"))
    visitor.answer("Save")
    visitor.press(visitor.button("Invite"))
    visitor.double_tap(visitor.button("Make it"))
    code = visitor.dialog.locator(".secret").inner_text()
    page.reload()
    visitor.press(visitor.button("Invite"))
    expect(visitor.dialog.get_by_label("Link")).to_have_value(own_server.href(f"/club#code={code}"))
    page.keyboard.press("Escape")
    settings = body_of(ana.ask("GET", "/settings"))
    assert (settings["members_only"], settings["limits"]["games"], settings["limits"]["spectators"]) == (
        True,
        77,
        0,
    )

    visitor.press(visitor.button("Add one"))
    fill_in(visitor, "Name", "Dora")
    cleo = Member(own_server, "Cleo", code)
    expect(members).to_have_text(["Ana", "Ben", "Cleo"])
    visitor.answer("Add")
    visitor.press(visitor.button("Edit Dora"))
    visitor.answer("Rename")
    visitor.expects_failed_requests = True
    fill_in(visitor, "Name", "ben")
    visitor.answer("Save")
    expect(visitor.dialog.locator(".problem")).to_contain_text("Somebody has that name already")
    fill_in(visitor, "Name", "Emil")
    visitor.answer("Save")
    visitor.press(visitor.button("Edit Emil"))
    visitor.answer("Sign-in link")
    visitor.answer("Make it")
    secret = visitor.dialog.get_by_label("Link", exact=True).input_value().split("#signin=")[1]
    assert body_of(Browser(own_server).sign_in(secret))["me"]["name"] == "Emil"
    page.keyboard.press("Escape")
    visitor.press(visitor.button("Edit Emil"))
    visitor.answer("Remove")
    visitor.lose("**/organiser/members/*", how="answer")
    visitor.answer("Remove")
    expect(visitor.dialog.locator(".problem").last).to_contain_text("cannot be reached")
    visitor.answer("Remove")
    expect(visitor.dialog).to_have_count(0)
    expect(members).to_have_text(["Ana", "Ben", "Cleo"])

    visitor.press(visitor.button("Pair two"))
    for field, member in zip(visitor.dialog.locator("select[required]").all(), (ben, cleo), strict=True):
        field.select_option(member.id)
    visitor.lose("**/organiser/games", how="answer")
    visitor.answer("Start the game")
    expect(visitor.dialog.locator(".problem")).not_to_be_empty()
    visitor.answer("Start the game")
    expect(visitor.dialog).to_have_count(0)
    assert len(ben.news()["games"]) == 1
    visitor.press(visitor.button("Result"))
    visitor.answer("Cleo wins")
    expect(page.locator(".games li")).to_contain_text(["Cleo wins"])
    for label, name in ("Export records", "club-games.pgn"), ("Export a table", "club-games.csv"):
        with page.expect_download() as saved:
            visitor.press(visitor.button(label))
        assert (saved.value.suggested_filename, "Cleo" in saved.value.path().read_text()) == (name, True)

    page.goto("about:blank")
    seated(visitor, ben, "/club/organiser")
    expect(page.locator("main")).to_contain_text("pearwood organiser NAME")
    appoint(own_server, "Ben")
    expect(members).to_have_text(["Ana", "Ben", "Cleo"])
    page.goto("about:blank")
