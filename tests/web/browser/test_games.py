"""Whole games in Chromium, and every screen checked for everyone."""

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import BATTLE, whole_game
from ..server import wait_until
from .back_ends import variants


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "device"),
    [("nubiah", "touch"), ("pur", "mouse"), ("contra", "keyboard"), ("nubiah", "keyboard")],
)
def test_a_whole_game_at_one_screen(site, visit, axe, rules, device):
    moves, case = whole_game(rules)
    game, visitor = pearwood.Game(rules), visit(site, device=device)
    visitor.open("/")
    visitor.press(visitor.button(f"Play {game.rules.title}"))
    if device == "keyboard":
        visitor.dialog.get_by_role("radio", name="The computer").press("ArrowRight")
    else:
        visitor.press(visitor.dialog.get_by_label("Someone here"))
    visitor.press(visitor.button("Start"))
    seat = visitor.seat()
    for move in moves:
        visitor.play(game, move)
    expect(visitor.notice).to_contain_text(f"{game.outcome.winner.title()} wins")
    if rules == "pur":
        for score in game.position.score.values():
            expect(visitor.notice).to_contain_text(f"= {score}.")
    assert seat.as_case() == case | {"rules": rules}
    visitor.check_accessibility(axe)


def test_two_clicks_start_an_easy_game_which_the_computer_plays_to_the_end(site, visit):
    visitor = visit(site)
    visitor.open("/")
    visitor.press(visitor.button("Play Cublino Contra"))
    visitor.press(visitor.button("Start"))
    seat = visitor.seat()
    assert seat.state()["opponent"] == "level0.5"
    while (state := wait_until(lambda: (now := seat.state()) and (now["legal"] or now["outcome"]) and now))[
        "legal"
    ]:
        game, played = seat.game(), len(state["moves"])
        visitor.play(game, max(game.legal_moves(), key=lambda move: (move[-1] > move[1], move[-1])))
        wait_until(lambda played=played: len(seat.moves) > played)
    expect(visitor.notice).to_contain_text(
        {"1-0": "You win", "0-1": "The computer wins"}.get(seat.ending[0], "A draw")
    )
    visitor.answer("Rematch")
    expect(visitor.page).not_to_have_url(site.href(f"/game/{seat.id}"))
    rematch = visitor.seat().state()
    level = {"1-0": "level1.5", "0-1": "level0"}.get(seat.ending[0], "level0.5")
    assert (rematch["seat"], rematch["opponent"], rematch["rules"]) == ("dark", level, "contra")


@variants("theme", "dark", "light")
def test_every_screen_suits_a_small_phone_and_passes_axe(site, visit, axe, theme):
    visitor = visit(site, device="touch", color_scheme=theme)
    page = visitor.page

    visitor.begin("nubiah", moves=whole_game("nubiah")[0][:8])
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    visitor.check_small_phone(axe)
    visitor.begin("contra", position=BATTLE[0])
    visitor.touch("c3", "d3")
    expect(visitor.status).to_contain_text("Tap again")
    visitor.check_small_phone(axe)
    visitor.press(visitor.button("Rules"))
    visitor.check_small_phone(axe)
    visitor.open("/")
    expect(page.locator(".game-link")).to_have_count(2)
    visitor.check_small_phone(axe, fits=False)
    visitor.press(visitor.button("Play Cublino Pur"))
    visitor.press(page.get_by_text("House rules", exact=True))
    visitor.check_small_phone(axe, fits=False)
    page.keyboard.press("Escape")
    visitor.press(visitor.button("Import"))
    visitor.check_small_phone(axe, fits=False)


def test_the_first_page_is_under_300_kb_even_uncompressed(server, visit):
    page = visit(server).page
    page.goto("/")
    expect(page.get_by_text("Games that you start are kept here")).to_be_visible()
    sizes = page.evaluate(
        "performance.getEntries().filter(({name}) => name.startsWith('http')).map((e) => e.decodedBodySize)"
    )
    assert 50_000 < sum(sizes) < 300_000
