"""Every screen on the smallest phones, in English and German, and at 360 px in a pseudo-language.

No text is under 11 px, cut or covered, and in the pseudo-language none is left in English.
"""

import re

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from pearwood.messages import msg, nmsg, pmsg
from tests.coach.courses import COURSES

from ..samples import (
    BATTLE,
    FINISHES_BEHIND,
    LOSES_THRICE,
    SCORED_AS_IT_STANDS,
    SHUT_LANE,
    TWO_WAYS,
    whole_game,
)
from .back_ends import repeat
from .screens import ENGLISH_AS_REPEAT, LANGUAGES, LONG_NAME, Screens
from .screens import ENGLISH_SIZES as SIZES
from .visitor import SMALLEST

pytestmark = pytest.mark.slow
english_as_repeat = pytest.mark.parametrize("phone", ENGLISH_AS_REPEAT, indirect=True)


@pytest.fixture(params=LANGUAGES)
def phone(request, server, visit):
    """A visitor whose `look` checks the screen at every size."""
    visitor = visit(server, request.param, device="touch")
    screens = Screens(visitor)
    visitor.look = screens.look
    yield visitor
    screens.check()


@pytest.mark.parametrize("size", [*SIZES, (360, 640)], ids=str)
def test_the_new_game_dialog_opens_at_its_top_with_start_in_view(server, visit, size):
    visitor = visit(server, device="touch", viewport={"width": size[0], "height": size[1]})
    visitor.page.goto("/")
    visitor.press(visitor.button("Play Cublino Contra"))
    for control in (visitor.dialog.get_by_text("Play against"), visitor.button("Start")):
        expect(control).to_be_in_viewport(ratio=0.99)
    expect(visitor.dialog.get_by_label("Clock")).to_be_hidden()
    visitor.press(visitor.dialog.get_by_label("A friend"))
    visitor.press(visitor.page.get_by_text("House rules", exact=True))
    assert visitor.layout_faults(may_scroll=True) == []


@english_as_repeat
def test_the_home_page_and_its_dialogs(phone):
    page = phone.page
    phone.begin("contra-classic,backward=on", "level3")
    phone.begin("contra", "friend", side="dark").join(json={"name": LONG_NAME}).play("d1-d2")
    page.goto("/")
    expect(page.locator(".game-link")).to_have_count(2)
    phone.look("home", True, [*SIZES, (360, 640)], waiting=page.locator(".game-link").first)
    page.locator(".game-link").last.scroll_into_view_if_needed()
    phone.look("my-games", True)
    for name, control in (
        ("language", phone.button("Language")),
        ("delete", page.locator(".game-list li .icon-button").last),
        ("rules-nubiah", phone.button(msg("Rules of {game}", game="Nubiah"))),
        ("rules-pur", phone.button(msg("Rules of {game}", game="Cublino Pur"))),
        ("rules-contra", phone.button(msg("Rules of {game}", game="Cublino Contra"))),
        ("import", phone.button("Import")),
    ):
        page.keyboard.press("Escape")
        phone.press(control)
        phone.look(name, True)
    phone.expects_failed_requests = True
    phone.dialog.locator("textarea").fill('[Variant "nubiah"] 1. 6@a2 5@e2')
    phone.answer("Import")
    expect(phone.dialog.locator(".problem")).to_contain_text("0 + 5 = 5")
    phone.look("import-refused", True)
    page.keyboard.press("Escape")
    phone.press(phone.button("Backup"))
    with page.expect_download() as saved:
        phone.answer("Save a backup")
    phone.look("backup-saved", True, quoting="pearwood backup json")
    phone.dialog.locator("[type=file]").set_input_files(saved.value.path())
    phone.answer("Restore")
    expect(phone.dialog).to_contain_text(
        phone.say(nmsg("You already had {count} game.", "You already had {count} games.", 2))
    )
    phone.look("backup-restored", True)
    for game in "Nubiah", "Cublino Contra", "Cublino Pur":
        page.keyboard.press("Escape")
        phone.press(phone.button(msg("Play {game}", game=game)))
        if game == "Cublino Pur":
            phone.look("new-game", True)
            phone.press(phone.dialog.locator("[value=friend]"))
            phone.look("new-game-friend", True)
        phone.press(phone.dialog.locator("summary").last)
        phone.look(f"house-rules-{game}", True, start=phone.button(pmsg("button", "Start")))


def test_games_at_one_screen(phone):
    phone.begin("nubiah", "level1", side="dark")
    expect(phone.status).to_contain_text(phone.say("Your turn"))
    phone.look("nubiah-start")
    phone.press(phone.tool("Resign"))
    phone.look("resign")
    phone.begin("contra", "level1", position="v6/6W/7/7/7/7/W6 l 36")
    phone.press(phone.tool("Hint"))
    expect(phone.status).to_contain_text("g6-g7")
    phone.look("hint-and-warning")
    phone.begin("pur", position=FINISHES_BEHIND[0])
    phone.try_move(pearwood.Game("pur", FINISHES_BEHIND[0]), FINISHES_BEHIND[1])
    expect(phone.dialog).to_be_visible()
    phone.look("losing-move")
    phone.begin("nubiah", position=SHUT_LANE.replace("f", "d"))
    phone.touch("light-2", "a2")
    phone.look("nubiah-shut")
    phone.begin("nubiah", moves=whole_game("nubiah")[0][:12])
    phone.look("nubiah-midgame")
    phone.begin("pur-classic", position=TWO_WAYS[0])
    phone.touch("b3")
    phone.look("pur-selected")
    phone.touch("a5")
    phone.look("pur-which-way")
    phone.begin("contra-classic", position=LOSES_THRICE[0])
    phone.touch("d3", "d4")
    expect(phone.status).to_contain_text(phone.say("Tap again to move."))
    phone.look("contra-preview")
    for name, moves in (("goal", whole_game("pur")[0]), ("repetition", SCORED_AS_IT_STANDS.split())):
        phone.begin("pur", moves=moves)
        phone.look(f"result-{name}", rematch=phone.notice.get_by_role("button", name=phone.say("Rematch")))


@pytest.mark.parametrize("phone", ["en"], indirect=True)
@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(
    ("rules", "position"),
    [("contra", BATTLE[0]), ("contra-classic", "7/7/2a4/7/2W4/7/7 l 0")],
    ids=["beside", "ahead"],
)
def test_no_side_face_covers_a_battles_badge(phone, rules, position, flipped):
    phone.begin(rules, position=position)
    if flipped:
        phone.press(phone.tool("Flip"))
    phone.touch("c3")
    expect(phone.board.locator(".landing small").first).to_be_visible()
    phone.look(f"badge-{rules}-{flipped}")
    badge = phone.board.locator(".landing small").first.bounding_box()
    for chip in (chip.bounding_box() for chip in phone.board.locator(".side-faces b").all()):
        assert any(
            chip[at] >= badge[at] + badge[size] or badge[at] >= chip[at] + chip[size]
            for at, size in (("x", "width"), ("y", "height"))
        )


@pytest.mark.parametrize("rules", ["nubiah", repeat("contra")])
def test_a_game_with_a_friend(phone, rules):
    page, moves = phone.page, whole_game(rules)[0]
    light = phone.begin(rules, "friend", name="Ana", clock={"seconds": 1200, "increment": 10})
    expect(phone.dialog).to_contain_text(phone.say("Invite a friend"))
    phone.look(f"{rules}-invitation", link=phone.button("Copy"))
    page.keyboard.press("Escape")
    phone.look(f"{rules}-waiting", sizes=[*SIZES, (900, 560), (1280, 700)])
    dark = light.join(json={"name": LONG_NAME})
    expect(phone.toast).to_be_visible()
    phone.look(f"{rules}-joined")
    light.play(moves[0]), dark.play(moves[1]), light.play(moves[2])
    dark.post("offers/takeback", ply=3)
    page.reload()
    expect(phone.notice).to_be_visible()
    phone.look(
        f"{rules}-takeback",
        sizes=[*SIZES, (900, 560)],
        accept=phone.button("Accept"),
        tools=phone.tool("Resign"),
    )
    phone.answer("Decline")
    dark.play(moves[3])
    dark.post("offers/draw", ply=4)
    expect(phone.notice).to_contain_text(phone.say("{name} offers a draw", name=LONG_NAME))
    phone.look(f"{rules}-draw", accept=phone.button("Accept"))
    phone.press(phone.tool("More"))
    phone.look(f"{rules}-more")
    if rules == "nubiah":
        phone.answer("Play on another device")
        expect(phone.button("Copy")).to_be_visible()
        phone.look("handover", link=phone.button("Copy"))
    page.keyboard.press("Escape")
    phone.answer("Decline")
    expect(phone.notice).to_be_hidden()
    phone.expects_failed_requests = True
    page.context.set_offline(True)
    phone.play(light.game(), moves[4])
    expect(phone.banner).to_be_visible()
    phone.look(f"{rules}-offline", latest=page.locator(".moves [aria-current]"))


def test_an_invitation_as_its_guest_sees_it(phone, server):
    host = server.create(
        "contra-classic,stall=9", "friend", name=LONG_NAME, clock={"seconds": 300, "increment": 3}
    )
    phone.page.goto(f"/game/{host.id}")
    phone.look("join", join=phone.button("Join"))
    phone.page.keyboard.press("Escape")
    phone.look("free-seat")
    host.join()
    expect(phone.toast).to_be_visible()
    phone.look("seat-taken")
    phone.page.reload()
    expect(phone.status).to_contain_text(phone.say("You are watching."))
    phone.look("watching")
    phone.expects_failed_requests = True
    phone.page.goto("/game/nothing")
    expect(phone.page.locator(".message-page")).to_be_visible()
    phone.look("dead-end")


@english_as_repeat
@pytest.mark.parametrize("rules", COURSES)
def test_every_lesson(phone, rules):
    phone.page.goto(f"/learn/{rules}")
    for number, lesson in enumerate(COURSES[rules], start=1):
        start = pearwood.Game(rules, lesson.position)
        verdicts = {
            move: phone.say(lesson.fault(start.preview(move)) or lesson.praise)
            for move in start.legal_moves()
        }
        expect(phone.commentary).to_contain_text(phone.say(lesson.task))
        phone.look(f"lesson-{rules}-{number}", sizes=SMALLEST[1:])
        move = max(verdicts, key=lambda move: len(verdicts[move]))
        phone.try_move(start, move)
        expect(phone.commentary).to_contain_text(verdicts[move])
        phone.look(f"lesson-{rules}-{number}-tried", sizes=SMALLEST[1:])
        phone.press(phone.page.locator(".side-panel .actions button").last)


@english_as_repeat
@pytest.mark.parametrize("rules", ["nubiah", "pur"])
def test_the_coachs_pages(phone, rules):
    page, puzzle = phone.page, puzzles_for(rules)[40]
    page.goto(f"/puzzles/{rules}?number=41")
    game = pearwood.Game(rules, puzzle.position)
    wrong = (move for move in game.legal_moves() if move != puzzle.line[0] and not game.preview(move).outcome)
    expect(phone.commentary).to_contain_text("41")
    phone.look(f"puzzle-{rules}-asked", sizes=SMALLEST[1:])
    phone.try_move(game, next(wrong))
    expect(phone.commentary).to_contain_text(re.compile(r"[a-g]\d"))  # the answer to it
    phone.look(f"puzzle-{rules}")
    phone.press(phone.tool("All"))
    phone.look(f"puzzles-all-{rules}")
    house = {"nubiah": "nubiah,stuck=lose", "pur": "pur-classic,backward=on"}[rules]
    page.goto(f"/analysis/{rules}?rules={house}&moves={'+'.join(whole_game(rules)[0][:2])}")
    expect(page.locator(".best-lines button")).to_have_count(3)
    phone.look(f"analysis-{rules}")
    phone.press(phone.tool("Share"))
    expect(phone.dialog.get_by_alt_text(phone.say("Preview of the picture"))).to_be_visible()
    phone.look(f"share-{rules}", quoting="PNG SVG GIF")
    page.keyboard.press("Escape")
    phone.press(phone.tool("Set up"))
    expect(phone.commentary).to_contain_text(phone.say("Choose a piece below, then its square."))
    phone.press(page.locator("[name=top][value='3']"))
    phone.touch("b4")
    expect(phone.tool("Undo")).to_be_enabled()
    phone.look(f"editor-{rules}")
    phone.press(phone.button("Settings"))
    phone.look(f"settings-{rules}", True)


def test_a_review(phone):
    moves = ["g5-f5", "a4-a3", "f5-e5", "a3-a2", "e5-e6", "a2-a1"]
    phone.begin("contra", moves=moves, position="7/7/6W/v6/7/7/7 l 0")
    phone.answer("Review")
    expect(phone.commentary).to_contain_text(phone.say("It is the turning point."))
    phone.look("review")
    phone.press(phone.tool("Better"))
    expect(phone.commentary).to_contain_text(phone.say("{move} is better.", move="f5-f6"))
    phone.look("review-better", sizes=SMALLEST[1:])
    phone.page.locator(".graph input").fill("0")
    expect(phone.commentary).to_contain_text(phone.say("The start."))
    phone.look("review-start", sizes=SMALLEST[1:])
