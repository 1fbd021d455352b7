import pytest

from pearwood import Engine, Game
from pearwood.definition.symmetry import twin_groups, twins_of

from .claims import after


def outlook(game, depth):
    """The shape of the game tree, without the names of its moves."""
    if game.outcome or not depth:
        return str(game.outcome), len(game.legal_moves())
    return "", sorted(repr(outlook(after(game, [move]), depth - 1)) for move in game.legal_moves())


def test_nubiah_starts_with_seven_ideas_and_a_plain_search_still_has_every_move():
    game = Game("nubiah")
    assert [{move[0] for move in group} for group in twin_groups(game)] == [{pips} for pips in "0123456"]
    assert len(Engine().search(game, depth=1, lines=56).variations) == 56
    assert len(Engine().search(game, depth=1, lines=56, distinct=True).variations) == 7


def test_one_mirror_pairs_the_moves_and_a_tile_off_its_axis_parts_them():
    game = Game("nubiah", "#.#.#/...../#.#.#/..c../#.#.# l 0")
    assert (twins_of(game, "4@a2"), twins_of(game, "0@b5")) == (["4@e2"], ["0@d5"])
    assert all(len(group) == 1 for group in twin_groups(after(Game("nubiah"), ["3@a2"])))


@pytest.mark.parametrize("rules", ["pur", "contra"])
def test_handed_dice_have_no_mirror_images(rules):
    game = Game(rules)
    assert all(len(group) == 1 for group in twin_groups(game))
    assert after(game, ["a1-a2", "d7-d6", "a2-b2"]).position.dice["b2"].top != (
        after(game, ["g1-g2", "d7-d6", "g2-f2"]).position.dice["f2"].top
    )


def test_repetition_tells_mirror_images_apart():
    start = "#.#.#/o.e.o/#.#.#/.F.OO/#.#.# l 0"
    game = after(Game("nubiah", start), ["0@a2"])
    assert twins_of(Game(position=game.position), "1@a4") == ["1@e4"]
    assert twins_of(game, "1@a4") == []
    assert twins_of(game, "1@b5") == ["1@d5"]  # a neutral tile drops out, so nothing can come back
    assert twins_of(after(Game("nubiah,repeat=0", start), ["0@a2"]), "1@a4") == ["1@e4"]


def test_twins_have_the_same_future():
    game = Game("nubiah", "#o#o#/..f../#.#.#/..A../#.#.# l 0")
    for group in twin_groups(game):
        assert len(group) == 2
        assert len({repr(outlook(after(game, [move]), 1)) for move in group}) == 1
