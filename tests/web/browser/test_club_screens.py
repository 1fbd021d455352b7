"""Every screen of the club, but for the tournaments', on small phones and in each language."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from pearwood.messages import msg, pmsg
from tests.languages import PSEUDO

from ..club.people import Member, Organiser, begin, body_of, win
from ..server import Server
from .club_visitor import MARKUP, fill_in, keep_recovery_code, link, seated
from .screens import ENGLISH_AS_REPEAT, LONG_NAME, Screens

pytestmark = pytest.mark.slow
CLOCK = {"seconds": 600, "increment": 5}


class Tour:
    def __init__(self, visitor, axe):
        self.visitor, self.screens, self._axe = visitor, Screens(visitor), axe

    def look(self, name, ready, may_scroll=True, quoting=""):
        visitor = self.visitor
        expect(visitor.page.locator(ready).first).to_be_visible()
        self.screens.look(f"club-{name}", may_scroll, quoting=f"b x Ben {quoting}")
        if visitor.language.code == PSEUDO:  # which is looked at in the one size that this expects
            visitor.check_small_phone(self._axe, fits=False)

    def dialog(self, name, button, ready="dialog", quoting=""):
        """Opens one, looks at it and closes it."""
        self.visitor.press(self.visitor.button(button).last)
        self.look(name, ready, quoting=quoting)
        self.visitor.page.keyboard.press("Escape")
        expect(self.visitor.dialog).to_have_count(0)


@pytest.fixture
def club(tmp_path, catalogues):
    with closing(Server(tmp_path / "data", catalogues=catalogues)) as server:
        yield server


@pytest.mark.parametrize("language", ENGLISH_AS_REPEAT)
def test_the_clubs_screens_fit(club, visit, axe, language):
    ana, long, odd, ben = Organiser(club, "Ana"), *(Member(club, name) for name in (LONG_NAME, MARKUP, "Ben"))
    body_of(club.http.post("/api/bots", json={"name": "Maximiliane"}), 201)
    ana.configure(name=LONG_NAME)
    for winner, loser in (long, ana), (long, odd), (ana, long), (long, ben):
        win(*winner.meet(loser, rules="nubiah", rated=True))
    begin(*odd.meet(ben))
    visitor = visit(club, language, device="touch")
    tour, page = Tour(visitor, axe), visitor.page

    visitor.begin("pur")
    visitor.open("/")
    tour.look("guests-home", ".corner-button")
    visitor.press(link(visitor, "Club"))
    tour.look("guest", ".ladder")
    tour.dialog("sign-in", "Sign in")
    tour.dialog("new-profile", "Make a profile")
    visitor.open("/club/organiser")
    tour.look("no-organiser", "code")

    with long.here():
        body_of(long.challenge(ana, "contra-classic", side="dark", clock=CLOCK), 201)
        body_of(long.challenge(rules="contra", head_start={"size": "small", "to": "opponent"}), 201)
        seated(visitor, ana, "/")
        tour.look("members-home", ".member-line[data-waiting]")
        visitor.press(page.locator(".bell"))
        tour.look("bell", "dialog .challenge")
        visitor.open("/club")
        tour.look("lobby", ".challenge")
    tour.dialog("who-plays", "Switch")
    visitor.open(f"/member/{long.id}")
    tour.look("member", ".rating-graph")
    visitor.press(visitor.button(pmsg("button", "Challenge")))
    tour.look("challenge", "dialog")
    visitor.press(visitor.dialog.get_by_label(visitor.say(pmsg("not rated", "Casual"))))
    tour.look("casual-challenge", "dialog .folds")
    visitor.open("/club/profile")
    tour.look("profile", ".devices")
    for name, button in ("device-link", "Get a link"), ("sign-out", "Sign out"), ("delete", "Delete"):
        tour.dialog(name, button)

    own, theirs = ana.meet(long, rules="contra", rated=True, clock=CLOCK)
    visitor.open(f"/game/{own.id}")
    tour.look("rated-game", ".club-line b", may_scroll=False)
    win(own, theirs)
    expect(visitor.notice).to_contain_text("(+")
    tour.look("rated-result", ".notice", may_scroll=False)
    tournament = ana.hold([ana, long], name="Ben", rated=True, cycles=2, clock=CLOCK)
    [game] = ana.start_round(tournament, 1)
    tour.look("first-move", ".club-line[data-due]", may_scroll=False)
    body_of(ana.decide(game["id"], "1-0" if game["light"]["id"] == ana.id else "0-1", forfeit=True))
    expect(visitor.notice).to_contain_text(visitor.say("Your next game opens by itself."))
    tour.look("forfeit", ".notice", may_scroll=False)

    ana.configure(members_only=True)
    visitor.open("/club/organiser")
    tour.look("organiser", ".games li")
    for name, button in {
        "access": "Change",
        "limits": "Limits",
        "add": "Add one",
        "edit": msg("Edit {name}", name=LONG_NAME),
        "pair": "Pair two",
    }.items():
        tour.dialog(name, button)
    visitor.press(visitor.button("Invite"))
    visitor.answer("Make it")
    code = visitor.dialog.locator(".secret").inner_text()
    tour.look("invitation", ".secret")

    page.goto("about:blank")
    page.context.clear_cookies()
    visitor.open(f"/club#code={code}")
    tour.look("members-only", "form")
    fill_in(visitor, "Your name", "Oberhuber")
    visitor.press(visitor.button("Join"))
    tour.look("recovery-code", ".secret")
    keep_recovery_code(visitor)
    page.goto("about:blank")
    tour.screens.check()
