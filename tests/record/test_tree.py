"""The move tree, and that all of it outlasts a record, a pickle and python-chess's reader."""

import copy
import io
import pickle
import random

import chess.pgn
import pytest

import pearwood
from pearwood import Game, GameNode, PearwoodError, RecordError
from pearwood.tree import read_words

PRESETS = ("nubiah", "pur", "pur-classic", "contra", "contra-classic", "nubiah,stuck=lose", "pur,stall=4")
TEXTS = (
    "good",
    "",
    " a} {b ",
    "(d1-d2)",
    "1-0",
    "two\n\nlines",
    "\n% x",
    '\n[Site "x"]',
    "$1 ; ±",
    "\\u007d é",
)
TAG_NAMES = ("Event", "Eröffnung", "Übung", "a.b", "_x", "X", "名前", "𝒳", "ä" * 255)


def read(text, rules=None):
    (game,) = pearwood.read_games(io.StringIO(text), rules)
    return game


def movetext(tree):
    return " ".join(tree.record().partition("\n\n")[2].split())


def shape(root):
    """Every node, in an order that tells the tree."""
    nodes = [root]
    for node in nodes:
        nodes += node.variations
    return [
        (node.move, len(node.variations), node.starting_comments, node.comments, node.marks, node.outcome)
        for node in nodes
    ]


def random_tree(seed):
    chance = random.Random(seed)
    root = GameNode(Game(chance.choice(PRESETS)))
    root.tags.update({name: chance.choice(TEXTS) for name in chance.sample(TAG_NAMES, 2)})
    nodes = [root]
    for _ in range(chance.randrange(1, 120)):
        node = chance.choice(nodes) if chance.random() < 0.2 else nodes[-1]
        if moves := node.game().legal_moves():
            nodes.append(node.add_variation(chance.choice(moves)))
    for node in chance.sample(nodes[1:], min(3, len(nodes) - 1)):
        node.promote_to_main()
    for node in nodes:
        node.comments = chance.sample(TEXTS, chance.choice([0, 0, 0, 1, 2]))
        if node.parent:
            node.marks = chance.sample([0, 1, 2, 3, 4, 5, 6, 10, 16, 255], chance.choice([0, 0, 0, 1, 3]))
            if node.parent.next() is not node:
                node.starting_comments = chance.sample(TEXTS, chance.choice([0, 0, 1, 2]))
    return root


@pytest.mark.parametrize("seed", range(10))
def test_random_trees_outlast_a_record_and_a_pickle(seed):
    for tree in map(random_tree, range(20 * seed, 20 * seed + 20)):
        game = read(tree.record())
        assert game.moves == [node.move for node in tree.mainline()]
        assert (shape(GameNode(game)), game.tags) == (shape(tree), tree.tags)
        assert game.record() == game.copy().record() == tree.record()
        assert shape(pickle.loads(pickle.dumps(tree))) == shape(tree)


class Heard(chess.pgn.BaseVisitor):
    """What python-chess's reader finds in a record, but for the moves, which are not chess."""

    def __init__(self):
        self.tags, self.comments, self.marks = [], [], []

    def visit_header(self, name, value):
        self.tags.append(name)

    def visit_comment(self, comment):
        self.comments.append(comment)

    def visit_nag(self, nag):
        self.marks.append(nag)

    def result(self):
        return self


def test_python_chess_keeps_every_tag_comment_and_mark(monkeypatch):
    monkeypatch.setattr(chess.Board, "parse_san", lambda board, text: chess.Move.null())
    for tree in map(random_tree, range(40)):
        words = list(tree.mainline_game().words())
        # It would stop at a variant that it does not know.
        record = io.StringIO(2 * f"{tree.record().replace('[Variant ', '[Game ', 1)}\n")
        heard = chess.pgn.read_game(record, Visitor=Heard)
        assert len(heard.tags) == len(tree.tags) + 2 + bool(tree.end().outcome)
        assert heard.marks == [int(word[1:]) for word in words if word.startswith("$")]
        assert len(heard.comments) == sum(word.startswith("{") for word in words)
        assert [chess.pgn.skip_game(record) for _ in range(2)] == [True, False]


def test_variations_are_written_as_pgn_numbers_them():
    tree = GameNode(read("d1-d2!? ± (a1a2 {slow} (b1b2) a7a6) d7d6 ({or} c7c6 $2 d2d3) a1a2", "pur"))
    assert movetext(tree) == (
        "1. d1-d2!? $16 (1. a1-a2 {slow} a7-a6) (1. b1-b2) 1... d7-d6 ({or} 1... c7-c6? 2. d2-d3) 2. a1-a2 *"
    )


def test_a_known_move_opens_no_second_variation():
    root = GameNode(Game("nubiah"))
    first, second = root.add_variation("6@a2"), root.add_variation("5a2")
    assert root.add_variation("6 A2") is first
    assert (root.variations, first.is_mainline(), second.is_mainline()) == ([first, second], True, False)
    assert (second.move, second.parent, second.root(), second.ply_count) == ("5@a2", root, root, 1)
    assert second.position == second.game().position == Game("nubiah").play("5@a2").after


def test_promoting_and_removing():
    root = GameNode(read("d1d2 (a1a2) (b1b2 a7a6 (b7b6)) d7d6", "pur"))
    third = root.variations[2]
    third.promote()
    assert [node.move for node in root.variations] == ["d1-d2", "b1-b2", "a1-a2"]
    third.variations[1].promote_to_main()
    assert movetext(root) == "1. b1-b2 (1. d1-d2 d7-d6) (1. a1-a2) 1... b7-b6 (1... a7-a6) *"
    third.remove()
    assert movetext(root) == "1. d1-d2 (1. a1-a2) 1... d7-d6 *"
    for refused in (third.remove, third.next().promote_to_main, root.remove, root.promote):
        with pytest.raises(PearwoodError):
            refused()


def test_a_promoted_variation_keeps_the_comment_before_it():
    root = GameNode(read("d1d2 {a} d7d6 ({b} a7a6)", "pur"))
    root.next().variations[1].promote_to_main()
    assert movetext(root) == "1. d1-d2 {a} {b} a7-a6 (1... d7-d6) *"


def test_a_bad_move_leaves_the_tree_as_it_was():
    root = GameNode(Game("pur"))
    for line in (["d1-d2", "d7-d6", "d2-d5"], "d1-d2", [None]):
        with pytest.raises(PearwoodError):
            root.add_line(line)
    assert root.variations == []
    assert root.add_line(["d1-d2", "d7-d6"]).game().moves == ["d1-d2", "d7-d6"]


def test_a_resignation_belongs_to_the_line_that_it_ended():
    root = GameNode(read("d1d2 (a1a2) 1-0", "pur"))
    resigned, other = root.variations
    assert (str(resigned.outcome), other.outcome) == ("1-0 (resignation)", None)
    other.promote_to_main()
    assert movetext(root) == "1. a1-a2 (1. d1-d2) *"
    resigned.promote_to_main()
    assert str(root.mainline_game().outcome) == "1-0 (resignation)"


def test_repetition_is_counted_along_each_line():
    root, there_and_back = GameNode(Game("pur")), ["d2-e2", "d6-e6", "e2-d2", "e6-d6"]
    once = root.add_line(["d1-d2", "d7-d6", *there_and_back])
    root.add_line(["a1-a2", "a7-a6"])
    assert (once.outcome, once.add_line(there_and_back).outcome.reason) == (None, "repetition")


def test_a_game_stays_a_line():
    game = read("d1d2! (a1a2) d7d6? (a7a6) {x}", "pur")
    GameNode(game).add_variation("b1-b2")
    twin = copy.deepcopy(game)
    assert (game.moves, game.comments) == (["d1-d2", "d7-d6"], {2: ["x"]})
    game.undo()
    game.play("c7-c6")
    assert movetext(game) == "1. d1-d2! (1. a1-a2) 1... c7-c6 *"
    assert movetext(twin) == "1. d1-d2! (1. a1-a2) 1... d7-d6? {x} (1... a7-a6) *"


def test_a_long_line_needs_no_recursion():
    root = GameNode(Game("pur,repeat=0,stall=0"))
    root.add_variation("a1-a2")
    end = root.add_line(["d1-d2", "d7-d6", *["d2-e2", "d6-e6", "e2-d2", "e6-d6"] * 1000])
    twin = copy.deepcopy(end)
    assert (twin.ply_count, twin.is_mainline(), twin.record()) == (4002, False, root.record())


def test_what_could_not_be_read_back_is_not_written():
    root = node = GameNode(Game("pur,repeat=0,stall=0"))
    for depth in range(101):
        if depth == 100:
            assert shape(GameNode(read(root.record()))) == shape(root)
        game = node.game()
        main, other = [move for move in game.legal_moves() if not game.preview(move).outcome][-2:]
        node.add_variation(main)
        node = node.add_variation(other)
    with pytest.raises(RecordError, match="at most 100 deep"):
        root.record()
    for name, value in (("marks", ["!"]), ("marks", [-1]), ("comments", "text"), ("starting_comments", [1])):
        root = GameNode(read("d1d2 (a1a2)", "pur"))
        setattr(root.variations[1], name, value)
        with pytest.raises(RecordError):
            root.record()


@pytest.mark.parametrize("text", ["( a1-a2 )", "d1-d2 ( )", "d1-d2 ( a1-a2", "d1-d2 )", "$x", "d1-d2 ( $1"])
def test_words_that_are_no_tree_are_refused(text):
    with pytest.raises(RecordError):
        read_words(Game("pur").start, text.split())
