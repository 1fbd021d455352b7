"""Nubiah's short game, and the other tile sets that a link or a record can bring."""

import pytest
from playwright.sync_api import expect

import pearwood


def test_a_short_game_is_chosen_among_the_house_rules_and_named_in_the_list(server, visit):
    visitor, game = visit(server), pearwood.Game("nubiah,tiles=0123456")
    visitor.open("/")
    visitor.press(visitor.button("Play Nubiah"))
    tiles = visitor.dialog.get_by_label("Tiles for each player")
    expect(tiles).to_be_hidden()
    visitor.page.get_by_text("House rules", exact=True).click()
    tiles.select_option(label="7 (short game)")
    visitor.answer("Start")
    assert visitor.seat().read()["rules"] == str(game.rules)
    expect(visitor.target("light-0")).to_have_attribute("data-count", "1")
    visitor.press(visitor.button("Rules"))
    expect(visitor.dialog).to_contain_text("In this short game you hold one blank")
    visitor.open("/")
    expect(visitor.page.locator(".game-link")).to_contain_text("short game")


@pytest.mark.slow
@pytest.mark.repeat
def test_any_other_set_is_edited_analysed_and_played_on_with_the_keyboard(server, visit):
    visitor = visit(server, device="keyboard")
    visitor.open("/editor/nubiah?rules=nubiah,tiles=321")
    expect(visitor.page.locator("[name=top]:enabled")).to_have_count(3)
    visitor.touch("b2")
    game = pearwood.Game("nubiah,tiles=123", "#.#.#/...../#.#.#/.C.../#.#.# l 0")
    visitor.sees(game.position)
    visitor.press(visitor.tool("Analyse"))
    expect(visitor.page.locator(".edition")).to_contain_text("Each player has 3 tiles: 1, 2, 3.")
    visitor.press(visitor.tool("Play on"))
    visitor.dialog.get_by_label("Someone here").check(force=True)
    visitor.answer("Start")
    assert visitor.seat().read()["rules"] == str(game.rules)
    expect(visitor.board.locator(".slot:visible")).to_have_count(6)
    visitor.play(game, "2@a4")
    visitor.sees(game.position)
