"""The standalone site from a plain host: with the host stopped, with a download cut off, and updated."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import pearwood
from pearwood.coach.puzzles import puzzles_for
from tests.coach.courses import COURSES

from .static_host import CHECKOUT, build_site
from .visitor import SMALLEST

pytestmark = pytest.mark.slow

CACHED = """async () => {
    const names = await caches.keys();
    return (await (await caches.open(names[0])).keys()).map(({url}) => url);
}"""


def start(visitor, title, level):
    visitor.press(visitor.button(f"Play {title}"))
    visitor.press(visitor.dialog.get_by_label("Fixed level"))
    visitor.dialog.locator("[name=level]").fill(str(level))
    visitor.press(visitor.button("Start"))
    return visitor.seat()


def own_turn(visitor, seat, plies):
    """The state, once the computer has answered or the game has ended."""
    visitor.until(lambda: (now := seat.state())["plies"] >= plies and (now["legal"] or now["outcome"]))
    return seat.state()


def go_home(visitor):
    visitor.press(visitor.page.get_by_role("link", name="Pearwood home"))


def test_with_the_host_stopped_every_game_is_played_out_and_the_coach_works(own_host, visit):
    visitor = visit(own_host, device="touch")
    page = visitor.page
    visitor.open("/")
    visitor.wait_until_offline_ready()
    own_host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visitor.expects_failed_requests = True  # it looks for an update
    page.reload()

    for rules, level in ("pur", 5), ("contra", 7), ("nubiah", 8):
        game, engine = pearwood.Game(rules), pearwood.Engine(level=3, seed=1)
        seat = start(visitor, game.rules.title, level)
        while not game.outcome:
            visitor.play(game, engine.search(game).move)
            if game.ply_count == 5:
                page.reload()
            own_turn(visitor, seat, game.ply_count)
            for move in seat.moves[game.ply_count :]:
                game.play(move)
        verdict = {"light": "You win", "dark": "The computer wins", None: "A draw"}[game.outcome.winner]
        expect(visitor.notice).to_contain_text(verdict)
        assert seat.ending == (game.outcome.result, game.outcome.reason)
        go_home(visitor)

    expect(page.locator(".game-link")).to_have_count(3)
    visitor.press(page.locator(".game-link").first)
    visitor.answer("Review")
    expect(page.locator(".summary")).to_contain_text("blunder", timeout=120_000)
    expect(page.locator(".moves li")).to_have_count(game.ply_count)

    tab = visitor.new_tab()  # which opens a deep link from the cache alone
    tab.expects_failed_requests = True
    tab.open("/learn/pur")
    lesson = COURSES["pur"][0]
    game = pearwood.Game("pur", lesson.position)
    tab.try_move(game, next(move for move in game.legal_moves() if not lesson.fault(game.preview(move))))
    expect(tab.commentary).to_contain_text(str(lesson.praise))
    tab.open("/puzzles/contra?number=1")
    puzzle = puzzles_for("contra")[0]
    tab.try_move(pearwood.Game("contra", puzzle.position), *puzzle.line)
    expect(tab.commentary).to_contain_text("Solved!")
    tab.open("/")
    tab.press(tab.page.get_by_role("link", name="Licences"))
    expect(tab.page.locator("body")).to_contain_text("Pyodide")


def test_the_home_page_needs_no_python_and_a_download_that_is_cut_off_goes_on(own_host, visit, axe):
    def parts():
        return [path for path in own_host.served if path.endswith(".part")]

    own_host.refuses = lambda path: path.endswith(".part") and len(parts()) >= 8
    visitor = visit(own_host, device="touch")
    page, visitor.expects_failed_requests = visitor.page, True
    visitor.open("/")
    expect(page.locator(".loading")).to_contain_text("Waiting for a connection, at")
    assert 0.2 < page.locator("progress").evaluate("bar => bar.value") < 0.8
    visitor.check_small_phone(axe, fits=False)
    for width, height in *SMALLEST, (360, 640):  # the progress is in view, and covers nothing
        page.set_viewport_size({"width": width, "height": height})
        for top in range(page.evaluate("document.documentElement.scrollHeight - innerHeight"), -1, -60):
            page.evaluate("top => scrollTo(0, top)", top)
            assert visitor.layout_faults(may_scroll=True) == []
        expect(page.locator("progress")).to_be_in_viewport()
    visitor.press(visitor.button("Rules of Nubiah"))
    expect(visitor.dialog.locator(".rules li").first).to_be_visible()

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    for title in "Cublino Contra", "Cublino Pur":  # the first is given up
        page.keyboard.press("Escape")
        visitor.press(visitor.button(f"Play {title}"))
        visitor.press(visitor.button("Start"))
        expect(visitor.dialog.locator(".loading")).to_contain_text("Waiting for a connection")
    own_host.refuses = lambda path: False
    visitor.sees(pearwood.Game("pur").position)
    go_home(visitor)
    visitor.wait_until_offline_ready()
    expect(page.locator(".game-link")).to_have_count(1)
    assert sorted(parts()) == sorted(
        str(part.relative_to(own_host.folder)) for part in own_host.folder.rglob("*.part")
    )


@pytest.fixture
def next_build(tmp_path, catalogues):
    """With a change to the pages and one to the Python."""
    for folder in "src", "standalone":
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.so"))
    for name in "LICENSE", "pyproject.toml", "setup.py":
        shutil.copy(CHECKOUT / name, tmp_path)
    for name, old, new in [
        ("web/static/js/pages/home/page.js", "Three wooden games", "Three newer games"),
        ("service/errors.py", "there is no such game", "there is no such newer game"),
    ]:
        path = tmp_path / "src/pearwood" / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return build_site(tmp_path / "site", checkout=tmp_path, catalogues=catalogues)


def test_an_update_arrives_whole_waits_for_the_player_and_keeps_the_game(own_host, next_build, visit):
    visitor = visit(own_host)
    page, visitor.expects_failed_requests = visitor.page, True
    visitor.open("/")
    visitor.wait_until_offline_ready()
    page.reload()  # Python now starts from the service worker, which adds the joined binary to the cache
    seat = visitor.begin("pur", "level2", moves=["d1-d2"])
    before = page.evaluate(CACHED)
    own_turn(visitor, seat, 2)
    moves = seat.moves

    def is_newer(visitor):
        """Of the pages, and of the Python."""
        script = visitor.page.locator("script[type=module]").get_attribute("src")
        _, refusal = visitor.answer_to("GET", "/app/games/none/record")
        return (next_build / script).exists(), "newer" in refusal

    def look_for_update():
        return page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing;
            while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
            return Boolean(registration.waiting);
        }""")

    own_host.folder, own_host.served = next_build, []
    own_host.refuses = lambda path: path.endswith("pearwood.zip.03.part")
    assert not look_for_update()
    page.reload()
    assert is_newer(visitor) == (False, False)
    own_host.refuses = lambda path: False
    visitor.until(look_for_update)
    assert [path for path in own_host.served if "pyodide" in path and "licences" not in path] == []

    page.reload()  # in the middle of a game, even this changes nothing
    visitor.sees(seat.game().position)
    assert is_newer(visitor) == (False, False)
    other = visitor.new_tab()
    go_home(visitor)
    visitor.press(visitor.button("Update"))
    expect(visitor.toast).to_contain_text("other tabs")
    other.page.close()

    own_host.stop()
    # As while Python loads. Requests keep the old service worker at work, and must not put the update off.
    page.evaluate("() => void setInterval(() => fetch('index.html').catch(() => {}), 20)")
    visitor.press(visitor.button("Update"))
    expect(page.locator("h1")).to_contain_text("Three newer games")
    assert (is_newer(visitor), "?" in page.url) == ((True, True), False)
    visitor.press(page.locator(".game-link"))
    assert seat.moves == moves
    visitor.play(seat.game(), "a1-a2")
    assert own_turn(visitor, seat, 4)["moves"][:3] == [*moves, "a1-a2"]
    after = page.evaluate(CACHED)
    assert (len(after), after != before) == (len(before), True)


def test_chromium_can_read_the_manifest_and_its_icons(static_host, visit):
    visitor = visit(static_host)
    visitor.open("/")
    page = visitor.page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], found["parsed"]["scope"]) == ([], static_host.href("").removesuffix("#"))
    assert manifest["display"] == "standalone"
    measure = """async (src) => {
        const image = Object.assign(new Image(), {src});
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {page.evaluate(measure, icon["src"]) for icon in manifest["icons"]} == {"192x192", "512x512"}
