"""Match me, fixed levels in tenths, and head starts."""

import pytest
from playwright.sync_api import expect

from pearwood.messages import msg, pmsg

from ..server import wait_until
from .back_ends import SERVER, STATIC, repeat
from .screens import LONG_NAME, Screens

START = pmsg("button", "Start")


def open_dialog(visitor, title):
    visitor.open("/")
    visitor.press(visitor.button(msg("Play {game}", game=title)))


def choose_head_start(visitor, size, to):
    visitor.press(visitor.dialog.locator(".head-start summary"))
    visitor.press(visitor.dialog.locator(f"[name=head-start][value={size}]"))
    visitor.press(visitor.dialog.locator(f"[name=head-start-to][value={to}]"))


def play_four_moves(visitor, seat):
    """Enough for a game to count. In Pur none can end it."""
    for _ in range(4):
        state = wait_until(lambda: (now := seat.state())["legal"] and now)
        game = seat.game()
        visitor.play(game, min(game.legal_moves()))
        wait_until(lambda state=state: len(seat.moves) >= state["plies"] + 2)


def resign(visitor):
    visitor.press(visitor.tool("Resign"))
    visitor.answer("Resign")


def rematch(visitor):
    before = visitor.page.url
    visitor.answer("Rematch")
    expect(visitor.page).not_to_have_url(before)
    return visitor.seat()


@pytest.mark.parametrize("site", [SERVER, repeat(STATIC)], indirect=True)
def test_match_me_follows_a_loss_and_shows_the_way_so_far(site, visit, axe):
    visitor = visit(site, "de", device="touch")
    screens, news = Screens(visitor), visitor.page.locator(".level-news")
    open_dialog(visitor, "Cublino Pur")
    visitor.press(visitor.button(START))
    seat = visitor.seat()
    expect(visitor.page.locator(".players")).to_contain_text("Computer 0,5")
    play_four_moves(visitor, seat)
    resign(visitor)
    expect(news).to_contain_text("Guter Versuch! Jetzt kommt Stufe 0.")
    screens.look("match-me-result")
    visitor.check_accessibility(axe)
    state = rematch(visitor).state()
    assert (state["opponent"], state["match_me"], state["seat"]) == ("level0", True, "dark")
    visitor.open("/")
    levels = visitor.page.locator(".my-levels li")
    expect(levels).to_have_text("Cublino PurStufe 01 Partie seit Stufe 0,5")
    levels.scroll_into_view_if_needed()
    screens.look("my-levels", True)
    screens.check()


@pytest.mark.slow
@pytest.mark.repeat
def test_a_level_chosen_before_stays_and_can_be_moved_by_tenths(server, visit):
    visitor = visit(server, device="touch")
    visitor.open("/")
    visitor.page.evaluate("""localStorage["pearwood.new-game"] = '{"against": "computer", "level": "3"}'""")
    open_dialog(visitor, "Nubiah")
    visitor.double_tap(visitor.button("A little harder"))
    expect(visitor.dialog).to_contain_text("3.2 · Casual")
    screens = Screens(visitor)
    screens.look("fixed-level", True, start=visitor.button(START))
    visitor.press(visitor.button(START))
    state = visitor.seat().state()
    assert (state["opponent"], state["match_me"]) == ("level3.2", False)
    screens.check()


@pytest.mark.parametrize("against", ["computer", repeat("local")])
def test_a_head_start_is_named_and_stays_with_its_person(server, visit, axe, against):
    visitor = visit(server, "de", device="touch")
    screens, named = Screens(visitor), visitor.page.locator(".has-head-start")
    open_dialog(visitor, "Cublino Contra")
    visitor.press(visitor.dialog.locator(f"[value={against}]"))
    choose_head_start(visitor, "medium", "me")
    expect(visitor.dialog).to_contain_text("Die andere Seite hat 2 Würfel weniger.")
    screens.look(f"head-start-dialog-{against}", True, start=visitor.button(START))
    visitor.check_accessibility(axe)
    visitor.press(visitor.button(START))
    expect(named).to_have_text(f"Vorsprung (mittel): {'Hell' if against == 'local' else 'Du'}")
    screens.look(f"head-start-{against}")
    resign(visitor)
    assert rematch(visitor).state()["head_start"] == {"size": "medium", "player": "dark"}
    screens.check()


@pytest.mark.slow
@pytest.mark.repeat
def test_a_friend_with_a_long_name_gets_a_head_start(server, visit):
    visitor = visit(server, "de", device="touch")
    screens = Screens(visitor)
    seat = visitor.begin(
        "nubiah", "friend", head_start={"size": "large", "to": "opponent"}, clock={"seconds": 600}
    )
    seat.join(json={"name": LONG_NAME})
    expect(visitor.page.locator(".has-head-start")).to_have_text(f"Vorsprung (groß): {LONG_NAME}")
    screens.look("head-start-friend")
    screens.check()


@pytest.mark.slow
@pytest.mark.repeat
def test_a_hint_stays_on_the_board_and_the_news_outlasts_a_lost_request(server, visit):
    visitor = visit(server)
    open_dialog(visitor, "Cublino Pur")
    visitor.lose("**/app/match-me", how="answer")
    visitor.press(visitor.button(START))
    expect(visitor.dialog.locator(".problem")).to_contain_text("cannot be reached")
    visitor.press(visitor.button(START))
    seat = visitor.seat()
    visitor.press(visitor.tool("Hint"))
    wait_until(lambda: seat.state()["version"] == 1)
    expect(visitor.status).to_contain_text("Hint:")
    play_four_moves(visitor, seat)
    tab = visitor.new_tab()
    visitor.lose("**/app/match-me")
    resign(visitor)
    visitor.page.reload()
    for each in visitor, tab:
        expect(each.page.locator(".level-news")).to_contain_text("Next comes level 0.1 game, from level 0.5")
    visitor.press(visitor.tool("Undo"))
    expect(tab.notice).to_be_hidden()


@pytest.mark.slow
@pytest.mark.repeat
def test_a_head_start_follows_the_house_rules(server, visit):
    visitor = visit(server)
    open_dialog(visitor, "Nubiah")
    choose_head_start(visitor, "large", "me")
    expect(visitor.dialog).to_contain_text("6 tiles start on the board.")
    visitor.press(visitor.dialog.get_by_text("House rules", exact=True))
    visitor.dialog.locator("select:has([value='0123456'])").select_option("0123456")
    expect(visitor.dialog).to_contain_text("4 tiles start on the board.")
    visitor.press(visitor.button(START))
    assert visitor.seat().state()["head_start"] == {"size": "large", "player": "light"}
