"""Nubiah with a part of its tiles. The moves themselves are in test_cases.py and test_properties.py."""

import io

import pytest

from pearwood import Game, MoveError, PositionError, RulesError, read_games, wording
from pearwood.definition import Piece, definition_of
from pearwood.definition.rulebook import plain_paragraphs
from pearwood.messages import ENGLISH


def played(tiles, *moves):
    game = Game(f"nubiah,tiles={tiles}")
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("typed", "written"), [("2010", "nubiah,tiles=0012"), ("654321000", "nubiah"), ("6", "nubiah,tiles=6")]
)
def test_a_set_is_read_in_any_order_and_written_in_rising_order(typed, written):
    rules, standard = played(typed).rules, Game(written).rules
    assert (rules, hash(rules), str(rules)) == (standard, hash(standard), written)
    (game,) = read_games(io.BytesIO(f'[Variant "Nubiah, tiles={typed}"]\n*'.encode()))
    assert f'[Variant "{written}"]' in game.record()


@pytest.mark.parametrize("tiles", ["", "7", "11", "0000", "1 2", "short", "-1", "١"])
def test_what_is_no_part_of_the_standard_set_is_refused_as_typed(tiles):
    with pytest.raises(RulesError) as caught:
        played(tiles)
    expected = f"tiles is a part of 000123456 with a digit for each tile, such as 0123456, not '{tiles}'"
    assert str(caught.value) == expected


@pytest.mark.parametrize(
    ("rank", "pieces", "cause"),
    [
        (
            ".f...",
            {"b2": Piece("dark", 6)},
            "dark has a tile with 6 pips on b2, and the set has none: it is 0 1 2",
        ),
        (
            "OO...",
            {"a2": Piece("light", 0), "b2": Piece("light", 0)},
            "light has 2 tiles with 0 pips on the board, and the set has only 1",
        ),
    ],
)
def test_text_and_the_editor_refuse_tiles_that_the_set_lacks(rank, pieces, cause):
    rules = played("012").rules
    with pytest.raises(PositionError, match=cause):
        Game(rules, f"#.#.#/...../#.#.#/{rank}/#.#.# l 0")
    with pytest.raises(PositionError, match=cause):
        definition_of(rules).sketch(rules, pieces, "light")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("6@a2", "there is no tile with 6 pips in this game; the set is 1 2 3"),
        ("0@a2", "there is no tile with 0 pips in this game"),
        ("1@a2", "you have no 1 in hand; you hold 2 3"),
        ("what", "such as 3@a2"),
    ],
)
def test_a_refused_move_is_explained_with_the_sets_tiles(move, cause):
    with pytest.raises(MoveError, match=cause):
        played("123", "1@a2", "1@a4").play(move)


@pytest.mark.parametrize(
    ("tiles", "aim", "hand"),
    [
        ("0123456", "all 7 of your tiles", "In this short game you hold one blank and the tiles 1 to 6."),
        ("0012", "all 4 of your tiles", "you hold 4 tiles: 0, 0, 1, 2. A 0 is a blank. Light moves first."),
        ("6", "your 1 tile", "you hold 1 tile: 6. Light moves first."),
    ],
)
def test_the_rulebook_names_the_set(tiles, aim, hand):
    rules = played(tiles).rules
    paragraphs = plain_paragraphs(definition_of(rules).rulebook(rules), ENGLISH)
    assert aim in paragraphs[0]
    assert hand in paragraphs[1]


def test_the_text_board_its_legend_and_the_ending_follow_the_set():
    game = played("12", "2@a2")
    assert "3 (closed)" in str(game)
    assert "Type 2@a2" in str(game.rules.view().legend)
    game = played("12", "2@a2", "1@a4", "1@b1")
    assert str(wording.ending(game.position, game.outcome)) == "Light has all 2 tiles on the board."
