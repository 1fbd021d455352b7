"""Share: diagrams and animations, from the server and from the static site."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import pearwood
from pearwood.drawing import svg
from pearwood.pictures import raster
from pearwood.pictures.animation import frames
from pearwood.pictures.diagram import Style, diagrams

from .screens import LONG_NAME, Screens
from .static_host import StaticHost

pytestmark = pytest.mark.slow

MOVES = ["d1-d2", "d7-d6", "b1-d1-d3"]
SHARE_SHEET = """Object.assign(navigator, {
    canShare: ({files}) => files.length > 0,
    share: async ({files: [{name, type, size}]}) => { window.sent = [name, type, size]; },
})"""


def saved(visitor, format):
    button = visitor.dialog.get_by_role("button", name=visitor.say("Save {format}", format=format))
    expect(button).to_have_attribute("aria-disabled", "false")
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def words(picture):
    return [text.text for text in ElementTree.fromstring(picture).findall("{*}text")]


def board_of(gif, frame):
    """Without the lines of text, whose font is the browser's."""
    gif.seek(frame)
    return gif.convert("RGB").crop((40, 55, 530, 540)).reduce(10)


def test_a_game_is_shared_as_a_diagram_and_as_an_animation(site, visit):
    visitor = visit(site, "de", device="touch")
    page, screens = visitor.page, Screens(visitor)
    page.add_init_script(SHARE_SHEET)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    visitor.begin("pur", moves=MOVES)
    assert [url for url in fetched if "picture-maker" in url or "gif" in url.rpartition("/")[2]] == []
    visitor.double_tap(visitor.tool("Share"))
    expect(visitor.dialog).to_have_count(1)

    name, picture = saved(visitor, "SVG")
    assert (name, words(picture)[:7]) == ("pur-3.svg", list("abcdefg"))
    assert words(picture)[-2:] == ["Dunkel ist am Zug", "nach 2. b1-d1-d3"]
    assert (svg.MARK.encode() in picture, svg.IDEA.encode() in picture) == (True, False)

    visitor.answer("Flip the board")
    visitor.answer("Last move")
    visitor.dialog.get_by_role("combobox").select_option("a7-a6")
    _, picture = saved(visitor, "SVG")
    assert (words(picture)[:7], words(picture)[-1]) == (list("gfedcba"), "Dunkel ist am Zug")
    assert (svg.MARK.encode() in picture, svg.IDEA.encode() in picture) == (False, True)
    name, picture = saved(visitor, "PNG")
    png = Image.open(io.BytesIO(picture)).convert("RGB")
    assert (name, png.width) == ("pur-3.png", 1362)
    assert tuple(bytes.fromhex(svg.IDEA[1:])) in {colour for _, colour in png.getcolors(1 << 20)}
    visitor.answer("Send")
    assert page.evaluate("sent") == ["pur-3.png", "image/png", len(picture)]
    if not isinstance(site, StaticHost):  # which has the same layout
        screens.look("share")
        screens.check()

    visitor.answer("Last move")
    visitor.press(visitor.dialog.get_by_label("Animation"))
    name, animation = saved(visitor, "GIF")
    game = pearwood.Game("pur")
    for move in MOVES:
        game.play(move)
    expected = b"".join(raster.gif(frames(diagrams(game, 0), Style("dark"), visitor.language)))
    ours, theirs = (Image.open(io.BytesIO(data)) for data in (expected, animation))
    assert (name, theirs.n_frames, theirs.info["loop"]) == ("pur.gif", 4, 0)
    for frame in range(4):
        difference = ImageChops.difference(board_of(ours, frame), board_of(theirs, frame))
        assert difference.convert("L").getextrema()[1] < 50, frame  # a die on a square differs by over 100
        assert theirs.info["duration"] == ours.info["duration"]

    with page.expect_download() as download:
        visitor.answer("Export the record")
    assert next(pearwood.read_games(download.value.path())).moves == MOVES
    if isinstance(site, StaticHost):  # so that it works offline
        assert "/web/gifenc.js" in page.request.get(site.href("").replace("#", "service-worker.js")).text()


def test_a_lost_request_can_be_tried_again_and_a_game_between_friends_gets_no_help(server, visit, axe):
    visitor = visit(server, device="touch")
    seat = visitor.begin("nubiah", "friend", name=LONG_NAME)
    friend = seat.join()
    expect(visitor.dialog).to_have_count(0)
    seat.play("6@a2")
    friend.play("5@b5")
    visitor.sees(seat.game().position)
    visitor.press(visitor.button("Previous move"))
    visitor.lose("**/app/study/diagram")
    visitor.press(visitor.tool("More"))
    visitor.answer("Share or export")
    expect(visitor.dialog.get_by_role("status")).to_contain_text("cannot be reached")
    visitor.answer("Try again")
    name, picture = saved(visitor, "SVG")
    assert (name, svg.IDEA.encode() in picture) == ("nubiah-1.svg", False)
    assert words(picture)[-4:] == [LONG_NAME, "Dark", "Dark to move", "after 1. 6@a2"]
    visitor.check_accessibility(axe)
