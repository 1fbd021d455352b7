"""The app in Firefox and in WebKit."""

import os
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

import pearwood

from ..samples import whole_game
from ..server import Seat, Server, wait_until
from .back_ends import repeat
from .firefox import running_firefox
from .standalone_visitor import LEAVE_A_SEARCH, SPY_ON_WORKERS
from .webkit import running_webkit

pytestmark = pytest.mark.slow

PLIES = 4
EMPTY_BOARD = """import("/static/js/games/index.js").then(({ createBoard }) => {
    window.lateBoard = createBoard("pur", { onMove() {}, onCaption() {} });
    document.querySelector(".board-area").replaceChildren(lateBoard.element);
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Serves a copy of the app with listener.js ahead of it, since WebKit's driver tells of no errors."""
    folder = tmp_path_factory.mktemp("listened")
    static = shutil.copytree(Path(pearwood.__file__).parent, folder / "pearwood") / "web/static"
    shutil.copy(Path(__file__).with_name("listener.js"), static)
    page = (static / "index.html").read_text("utf-8")
    listened = page.replace("<script", '<script src="/static/listener.js"></script><script', 1)
    (static / "index.html").write_text(listened, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        server = Server(folder / "data")
    with closing(server):
        yield server


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture(scope="module")
def webkit(tmp_path_factory, server):
    with running_webkit(tmp_path_factory.mktemp("webkit")) as browser:
        # Drawn in software, the first board takes far longer than the rest. Only the timeout limits this.
        browser.open(f"{server.url}/editor/pur")
        square = box(browser, "[data-target=d4]")
        while browser.picture().convert("L").getpixel((square["x"] + 20, square["y"] + 20)) > 200:
            time.sleep(0.2)
        yield browser


@pytest.fixture(params=["firefox", "webkit"])
def either(request):
    return request.getfixturevalue(request.param)


def take_errors(browser):
    return browser.evaluate("takeErrors()")


def box(browser, selector):
    """Waits until the element has a size."""
    measure = f"document.querySelector({selector!r})?.getBoundingClientRect().toJSON()"
    return wait_until(lambda: (found := browser.evaluate(measure)) and found["width"] and found)


def click(browser, selector):
    box(browser, selector)
    browser.click(selector)


def sees(browser, position):
    box(browser, f".board-area .board[data-position='{position}']")


def begin(browser, server, rules):
    browser.open(server.url)
    box(browser, "main")
    created = browser.evaluate(f"""fetch("/api/games", {{
        method: "POST",
        headers: {{ "Content-Type": "application/json" }},
        body: JSON.stringify({{ rules: "{rules}", opponent: "local" }}),
    }}).then((answer) => answer.json())""")
    browser.open(f"{server.url}/game/{created['id']}")
    return Seat(server, **created)


@pytest.mark.parametrize("rules", ["nubiah", "pur", repeat("contra")])
def test_moves_are_played_by_clicks(either, server, rules):
    game, seat = pearwood.Game(rules), begin(either, server, rules)
    for move in whole_game(rules)[0][:PLIES]:
        sees(either, game.position)
        piece = f"{game.turn}-{move[0]}" if "@" in move else move[:2]
        for target in piece, move[-2:]:
            click(either, f".board-area [data-target='{target}']")
        game.play(move)
        wait_until(lambda: seat.moves == game.moves)
    sees(either, game.position)
    either.open(f"{server.url}/game/{seat.id}")
    sees(either, game.position)
    assert take_errors(either) == []


@pytest.mark.parametrize("either", [repeat("firefox"), "webkit"], indirect=True)
def test_the_standalone_site_plays_searches_and_keeps_its_games_with_the_host_stopped(either, own_host):
    def holds(condition):
        wait_until(lambda: either.evaluate(f"Boolean({condition})"))

    def press(selector):
        box(either, selector)
        time.sleep(0.6)  # or it could be the second half of a double tap
        either.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        either.click(selector)

    def shown_moves():
        return either.evaluate("[...document.querySelectorAll('.moves li')].map((li) => li.textContent)")

    either.open(own_host.href("/"))
    holds("document.querySelector('.device')?.textContent.includes('Ready to play offline')")
    own_host.stop()
    for rules, level in ("nubiah", 8), ("pur", 2), ("contra", 2):
        game = pearwood.Game(rules)
        press(f"[aria-label='Play {game.rules.title}']")
        press("[name=mode][value=fixed]")
        either.evaluate(f"document.querySelector('[name=level]').value = {level}")
        press("dialog [type=submit]")
        for _ in range(PLIES // 2):
            sees(either, game.position)
            move = game.legal_moves()[0]
            for target in f"light-{move[0]}" if "@" in move else move[:2], move[-2:]:
                click(either, f".board-area [data-target='{target}']")
            game.play(move)
            wait_until(lambda game=game: len(shown_moves()) > game.ply_count)
            game.play(shown_moves()[-1])
        address = either.evaluate("location.href")
        press(".brand")
    either.open("about:blank")
    either.open(address)
    sees(either, game.position)
    assert either.evaluate("document.querySelector('.standing-note').hidden")

    either.evaluate(SPY_ON_WORKERS)
    either.evaluate(LEAVE_A_SEARCH)
    for searches in range(1, 7):
        holds(f"window.found.length >= {searches}")
    whole, again, stopped = wait_until(lambda: either.evaluate("window.answers"))
    assert whole == again != stopped


def test_an_error_in_the_page_would_be_heard(either, server):
    either.open(server.url)
    box(either, "main")
    # A module is a syntax error when it is loaded as a plain script.
    either.evaluate("""void document.head.append(
        Object.assign(document.createElement("script"), { src: "/static/js/main.js" }))""")
    (error,) = wait_until(lambda: take_errors(either))
    assert "SyntaxError" in error


def darkness(webkit, square):
    """The dark share of a strip at the back of a square. Only a die with some height reaches over it."""
    x, y, size = square["x"], square["y"], square["width"]
    strip = webkit.picture().crop((x + 0.3 * size, y + 0.08 * size, x + 0.6 * size, y + 0.2 * size))
    return sum(strip.convert("L").histogram()[:100]) / (strip.width * strip.height)


def clear_screen(webkit):
    webkit.open("about:blank")
    wait_until(lambda: webkit.picture().convert("L").crop((0, 100, 500, 500)).getextrema()[0] == 255)


@pytest.mark.parametrize("game", ["pur", "contra"])
def test_the_editors_dice_are_cubes_in_webkit(webkit, server, game):
    for _ in range(3):
        clear_screen(webkit)
        webkit.open(f"{server.url}/editor/{game}")
        box(webkit, ".die.dark")
        wait_until(lambda: darkness(webkit, box(webkit, "[data-target=d7]")) > 0.4)
    assert take_errors(webkit) == []


def test_dice_that_come_to_a_board_already_painted_are_cubes_in_webkit(webkit, server):
    """The editor's do whenever its server is slower than a frame."""
    webkit.open(f"{server.url}/editor/pur")
    box(webkit, ".die.dark")
    square = box(webkit, "[data-target=d7]")
    x, y, size = square["x"], square["y"], square["width"]
    middle = (x + 0.3 * size, y + 0.3 * size, x + 0.7 * size, y + 0.7 * size)
    wait_until(lambda: webkit.picture().convert("L").crop(middle).getextrema()[0] < 100)  # a die
    webkit.evaluate(EMPTY_BOARD)
    wait_until(lambda: 100 < webkit.picture().convert("L").crop(middle).getextrema()[0] < 200)  # bare wood
    webkit.evaluate("""import("/static/js/net/lines.js")
        .then(({ fetchLineState }) => fetchLineState({ rules: "pur" }))
        .then(({ scene }) => lateBoard.show(scene.position))""")
    wait_until(lambda: darkness(webkit, square) > 0.4)
