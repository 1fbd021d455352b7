"""What the boards show."""

import pytest
from playwright.sync_api import expect

import pearwood

from ..samples import BATTLE, CHAIN, FINISHES_BEHIND, FORCES_A_PASS, SHUT_LANE, TWO_WAYS
from ..server import wait_until

# Counts the pips of the faces that the browser's own transforms turn up, away and to the right.
FACES_DRAWN = """() => Object.fromEntries([...document.querySelectorAll(".die")].map((die) => {
    const matrix = (element) => new DOMMatrix(getComputedStyle(element).transform);
    const normal = (face) => matrix(face.parentNode).multiply(matrix(face)).transformPoint({z: 1, w: 0});
    const pips = (axis, sign) => [...die.querySelectorAll(".face")]
        .find((face) => normal(face)[axis] * sign > 0.99)
        .querySelectorAll("i").length;
    return [die.dataset.square, [pips("z", 1), pips("y", -1), pips("x", 1)]];
}))"""
# Notes how far each turn of a cube ends from where the cube then rests.
WATCH_TURNS = """() => {
    window.gaps = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        if (this.matches(".cube")) {
            const turn = (text) => new DOMMatrix(text.replace(/translateZ\\(.*?\\)/, "")).toFloat32Array();
            const [end, rest] = [turn(frames.at(-1).transform), turn(this.style.transform)];
            gaps.push(Math.max(...end.map((value, index) => Math.abs(value - rest[index]))));
        }
        return animate.call(this, frames, options);
    };
}"""


@pytest.mark.parametrize(
    ("rules", "position", "move", "flipped"),
    [("pur", *CHAIN, False), ("pur", *CHAIN, True), ("pur-classic", TWO_WAYS[0], TWO_WAYS[2], False)],
)
def test_dice_turn_through_a_chain_to_the_faces_that_the_rules_give(
    site, visit, rules, position, move, flipped
):
    game, visitor = pearwood.Game(rules, position), visit(site, animated=True)
    visitor.begin(rules, position=position)
    if flipped:
        visitor.press(visitor.tool("Flip"))
    visitor.page.evaluate(WATCH_TURNS)
    visitor.play(game, move)
    visitor.sees(game.position)
    assert visitor.page.evaluate(FACES_DRAWN) == {
        square: [die.top, die.south, die.west] if flipped else [die.top, die.north, die.east]
        for square, die in game.position.dice.items()
    }
    assert visitor.page.evaluate("gaps") == pytest.approx([0] * move.count("-"), abs=1e-3)


def test_a_selected_die_shows_its_sides_and_each_landing_face(site, visit):
    game, visitor = pearwood.Game("pur", CHAIN[0]), visit(site)
    visitor.begin("pur", position=CHAIN[0])
    visitor.touch("e1")
    die = game.position.dice["e1"]
    expect(visitor.board.locator(".side-faces b")).to_have_text(
        [*map(str, (die.north, die.south, die.east, die.west))]
    )
    moves = [move for move in game.legal_moves() if move.startswith("e1")]
    expect(visitor.board.locator(".landing")).to_have_count(len(moves))
    expect(visitor.board.locator(".trail")).to_have_count(len(moves))
    for move in moves:
        landing = visitor.board.locator(f".landing[data-square={move[-2:]}] i")
        expect(landing).to_have_count(game.preview(move).events[-1].after.top)


def test_reduced_motion_animates_nothing(site, visit):
    game, visitor = pearwood.Game("pur", CHAIN[0]), visit(site)
    visitor.begin("pur", position=CHAIN[0])
    visitor.page.evaluate(WATCH_TURNS)
    visitor.play(game, CHAIN[1])
    visitor.sees(game.position)
    assert visitor.page.evaluate("gaps") == []
    expect(visitor.page.get_by_role("log")).to_contain_text(
        "Light moves a die from e1 to a3 by way of c1, c3. It lands with"
    )


def test_a_battle_is_previewed_and_its_totals_shown_before_the_loser_leaves(site, visit):
    visitor = visit(site)
    visitor.begin("contra", position=BATTLE[0])
    visitor.touch("c3")
    expect(visitor.board.locator(".cross")).to_have_attribute("data-square", "d4")
    visitor.page.evaluate(
        """() => new MutationObserver(() => {
            const moved = document.querySelector(".die[data-square=d3]");
            const loser = document.querySelector(".die[data-square=d4]:not(.leaving)");
            if (moved && loser) window.seen = document.querySelector(".totals")?.textContent;
        }).observe(document.querySelector(".marks"), {childList: true})"""
    )
    visitor.touch("d3")
    expect(visitor.board.locator(".die[data-square=d4]")).to_have_count(0)
    assert visitor.page.evaluate("seen") == "9>1"
    expect(visitor.status).to_contain_text("Dark loses the die on d4, 1 to 9.")


def test_a_shut_entry_says_why_and_an_open_one_previews_the_push(site, visit):
    visitor = visit(site)
    seat = visitor.begin("nubiah", position=SHUT_LANE)
    visitor.touch("light-5", "a2")
    expect(visitor.status).to_contain_text("This lane is shut: your 0 + 5 = 5 is not more than dark’s 6")
    expect(visitor.target("a2")).to_have_attribute("data-state", "shut")
    visitor.target("a4").hover()
    expect(visitor.status).to_contain_text("Light pushes a 5 in at a4. A plain tile drops out.")
    expect(visitor.board.locator("[data-lane='rank 4'] b")).to_have_text(["5", "0"])
    for tile, entry, squares in ((".proposed", "a4", 1), (".leaving", "e4", 0)):
        place, beside = visitor.board.locator(tile).bounding_box(), visitor.target(entry).bounding_box()
        assert (place["x"], place["y"]) == pytest.approx(
            (beside["x"] + squares * beside["width"], beside["y"]), abs=1
        )
    assert seat.moves == []


@pytest.mark.parametrize(
    ("rules", "piece", "place", "move"), [("nubiah", "light-4", "b1", "4@b1"), ("pur", "d1", "d2", "d1-d2")]
)
def test_dragging_moves(site, visit, rules, piece, place, move):
    visitor = visit(site)
    seat = visitor.begin(rules)
    visitor.page.mouse.move(*visitor.centre(piece))
    visitor.page.mouse.down()
    visitor.page.mouse.move(*visitor.centre(place), steps=4)
    visitor.page.mouse.up()
    assert wait_until(lambda: seat.moves) == [move]


def test_a_forced_pass_is_announced(site, visit):
    position, move = FORCES_A_PASS
    visitor = visit(site)
    visitor.begin("nubiah", position=position)
    visitor.play(pearwood.Game("nubiah", position), move)
    expect(visitor.status).to_contain_text("Dark has no move and passes.")
    expect(visitor.page.get_by_role("log")).to_contain_text("Dark has no move and passes.")


def test_finishing_pur_behind_asks_first_even_after_a_double_click(site, visit):
    position, move = FINISHES_BEHIND
    visitor = visit(site)
    seat = visitor.begin("pur", position=position)
    visitor.touch("g6")
    visitor.page.mouse.dblclick(*visitor.centre("g7"))
    expect(visitor.dialog).to_contain_text("Light scores 11 and dark 36.")
    visitor.answer("Think again")
    expect(visitor.dialog).to_have_count(0)
    assert seat.moves == []
    visitor.play(pearwood.Game("pur", position), move)
    expect(visitor.notice).to_contain_text("Light: 1 + 1 + 1 + 1 + 1 + 1 + 5 = 11.")


def test_repetition_and_stall_are_announced_as_they_near(site, visit):
    visitor = visit(site)
    seat = visitor.begin("contra,stall=15", position="v6/7/7/7/7/7/6W l 0", moves=["g1-f1", "a7-b7", "f1-g1"])
    expect(visitor.page.locator(".warning")).to_have_count(0)
    seat.play("b7-a7")
    expect(visitor.status).to_contain_text(
        "If this position comes up once more, the game ends. It is then a draw."
    )
    seat.play("g1-f1", "a7-b7", "f1-e1")
    expect(visitor.status).to_contain_text("Without progress, the game ends within 4 moves.")


def test_a_hint_is_shown_on_the_board_and_plays_with_one_click(site, visit):
    visitor = visit(site)
    visitor.begin("contra", "level1", position="v6/6W/7/7/7/7/W6 l 0")
    visitor.press(visitor.tool("Hint"))
    expect(visitor.status).to_contain_text("Hint: g6-g7. It wins the game.")
    visitor.touch("g7")
    expect(visitor.notice).to_contain_text("You win")
