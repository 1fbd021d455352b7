"""Each player reads their own language, and can change it on any page."""

import io
import json

import pytest
from playwright.sync_api import expect

import pearwood
from tests.languages import PSEUDO, pseudo

pytestmark = pytest.mark.slow


def catalogues_fetched(visitor):
    fetched = []
    visitor.page.on(
        "request", lambda request: "/locales/" in request.url and fetched.append(request.url[-7:])
    )
    return fetched


def choose(visitor, name, press=None):
    visitor.press(visitor.page.locator(".top-bar-end button").first)
    (press or visitor.press)(visitor.dialog.get_by_role("button", name=name))


def test_a_german_and_an_english_player_and_a_spectator_each_read_their_own(server, visit):
    german, english, spectator = visit(server, "de", device="touch"), visit(server), visit(server, PSEUDO)
    fetched = [catalogues_fetched(visitor) for visitor in (german, english)]
    game, seat = pearwood.Game("nubiah"), german.begin("nubiah", "friend", name="Jörg")
    expect(german.dialog).to_contain_text("Jemanden einladen")
    english.open(f"/game/{seat.id}")
    expect(english.dialog).to_contain_text("Jörg invites you to Nubiah. You play dark.")
    english.answer("Join")
    expect(german.toast).to_have_text("Dein Mitspieler ist da.")
    spectator.open(f"/game/{seat.id}")
    german.play(game, "4@a2")
    expect(english.status).to_contain_text("Your turn")
    expect(german.status).to_contain_text("Dunkel ist dran Hell schiebt bei a2 eine 4 hinein.")
    expect(spectator.status).to_contain_text(pseudo("A plain tile drops out."))
    english.touch("dark-3", "e2")
    expect(english.status).to_contain_text("your 0 + 3 = 3 is not more than light’s 4. You need a 5 or more.")
    english.play(game, "5@e2")
    expect(english.status).to_contain_text("Dark pushes a 5 in at e2. Light gets the 4 back.")
    expect(german.status).to_contain_text("Dunkel schiebt bei e2 eine 5 hinein. Hell bekommt die 4 zurück.")
    assert german.page.title() == "Du bist dran · Nubiah · Pearwood"
    assert "In Bahn 2 liegen: dunkle 5, neutral" in german.target("e2").get_attribute("aria-label")
    german.press(german.tool("Takeback"))
    expect(english.notice).to_contain_text("Jörg asks to take a move back")
    english.answer("Decline")
    expect(german.toast).to_have_text("Dein Mitspieler möchte keine Rücknahme.")
    english.press(english.tool("Resign"))
    english.answer("Resign")
    expect(german.notice).to_contain_text("Du gewinnstDunkel hat aufgegeben.")
    expect(english.notice).to_contain_text("Jörg winsDark resigned.")
    expect(spectator.notice).to_contain_text(pseudo("dark resigned.")[1:])
    assert '[Termination "resignation"]' in seat.record()
    assert fetched == [["de.json"], []]


def test_the_switch_keeps_the_work_in_hand_and_is_remembered(site, visit):
    visitor = visit(site, device="touch")
    page, fetched = visitor.page, catalogues_fetched(visitor)
    visitor.open("/learn/pur")
    visitor.try_move(pearwood.Game("pur"), "d1-d2")
    visitor.press(visitor.button("Next"))
    expect(visitor.commentary).to_contain_text("Choose your face.")
    assert fetched == []
    other = visitor.new_tab()
    choose(visitor, "Deutsch", visitor.double_tap)
    expect(visitor.commentary).to_contain_text("Wähle deine Zahl.")
    expect(page.get_by_label("Übung 1: Kippe einen Würfel, geschafft")).to_be_visible()
    assert json.loads(page.evaluate("localStorage['pearwood.lessons.pur']")) == ["Tip a die"]
    assert (page.title(), page.evaluate("document.documentElement.lang")) == ("Pur lernen · Pearwood", "de")
    other.open("/analysis/pur?moves=d1-d3")
    other.expects_failed_requests = True
    expect(other.page.locator("main")).to_contain_text("Auf d2 steht kein Würfel zum Überspringen.")
    other.page.close()

    moves = ["g5-f5", "a4-a3", "f5-e5", "a3-a2", "e5-e6", "a2-a1"]
    seat = visitor.begin("contra", moves=moves, position="7/7/6W/v6/7/7/7 l 0")
    page.reload()
    expect(visitor.notice).to_contain_text("Dunkel hat die Zielreihe erreicht.")
    choose(visitor, "English")
    expect(visitor.notice).to_contain_text("Dark has reached the far side.")
    choose(visitor, "Deutsch")
    visitor.press(visitor.notice.get_by_role("button", name="Rückblick"))
    expect(visitor.commentary).to_contain_text("Wendepunkt")
    with page.expect_download() as download:
        visitor.press(page.get_by_role("button", name="Speichern"))
    (game,) = pearwood.read_games(io.BytesIO(download.value.path().read_bytes()))
    assert game.moves == seat.moves
    assert game.comments[3][0].startswith("Pearwood: 2. f5-e5 ist ein Patzer. Das ist der Wendepunkt.")
    assert set(fetched) == {"de.json"}


def test_a_catalogue_that_is_lost_changes_nothing_and_is_tried_again(server, visit):
    visitor, game = visit(server), pearwood.Game("pur")
    seat = visitor.begin("pur")
    visitor.lose("**/de.json")
    choose(visitor, "Deutsch")
    expect(visitor.dialog).to_contain_text("That language did not arrive.")
    assert visitor.page.evaluate("localStorage['pearwood.language']") is None
    visitor.answer("Deutsch")
    expect(visitor.status).to_contain_text("Hell ist dran")
    visitor.play(game, "d1-d2")
    visitor.until(lambda: seat.moves == ["d1-d2"])
    visitor.lose("**/de.json")
    visitor.page.reload()
    expect(visitor.banner).to_contain_text("Ein Teil dieser Seite ist nicht angekommen.")
    expect(visitor.status).to_contain_text("Dunkel ist dran")


def test_the_static_site_changes_its_language_offline(own_host, visit):
    visitor = visit(own_host)
    visitor.open("/")
    visitor.wait_until_offline_ready()
    own_host.stop()
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.expects_failed_requests = True  # it looks for an update
    choose(visitor, "Deutsch")
    expect(visitor.page.locator("h1")).to_have_text("Drei Holzspiele mit Würfelaugen")
    visitor.open("/learn/contra")
    visitor.page.reload()
    expect(visitor.commentary).to_contain_text("Ab ins Ziel.")


def test_a_browser_that_cannot_run_the_static_site_is_told_in_its_language(static_host, visit):
    visitor = visit(static_host, "de")
    visitor.page.add_init_script("delete window.WebAssembly")
    visitor.open("/")
    expect(visitor.page.locator("h1")).to_have_text("In diesem Browser läuft Pearwood nicht")
